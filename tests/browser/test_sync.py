import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.accounts.people import PASSWORD
from tests.browser.accounts import go_to_delete, sign_in, sign_up
from tests.browser.coaching import stored
from tests.browser.network import held_back
from tests.browser.play import (
    board,
    button,
    downloaded,
    exported,
    game_action,
    make_moves,
    start,
    take,
)
from tests.records import MARATHON, position, shortened
from tests.server import wait_for

GAME = shortened(MARATHON, 5000)
NAMES = (f"player{number}" for number in count())


HOLD_THE_LOCK = """() => new Promise((held) => {
    navigator.locks.request("2048z-sync", () => new Promise(() => held())).catch(() => {});
})"""


def tick(page):
    page.goto("/games/")
    page.get_by_role("checkbox", name="Keep my games in my account").check()
    expect(page.locator("#sync-status")).to_have_text("Saved to your account")


def saved(page):
    # As if the network had just come back, which starts a round without the usual pause.
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#sync-status")).to_have_text("Saved to your account")


def join(page):
    page.goto("/accounts/signup/")
    sign_up(page, name := next(NAMES))
    return name


def join_unseen(page):
    """Signs up without drawing a page, for the tests that are about what comes after."""
    page.request.get("/accounts/signup/")
    [token] = [each["value"] for each in page.context.cookies() if each["name"] == "csrftoken"]
    name = next(NAMES)
    form = {"username": name, "email": f"{name}@example.com", "password1": PASSWORD}
    answer = page.request.post("/accounts/signup/", form=form | {"csrfmiddlewaretoken": token})
    assert "signup" not in answer.url
    return name


def sign_out(page, remove):
    page.goto("/accounts/logout/")
    page.get_by_label("Remove my account’s games").set_checked(remove)
    button(page, "Sign out").click()
    expect(page.locator(".account")).to_have_text("Sign in")


def listed(page):
    page.goto("/games/")
    page.locator("#today").wait_for()
    return page.locator("#games > li")


def in_account(page):
    return page.request.get("/accounts/download/").json()


