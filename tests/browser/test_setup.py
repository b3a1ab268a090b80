"""The analysis board, drills, and other programs' games, as players reach them."""

import json
import re

from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.coaching import review
from tests.browser.play import (
    PHONE,
    button,
    choose_file,
    expect_board,
    menu,
    played,
    press,
    start,
)
from tests.formats.encoders import older_verse, verse
from tests.node import ROOT
from tests.records import cells, position, random_game

GAME = random_game(4, 3, limit=30)
PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    const target = document.activeElement.closest("textarea") ?? document.body;
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
DROP = """(bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "anything.dat"));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    return document.body.dispatchEvent(drop);
}"""


def start_of(number):
    """A start of the last formation."""
    formation = json.loads((ROOT / "static/game/data/drills.json").read_text())[-1]
    return tuple(2 ** int(digit, 36) & ~1 for digit in formation["starts"][number])


def text_box(page):
    return page.get_by_role("textbox", name="Board as text")


def typed(page):
    return cells(text_box(page).input_value().replace("\n", "/"))


def rated(page, row):
    return page.locator("#ratings").get_by_role("row", name=row).get_by_role("cell")


def test_a_board_is_set_by_tap_key_and_text_and_then_played(new_page):
    page = new_page(**PHONE | {"viewport": {"width": 360, "height": 640}})
    page.goto("/setup/")
    for part in ("#editor", "#palette", "#ratings", "#play", "#start-drill"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator("#ratings summary")).to_have_text("Best: Right")
    expect(page.locator("#editor .arrow")).to_have_attribute("data-direction", "R")
    page.set_viewport_size({"width": 320, "height": 568})
    card, tabs = page.locator("#ratings"), page.get_by_role("navigation", name="Main")
    assert card.bounding_box()["y"] + card.bounding_box()["height"] <= tabs.bounding_box()["y"]
    assert page.locator("#editor").bounding_box()["width"] > 200
    button(page, "Clear").tap()
    button(page, "Play").tap()
    expect(page.get_by_role("alert").filter(has_text="The board is empty")).to_be_visible()
    button(page, "Dismiss").tap()

    page.get_by_role("radio", name="3×3").tap()
    page.get_by_role("radio", name="64", exact=True).tap()
    page.get_by_role("gridcell", name="Row 1, column 1: empty").tap()
    for key in ["ArrowRight", *"256", "ArrowDown", *"10", "-", "ArrowLeft", "8", "Delete"]:
        page.keyboard.press(key)
    assert typed(page) == cells("64 256 . / . 512 .")
    for tool in ("Rotate", "Mirror", "Clear", "Undo"):
        button(page, tool).tap()
    page.reload()
    expect(page.get_by_role("gridcell", name="Row 2, column 1: 256")).to_be_visible()
    assert typed(page) == cells("64 . . / 256 512 .")

    text_box(page).tap()
    page.evaluate(PASTE, "100112002189dcba")
    assert typed(page) == cells("2 . . 2 / 2 4 . . / 4 2 256 512 / 8192 4096 2048 1024")
    expect(page.locator("#editor")).to_be_in_viewport(ratio=1)
    button(page, "Dismiss").tap()

    text_box(page).fill("2,4,8,16\n0,0,3,0\n,,,\n,,,2")
    button(page, "Play").tap()
    expect(page.get_by_role("alert").filter(has_text="Row 2, column 3 is “3”")).to_be_visible()
    assert axe.violations(page) == []
    text_box(page).fill("0x123400000000000b")
    button(page, "Play").tap()
    expect_board(page, cells("2 4 8 16 / . . . . / . . . . / . . . 2048"))


