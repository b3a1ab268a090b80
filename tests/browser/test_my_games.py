import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.play import (
    board,
    button,
    choose_file,
    downloaded,
    expect_board,
    exported,
    make_moves,
    played,
    press,
    start,
    take,
)
from tests.records import position, random_game, reference, shortened

BACKUP = json.loads((Path(__file__).parent.parent / "storage" / "backup-v1.json").read_text())
LONG = shortened("win-4x4.json", 700)


def games(page):
    return page.locator("#games > li")


def restore(page, backup):
    page.goto("/games/")
    choose_file(page, backup, "#restore-file")


def test_a_replaced_game_is_listed_exported_deleted_and_resumed(page):
    kept = board(start(page, LONG))
    score = int(page.text_content("#score"))
    button(page, "New game").click()
    page.goto("/games/")
    expect(games(page)).to_contain_text([f"{score:,} points"])
    expect(games(page)).to_contain_text([f"largest tile {max(kept)}Moves: 700"])
    expect(games(page).locator(".tile")).to_have_text([str(value) for value in kept if value])
    assert downloaded(page, button(page, "Export"))["moves"] == LONG["moves"]
    button(page, "Delete").click()
    expect(games(page)).to_have_count(0)
    button(page, "Bring it back").click()
    button(page, "Resume").click()
    expect_board(page, kept)
    assert exported(page).moves == LONG["moves"]


def test_statistics_count_each_real_game_once(page):
    lost = random_game(4, seed=1)
    start(page)
    for record in (
        lost.as_json(),
        reference("win-4x4.json"),
        position("4096 . . ."),
        lost.as_json(),
    ):
        take(page, record | {"undos": int(record["moves"] != lost.moves)})
    page.goto("/games/")
    expect(page.locator("#statistics dd")).to_have_text(
        ["2", "1", "25,216", f"{lost.end().score:,}"]
    )
    expect(page.locator("#statistics .tile")).to_have_text(["2048", str(max(lost.end().board))])
    expect(page.locator(".chart span")).to_have_count(2)


def test_the_frozen_backup_restores_everything_and_backs_up_the_same(page):
    for _ in range(2):
        restore(page, BACKUP)
        page.get_by_text("Backup restored").wait_for()
    assert downloaded(page, button(page, "Back up")) == BACKUP
    assert (played(start(page)), page.get_attribute("html", "data-theme")) == (1260, "dark")


def test_restoring_keeps_a_game_that_has_gone_another_way(page):
    restore(page, BACKUP)
    expect(games(page)).to_have_count(2)
    start(page).keyboard.press("z")
    make_moves(page, 1)
    press(page, "DU")
    shown = board(page)
    restore(page, BACKUP)
    expect(games(page)).to_have_count(3)
    assert board(start(page)) == shown


def test_a_bad_backup_names_the_cause_and_stores_nothing(page):
    broken = BACKUP | {"games": [BACKUP["games"][0], BACKUP["games"][1] | {"moves": "X0"}]}
    cases = {"Move 1 ": broken, "not a 2048Z game": {"games": []}, "newer": BACKUP | {"version": 2}}
    for cause, backup in cases.items():
        restore(page, backup)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert page.evaluate("localStorage.length") == 0