def fill_account(page, records):
    """Uploads games as another device would. The last is on its board."""
    [account] = re.findall('data-account="(.+?)"', page.request.get("/").text())
    headers = {"X-Account": account, "X-Device": "other"}
    headers["X-CSRFToken"] = page.request.get("/sync/switch/", headers=headers).json()["token"]
    uploads = []
    for time, record in enumerate(records, 1):
        facts = {"time": time, "played": len(record["moves"]) // 2, "current": time == len(records)}
        uploads.append((f"g{time}", record | facts | {"writer": "other"}))
    for first in range(0, len(uploads), 200):
        games = dict(uploads[first : first + 200])
        assert page.request.post("/sync/games/", data={"games": games}, headers=headers).ok


@pytest.fixture
def phone(page):
    page.player = join_unseen(page)
    saved(start(page, GAME))
    return page


@pytest.fixture
def laptop(phone, new_page):
    page = new_page(storage_state={"cookies": phone.context.cookies()})
    expect(start(page).locator("#moves")).to_have_text("5,000 moves")
    saved(page)
    return page


def test_with_sync_off_nothing_is_sent_and_a_new_device_still_gets_the_games(phone, new_page):
    listed(phone)
    with phone.expect_response(lambda response: response.request.method == "POST"):
        phone.get_by_role("checkbox", name="Keep my games in my account").uncheck()
    laptop, methods = new_page(storage_state={"cookies": phone.context.cookies()}), set()
    laptop.on("request", lambda request: methods.add(request.method))
    expect(listed(laptop)).to_have_count(1)
    assert downloaded(laptop, game_action(laptop, "Export"))["moves"] == GAME["moves"]
    make_moves(start(laptop), 1)
    with laptop.expect_response("**/sync/changes/**"):
        listed(laptop)
    assert methods == {"GET"}
    assert [game["moves"] for game in in_account(phone)["games"]] == [GAME["moves"]]


def test_games_undo_and_deletion_follow_the_player(phone, laptop):
    assert (board(laptop), laptop.text_content("#best")) == (
        board(phone),
        phone.text_content("#best"),
    )
    sent = []
    laptop.on("request", lambda r: r.method == "PUT" and sent.append(r.post_data_json))
    for _ in range(3):
        laptop.keyboard.press("z")
    make_moves(laptop, 2)
    laptop.keyboard.press("z")
    saved(laptop)
    assert sent
    assert all(body["offset"] >= 4997 for body in sent)
    saved(phone)
    assert board(phone) == board(laptop)
    for page in (phone, laptop):
        page.keyboard.press("y")
    assert exported(phone).moves == exported(laptop).moves
    saved(phone)
    saved(laptop)
    listed(phone)
    saved(phone)  # Delete applies to one version, so the phone must have the laptop's first.
    game_action(phone, "Delete").click()
    saved(phone)
    expect(listed(laptop)).to_have_count(0)
    expect(laptop.locator("#statistics [data-part=games]")).to_have_text("1")


def test_two_devices_that_diverge_keep_both_games(phone, laptop):
    laptop.context.set_offline(True)
    laptop.keyboard.press("z")
    make_moves(laptop, 6)
    expect(laptop.locator("#sync-status")).to_contain_text("Offline")
    make_moves(phone, 5)
    saved(phone)
    mine = board(laptop)
    laptop.context.set_offline(False)
    laptop.get_by_text("Another device played this game differently").wait_for()
    saved(laptop)
    assert board(laptop) == mine
    lines = {game["moves"] for game in in_account(phone)["games"]}
    assert lines == {exported(phone).moves, exported(laptop).moves}


def test_an_expired_sign_in_is_told_and_loses_nothing(phone):
    phone.context.clear_cookies()
    make_moves(phone, 2)
    expect(phone.get_by_role("alert")).to_contain_text("Sign in again")
    expect(start(phone).get_by_text(f"The games of {phone.player} are waiting")).to_be_visible()
    button(phone, "Remove them").click()
    expect(phone.get_by_text("1 game is only in this browser")).to_be_visible()
    button(start(phone), "Sign in").click()
    sign_in(phone, phone.player)
    saved(start(phone))
    assert len(in_account(phone)["games"][0]["moves"]) == 2 * 5002


def test_signing_out_can_remove_the_accounts_games(phone):
    take(phone, position("8 . ."))
    sign_out(phone, remove=True)
    expect(listed(phone)).to_have_count(0)
    expect(phone.locator("#statistics")).to_be_empty()
    # The page removes them in the background, and may not have finished.
    wait_for(lambda: {key.split(":")[2] for key in stored(phone)} <= {"guest"})
    phone.goto("/accounts/login/")
    sign_in(phone, phone.player)
    expect(listed(phone)).to_have_count(2)


@pytest.mark.slow
def test_news_from_another_device_does_not_flip_a_box_that_is_being_switched(phone, laptop):
    expect(listed(phone)).to_have_count(1)
    saved(phone)
    box = phone.get_by_role("checkbox", name="Keep my games in my account")
    with held_back(phone, "**/sync/switch/"):
        box.uncheck()
        take(laptop, shortened("win-4x4.json", 60))
        saved(laptop)
        saved(phone)
        expect(phone.locator("#games > li")).to_have_count(2)
        assert not box.is_checked()


@pytest.mark.slow
def test_a_tab_that_is_frozen_with_the_lock_does_not_stop_the_others(phone):
    frozen = phone.context.new_page()
    frozen.goto("/about/")
    frozen.evaluate(HOLD_THE_LOCK)
    make_moves(phone, 1)
    saved(phone)
    assert len(in_account(phone)["games"][0]["moves"]) == 2 * 5001


@pytest.mark.slow
def test_the_games_of_a_deleted_account_can_join_a_new_one(phone):
    go_to_delete(phone)
    button(phone, "Delete my account").click()
    expect(phone.locator(".account")).to_have_text("Sign in")
    join(phone)
    tick(phone)
    assert [game["moves"] for game in in_account(phone)["games"]] == [GAME["moves"]]


def test_a_large_transfer_shows_progress_waits_out_a_429_and_can_be_resumed(page, new_page):
    join_unseen(page)
    fill_account(page, [shortened("win-4x4.json", 3)] * 450)
    laptop = new_page(storage_state={"cookies": page.context.cookies()})
    downloads, is_limited = [], True

    def limit_the_rate(route):
        downloads.append(route.request.url)
        if is_limited and len(downloads) > 1:
            route.fulfill(status=429, headers={"Retry-After": "1"}, json={})
        else:
            route.continue_()

    laptop.route("**/sync/games/?ids=*", limit_the_rate)
    listed(laptop)
    expect(laptop.get_by_role("progressbar", name="Syncing your games")).to_be_visible()
    wait_for(lambda: laptop.title() and len(downloads) > 2)
    expect(laptop.get_by_role("alert")).to_have_count(0)
    button(laptop, "Cancel").click()
    expect(laptop.locator("#sync-status")).to_have_text("Sync is paused")
    expect(laptop.locator("#statistics [data-part=games]")).to_have_text("200")
    is_limited = False
    button(laptop, "Resume sync").click()
    expect(laptop.locator("#sync-status")).to_have_text("Saved to your account")
    assert len(downloaded(laptop, button(laptop, "Back up"))["games"]) == 450


@pytest.mark.slow
def test_a_refusal_is_told_in_the_pages_words_and_not_the_servers(page):
    join_unseen(page)
    tick(page)
    start(page)
    for status, words in {
        400: "refused a change",
        503: "cannot be reached",
        413: "is full",
    }.items():
        refusal = {"status": status, "json": {"error": "For programmers."}}
        page.route("**/sync/games/**", lambda route, _, refusal=refusal: route.fulfill(**refusal))
        make_moves(page, 1)
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.get_by_role("alert")).to_contain_text(f"Your account {words}")
        expect(page.get_by_role("alert")).not_to_contain_text("For programmers")
