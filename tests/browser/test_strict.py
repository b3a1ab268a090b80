import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.play import (
    board,
    button,
    downloaded,
    game_action,
    make_moves,
    menu,
    played,
    press,
    start,
    take,
)
from tests.records import random_game, reference, shortened

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
PLAY_UNTIL = """(selector) => {
    for (let move = 0; !document.querySelector(selector); move++) {
        const key = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][move % 4];
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
}"""
STRICT = {"id": "strictgame", "kind": "strict"}


def switch(page, *names):
    dialog = menu(page)
    for name in names:
        dialog.get_by_label(name, exact=True).click()
    page.keyboard.press("Escape")


def test_a_strict_game_gets_no_help_until_it_is_given_up(page):
    make_moves(start(page), 2)
    switch(page, "Strict games")
    expect(page.get_by_text("Your next game will be strict.")).to_be_visible()
    button(page, "New game").click()
    expect(button(page, "Undo")).to_be_hidden()
    make_moves(page, 4)
    expect(start(page).locator("#mode")).to_have_text("Strict game")
    before = board(page)
    page.keyboard.press("z")
    page.keyboard.press("h")
    expect(page.get_by_role("alert")).to_contain_text("no help from the coach")
    tools = menu(page).locator(".tools").get_by_role("button")
    expect(tools).to_have_text(["Stop being strict", "Share", "Export", "Import"])
    assert board(page) == before

    page.goto("/games/")
    game_action(page, "Review").click()
    expect(page.locator("#notice-problem")).to_contain_text("no help from the coach")
    expect(button(page, "Play from here")).to_be_hidden()
    button(page, "Stop being strict").click()
    expect(button(page, "Play from here")).to_be_visible()
    start(page).keyboard.press("z")
    assert played(page) == 3

    take(page, random_game(4, seed=1).as_json() | STRICT)
    expect(page.get_by_role("alertdialog").get_by_role("button")).to_have_text(
        ["Challenge", "Try again", "Review"]
    )
    expect(button(menu(page), "Analyse")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Try again").click()
    make_moves(page, 1)
    button(menu(page), "Stop being strict").click()
    expect(button(page, "Undo")).to_be_visible()


def test_going_back_by_a_file_makes_it_classic(page):
    take(start(page), shortened("win-4x4.json", 20) | STRICT)
    earlier = downloaded(page, button(menu(page), "Export"))
    make_moves(page, 3)
    expect(page.locator("#strict")).to_be_visible()
    take(page, earlier)
    make_moves(page, 1)
    expect(button(page, "Undo")).to_be_visible()


def test_the_clock_stops_while_the_tab_is_hidden(page):
    page.clock.install()
    switch(start(page), "Strict games")
    clock = page.get_by_role("timer")
    expect(clock).to_have_text("0:00")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    make_moves(page, 1)
    for hidden, face in ((False, "1:05"), (True, "1:05"), (False, "2:10")):
        page.evaluate(HIDE, hidden)
        page.clock.fast_forward(65_000)
        expect(clock).to_have_text(face)
    page.evaluate(HIDE, True)
    page.clock.resume()
    expect(start(page).get_by_role("timer")).to_contain_text("2:1")


def test_splits_race_the_record_and_the_time_shows_at_the_end(page):
    page.clock.install()
    switch(start(page, address="/5x5/"), "Strict games")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    splits = page.locator("#splits li")
    for seconds, split in ((70, "1:10"), (65, "1:05 \N{MINUS SIGN}0:05")):
        button(page, "New game").click()
        make_moves(page, 1)
        page.clock.fast_forward(seconds * 1000)
        page.evaluate(PLAY_UNTIL, "#board [data-rank='8']")
        expect(splits).to_have_text([f"256 {split}"])
    page.evaluate(PLAY_UNTIL, "#message:not([hidden])")
    expect(page.get_by_role("alertdialog")).to_contain_text("Time 1:05")
    expect(splits.first).to_be_visible()
    page.clock.resume()
    assert violations(page) == []
    page.goto("/games/")
    expect(page.locator("#games > li").first).to_contain_text("1:05")


@pytest.mark.slow
def test_an_imported_strict_game_counts_for_the_score_but_sets_no_time(page):
    start(page)
    for seed in range(3):
        take(page, random_game(3, seed).as_json())
    win = reference("win-3x3.json")
    take(page, shortened("win-3x3.json", len(win["moves"]) // 2 - 1) | STRICT)
    expect(page.locator("#strict")).to_be_visible()
    press(page, win["moves"][-2].upper())
    button(page, "Keep going").click()
    expect(page.locator("#splits, #clock").locator("visible=true")).to_have_count(0)
    page.goto("/games/")
    page.locator("#statistics summary").click()
    records = page.get_by_role("table", name="1 strict game")
    expect(records.get_by_role("rowheader")).to_have_text(["Score"])
    trends = page.get_by_role("table", name="How your games are going")
    expect(trends.get_by_role("columnheader")).to_have_text(["All", "First 2", "Last 2"])
    expect(trends.get_by_role("row", name="Reached 512").locator("td")).to_have_text(
        ["25%", "0%", "50%"]
    )
