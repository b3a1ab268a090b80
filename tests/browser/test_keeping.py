"""Saving very long games, with failing storage and in two tabs. See also tests/storage."""

import json
import re

from playwright.sync_api import expect

from game.engine.reader import check_record
from tests.browser.coaching import FAKE_WORKER, from_menu
from tests.browser.play import (
    NO_STORAGE,
    board,
    button,
    choose_file,
    downloaded,
    expect_board,
    exported,
    game_action,
    make_moves,
    played,
    start,
)
from tests.records import EXPECTED, MARATHON, random_game, reference, shortened

GAME = shortened("win-4x4.json", 600)
FILL = """for (let size = 2 ** 22, key = 0; size >= 1; )
    try { localStorage.setItem(`other${key++}`, "x".repeat(size)); } catch { size /= 2; }"""
DAMAGE = """Object.entries(localStorage).forEach(([key, value], index) => {
    localStorage[key] = index % 2 ? value.slice(0, value.length / 2) : '{"board": 7}';
})"""
NO_DATABASE = """indexedDB.open = () => { throw new DOMException("", "SecurityError"); }"""
# Each move that the engine plays on 5×5 maps over one board.
COUNT_REPLAYED_MOVES = """window.replayed = 0; const { map } = Array.prototype;
    Array.prototype.map = function (each) {
        replayed += this.length === 25;
        return map.call(this, each);
    };"""
SAFARI = """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => !(window.askedToPersist = true);"""


def test_a_marathon_imports_with_progress_plays_on_and_is_reviewed(page):
    start(page).evaluate("""new MutationObserver(() => {
        window.progress = document.querySelector("progress")?.value ?? window.progress;
    }).observe(notices, { subtree: true, attributes: true })""")
    choose_file(page, reference(MARATHON))
    expect_board(page, EXPECTED[MARATHON]["final"]["board"])
    assert page.evaluate("progress") > 0.45
    make_moves(page, 2)
    start(page)
    for _ in range(3):
        page.keyboard.press("z")
    expect_board(page, EXPECTED[MARATHON]["one_move_earlier"]["board"])
    for _ in range(100):
        page.keyboard.press("z")
    assert exported(page).moves == shortened(MARATHON, -101)["moves"]

    last, shown = played(page), board(page)
    page.add_init_script(FAKE_WORKER + COUNT_REPLAYED_MOVES)
    from_menu(page, "Review")
    expect(page.get_by_role("slider")).to_have_value(str(last))
    expect_board(page, shown)
    page.get_by_role("slider").fill("1000")
    expect_board(page, check_record(shortened(MARATHON, 1000)).end().board)
    assert 488 <= page.evaluate("replayed") < 3000, "the review replays only the chunks it shows"


def test_blocked_storage_is_told_once_and_play_goes_on(page):
    page.add_init_script(NO_STORAGE)
    make_moves(start(page), 3)
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("not being saved")
    assert len(downloaded(page, button(alert, "Export"))["moves"]) == 6
    button(page, "New game").click()
    button(page, "Bring it back").click()
    make_moves(page, 2)
    assert (played(page), alert.count()) == (5, 0)


def test_storage_that_fails_mid_game_catches_up_when_it_recovers(page):
    start(page, GAME).evaluate("""() => {
        window.setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    make_moves(page, 2)
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    page.evaluate("() => { Storage.prototype.setItem = setItem; }")
    make_moves(page, 1)
    expect(page.get_by_role("alert")).to_be_hidden()
    assert exported(start(page)).end().played == 603


def test_a_game_that_full_local_storage_refuses_is_kept_once_it_is_replaced(page):
    start(page, GAME).locator("#next").filter(has_text="2048").wait_for()
    page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes('waiting'))")
    page.evaluate(FILL)
    make_moves(page, 8)
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    button(page, "New game").click()
    expect(page.get_by_role("alert")).to_be_hidden()
    page.goto("/games/")
    expect(page.locator("#games > li")).to_have_text([re.compile("608 moves")])


def test_without_a_database_play_goes_on_and_a_backup_says_that_it_is_not_whole(page):
    page.add_init_script(NO_DATABASE)
    expect(start(page, GAME).get_by_role("alert")).to_contain_text("not being saved")
    button(page, "New game").click()
    make_moves(page, 2)
    page.goto("/games/")
    assert len(downloaded(page, button(page, "Back up"))["games"]) == 2
    warning = page.get_by_role("alert").filter(has_text="not complete")
    expect(warning).to_contain_text("some games could not be read.")


def test_safari_offers_a_guest_other_ways_to_keep_their_games_once(page):
    page.add_init_script(SAFARI)
    for seed, offers in ((1, 1), (2, 0)):
        record = random_game(4, seed).as_json()
        assert len(record["moves"]) > 200
        start(page, record | {"id": f"game{seed}"}).keyboard.press("z")
        expect(page.locator("#notice-keep")).to_have_count(0)
        button(page, "Redo").click()
        page.wait_for_function("window.askedToPersist")
        expect(page.locator("#notice-keep")).to_have_count(offers)
        if offers:
            assert len(downloaded(page, button(page, "Back up"))["games"]) == 1


def test_an_in_app_browser_is_offered_copying_in_place_of_a_download(new_page):
    agent = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/126.0 Instagram 340.0"
    page = new_page(user_agent=agent, permissions=["clipboard-read", "clipboard-write"])
    start(page, GAME).goto("/games/")
    game_action(page, "Export").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was saved")
    button(page, "Copy as text").click()
    page.get_by_text("Copied.").wait_for()
    assert json.loads(page.evaluate("navigator.clipboard.readText()"))["moves"] == GAME["moves"]


def test_an_imported_game_outlasts_damage_to_all_of_local_storage(page):
    start(page, GAME).evaluate(DAMAGE)
    expect(start(page).get_by_role("alert")).to_contain_text("damaged")
    make_moves(page, 2)
    assert (played(start(page)), page.get_by_role("alert").count()) == (602, 0)


def test_two_tabs_follow_one_another(page):
    first = start(page, shortened(MARATHON, 10))
    second = start(page.context.new_page())
    make_moves(first, 10)
    expect_board(second, board(first))
    make_moves(second, 1)
    expect_board(first, board(second))
    assert (played(start(first)), first.text_content("#best")) == (
        21,
        second.text_content("#score"),
    )
