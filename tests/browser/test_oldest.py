"""The main flows without the script features that the oldest supported browsers lack."""

import base64
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.engine.reader import check_record, read_record
from tests.browser.accounts import sign_up
from tests.browser.coaching import from_menu
from tests.browser.play import board, button, expect_board, exported, make_moves, start
from tests.browser.test_share import CLIPBOARD, copy
from tests.browser.test_sync import saved, tick
from tests.records import random_game, shortened

OLDEST = Path(__file__).with_name("oldest.js").read_text()
LEFT_OVER = "[self.CompressionStream, [].toSorted, AbortSignal.timeout].filter(Boolean).length"
GAME = shortened("win-4x4.json", 600)


@pytest.fixture
def old_page(new_page):
    def age_worker(route):
        route.fulfill(body=OLDEST + route.fetch().text(), content_type="text/javascript")

    def open_page(**options):
        page = new_page(permissions=CLIPBOARD, **options)
        page.add_init_script(OLDEST)
        page.context.route("**/built/worker.*", age_worker)
        return page

    return open_page


def libraries(page):
    """Grows as the page fetches pako."""
    fetched = []
    page.on("request", lambda sent: "/zlib." in sent.url and fetched.append(sent.url))
    return fetched


def test_play_undo_reload_export_and_hint(old_page):
    page = old_page()
    fetched = libraries(page)
    imported = board(start(page, GAME))
    make_moves(page, 1)
    button(page, "Undo").click()
    expect_board(page, imported)
    page.reload()
    expect_board(page, imported)
    assert exported(page).end().board == imported
    button(page, "Hint").click()
    expect(page.locator("#board[data-hint]")).to_be_visible()
    assert [each.evaluate(LEFT_OVER) for each in (page, *page.workers)] == [0, 0]
    assert fetched == []


def test_a_lost_game_is_reviewed(old_page):
    page = start(old_page(), random_game(3, seed=4).as_json())
    button(page.get_by_role("alertdialog"), "Review").click()
    button(page, "Find the move").click()
    button(page, "Show me").click()
    expect(page.locator("#line-better")).to_be_visible()


def test_links_are_made_opened_and_refused_through_the_library(old_page):
    page = old_page()
    fetched = libraries(page)
    from_menu(start(page, GAME), "Share")
    link = copy(page, "Replay link")
    assert len(fetched) == 1
    address, _, text = link.partition("=")
    record = read_record(zlib.decompress(base64.urlsafe_b64decode(text + "==")))
    assert record == check_record(GAME)

    for damaged in (text[:-9], text[:-4] + text[-4:].swapcase() + "AA", "AAAA" + text, ""):
        page.goto(link)
        expect_board(page, record.end().board)
        expect(page.get_by_role("alert")).to_have_count(0)
        page.goto(f"{address}={damaged}")
        expect(page.get_by_role("alert")).to_contain_text("link is damaged")


def test_a_game_is_synced_to_another_device(old_page):
    phone = old_page()
    phone.goto("/accounts/signup/")
    sign_up(phone, "oldtimer")
    tick(start(phone, GAME))
    make_moves(start(phone), 1)
    saved(phone)
    laptop = old_page(storage_state={"cookies": phone.context.cookies()})
    expect_board(start(laptop), board(phone))


def test_only_a_browser_that_is_older_still_is_told_so(page):
    def forget_the_unit(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("svh", "unknown"))

    sentence = page.get_by_text("This browser is too old for 2048Z.")
    page.goto("/about/")
    expect(sentence).to_be_hidden()
    page.route("**/built/site*.css", forget_the_unit)
    page.reload()
    expect(sentence).to_be_in_viewport()