def test_a_position_is_analysed_from_a_game_and_from_its_review(page):
    start(page, position("2 4 2 8 / 16 32 64 128 / 256 128 4 32 / 512 1024 8 8"))
    button(menu(page), "Analyse").click()
    page.get_by_label("Target").select_option("16")
    expect(rated(page, "Makes 16")).to_have_text(
        ["100%at once", "–blocked", "–blocked", "100%at once"]
    )
    expect(page.locator("#editor .arrow")).to_have_count(0)
    text_box(page).fill("2 8 4 16 / 16 4 8 32 / 64 32 256 4 / 512 1024 2048 .")
    expect(rated(page, "Stuck at once")).to_have_text(["–", "–", "90%", "100%"])
    text_box(page).fill("32 2 16 / 4 8 2 / 2 . 4")
    page.get_by_label("Target").select_option("64")
    expect(rated(page, "Makes 64").last).to_contain_text("exact")
    expect(page.locator("#ratings summary")).to_contain_text("Best: ")

    review(page, verse(GAME).encode("latin1"))
    expect(page.locator("#summary")).to_contain_text("ractice")
    page.keyboard.press("Home")
    page.get_by_role("link", name="Analyse this position").click()
    expect(rated(page, "Makes 128").first).to_have_text(re.compile(r"100%\d+–100"))
    expect(text_box(page)).not_to_be_empty()
    assert typed(page) == GAME.start


def test_a_drill_keeps_its_tally_and_is_no_game(page):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto("/setup/#position=aa00000000000000")
    button(page, "Drill").click()
    expect(page.get_by_role("heading", name="Your position")).to_be_visible()
    assert page.url.endswith("/setup/#drill=aa00000000000000&target=2048")
    press(page, "LR")
    expect(page.locator("#result")).to_have_text("You made 2048!")
    expect(page.locator("#board .tile[data-rank='11']")).to_be_visible()
    expect(button(page, "Restart")).to_be_in_viewport(ratio=1)
    assert axe.violations(page) == []
    page.keyboard.press("Enter")
    press(page, "D")
    page.reload()
    expect(page.locator("#tally")).to_have_text("1 of 2")
    button(page, "Reset my tally").click()
    expect(page.locator("#tally")).to_be_empty()
    button(page, "Undo").click()
    expect(page.locator("#tally")).to_have_text("1 of 2")

    page.get_by_role("link", name="All drills").click()
    expect(page.locator("#setup")).to_be_hidden()
    expect(page.locator("#own-drills")).to_contain_text("1 of 2")
    last = page.locator("#formations a").last
    last.click()
    expect_board(page, start_of(0))
    button(page, "Next").click()
    expect_board(page, start_of(1))
    while page.locator("#result").is_hidden():
        press(page, "ULDR")
    expect(page.locator("#grade")).to_contain_text("was better than")
    expect(page.locator("#grades .mistake").first).to_be_visible()
    button(page, "Review").click()
    expect(page.locator("#headline")).to_contain_text(re.compile("move", re.I))
    page.go_back()
    page.get_by_role("link", name="All drills").click()
    expect(last).to_contain_text("0 of 1")
    page.goto("/games/")
    expect(page.locator("#statistics")).to_be_attached()
    expect(page.locator("#games > li")).to_have_count(0)


def test_another_programs_game_opens_by_file_drop_or_paste_and_sets_no_best(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    start(page, position("2 2 . . / . . . ."))
    assert not [url for url in asked if "foreign" in url]

    choose_file(page, verse(GAME).encode("latin1"))
    expect_board(page, GAME.end().board)
    assert played(page) == 30
    page.locator("#board .tile").first.wait_for()
    dropped, pasted = (random_game(4, seed, limit=40) for seed in (4, 5))
    assert page.evaluate(DROP, list(older_verse(dropped).encode("cp1252"))) is False
    expect_board(page, dropped.end().board)
    page.evaluate(PASTE, verse(pasted))
    expect_board(page, pasted.end().board)
    expect(page.locator("#best")).to_have_text("0")
    page.evaluate(PASTE, "2x4-1_010020")
    expect(page.get_by_role("alert").filter(has_text="That board is 2×4")).to_be_visible()

    page.goto("/review/")
    page.get_by_role("textbox", name="Paste a game here").fill(verse(pasted))
    expect_board(page, pasted.end().board)
    page.evaluate(PASTE, "a stray paste")
    expect(page.get_by_role("alert").filter(has_text="not a 2048Z game")).to_be_visible()
    page.go_back()
    expect(button(page, "Play from here")).to_be_visible()
    page.evaluate(PASTE, "1 3 0\n0 0 0\n0 0 9")
    expect(page.locator("#notices")).to_contain_text("Read as powers of two")
    assert typed(page) == cells("2 8 . / . . . / . . 512")
