"""On a slow connection, the player goes on while a command's code is still on its way."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from game.engine.reader import check_record
from tests.accounts.people import PASSWORD
from tests.browser.accounts import fill
from tests.browser.coaching import PUPPET, from_menu, request
from tests.browser.play import board, button, make_moves, start
from tests.browser.test_sync import join, listed, tick
from tests.records import shortened
from tests.server import wait_for

GAME = shortened("win-4x4.json", 60)


@contextmanager
def held_back(page, address):
    held = []
    page.route(address, lambda route: held.append(route))
    yield
    wait_for(lambda: page.title() and held)  # Playwright hears of a request only during a call.
    page.unroute(address)  # This lets what it holds go on.


def start_anew(page):
    button(page, "New game").click()
    expect(page.locator("#moves")).to_have_text("0 moves")


@pytest.mark.parametrize(
    "ask",
    [lambda page: button(page, "Hint").click(), lambda page: from_menu(page, "Autoplay")],
    ids=["hint", "autoplay"],
)
def test_a_move_calls_off_the_coach_that_was_asked_about_the_board_before(page, ask):
    page.add_init_script(PUPPET)
    start(page, GAME)
    with held_back(page, "**/coach.kit.*"):
        ask(page)
        make_moves(page, 1)
    page.wait_for_function("() => document.querySelector('#kit-coach link')?.sheet")
    make_moves(page, 1)
    page.keyboard.press("h")
    first = request(page, 0)
    assert (first["type"], tuple(first["board"])) == ("hint", board(page))


def test_export_saves_the_game_that_it_was_pressed_on(page):
    start(page, GAME)
    with page.expect_download() as download, held_back(page, "**/parts/files.*"):
        from_menu(page, "Export")
        start_anew(page)
    assert check_record(json.loads(download.value.path().read_text())).moves == GAME["moves"]


def test_share_offers_the_game_that_it_was_pressed_on(page):
    start(page, GAME)
    with held_back(page, "**/parts/share.*"):
        from_menu(page, "Share")
        start_anew(page)
    with page.expect_download() as download:
        page.locator("#share-picture").click()
    assert download.value.suggested_filename == f"2048z-{check_record(GAME).end().score}.png"


def test_review_opens_the_game_that_it_was_pressed_on(page):
    start(page, GAME)
    with held_back(page, "**/parts/share.*"):
        from_menu(page, "Review")
        start_anew(page)
    page.wait_for_url("**/review/#game=*")
    expect(page.get_by_role("slider")).to_have_attribute("max", "60")


def test_an_account_deleted_before_the_scripts_arrive_still_leaves_its_games(page, new_page):
    join(page)
    tick(start(page, GAME))
    laptop = new_page(storage_state={"cookies": page.context.cookies()})
    laptop.goto("/accounts/delete/")
    laptop.get_by_label("Password").fill(PASSWORD)
    with held_back(laptop, "**/*.js"):
        button(laptop, "Confirm").click()
        button(laptop, "Delete my account").click()
    expect(laptop.get_by_text("Your account has been deleted.")).to_be_visible()
    expect(listed(laptop)).to_have_count(1)


def test_if_they_never_arrive_only_a_sign_out_that_asks_for_nothing_goes_through(page):
    join(page)
    page.route("**/parts/settle.*", lambda route: route.abort())
    page.goto("/accounts/logout/")
    button(page, "Dismiss").click()
    (remove := page.get_by_label("Remove my account’s games")).check()
    button(page, "Sign out").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    remove.uncheck()
    fill(page, "Sign out")
    expect(page.locator(".account")).to_have_text("Sign in")
