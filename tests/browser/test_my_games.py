from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.coaching import review
from tests.browser.play import (
    PHONE,
    board,
    button,
    centre,
    choose_file,
    downloaded,
    expect_board,
    exported,
    game_action,
    played,
    start,
    take,
)
from tests.records import position, random_game, reference, shortened
from tests.storage import frozen

BACKUP = frozen("backup-v1.json")
LONG = shortened("win-4x4.json", 700)
# Both taps are sent by one script, so that a busy machine cannot delay the second.
TAP_TWICE = """([clientX, clientY]) => [1, 2].forEach(() => document
    .elementFromPoint(clientX, clientY)
    .dispatchEvent(new MouseEvent("click",
        { clientX, clientY, detail: 1, bubbles: true, cancelable: true })))"""


def games(page):
    return page.locator("#games > li")


def restore(page, backup):
    page.goto("/games/")
    page.locator("#restore").wait_for()
    choose_file(page, backup, "#restore-file")


def test_a_replaced_game_is_listed_exported_deleted_and_resumed(page):
    kept = board(start(page, LONG))
    score = int(page.text_content("#score"))
    button(page, "New game").click()
    page.goto("/games/")
    expect(games(page)).to_contain_text([f"{score:,}"])
    expect(games(page)).to_contain_text([f"largest tile {max(kept)} · 700 moves"])
    expect(games(page).locator(".tile")).to_have_text([str(value) for value in kept if value])
    assert downloaded(page, game_action(page, "Export"))["moves"] == LONG["moves"]
    game_action(page, "Delete").click()
    expect(games(page)).to_have_count(0)
    button(page, "Bring it back").click()
    game_action(page, "Resume").click()
    expect_board(page, kept)
    assert exported(page).moves == LONG["moves"]


def test_an_unfinished_game_comes_back_to_a_board_that_is_free(page):
    kept = board(start(page, LONG))
    page.goto("/games/")
    game_action(page, "Delete").click()
    page.reload()
    page.get_by_text("Recently deleted (1)").click()
    button(page, "Bring it back").click()
    expect_board(start(page), kept)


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
        ["25,216", f"{(25_216 + lost.end().score) // 2:,}", "2", "1"]
    )
    expect(page.locator("[data-part=without-undo]")).to_have_text(f"{lost.end().score:,}")
    expect(page.locator("h1")).to_have_text("Your best is 2048")
    expect(page.locator(".chart [data-rank]")).to_have_count(2)
    expect(page.locator("[data-part=trend]")).to_be_hidden()
    expect(page.locator("#today [data-part=lesson]")).not_to_contain_text("Slide the tiles")
    best = games(page).filter(has=page.locator("[data-tag=best]"))
    best.get_by_role("button", name="More").click()
    button(page, "Delete").click()
    expect(games(page)).to_have_count(2)
    expect(best).to_have_count(0)


def test_the_frozen_backup_restores_everything_and_backs_up_the_same(page):
    for _ in range(2):
        restore(page, BACKUP)
        page.get_by_text("Backup restored").wait_for()
    again = downloaded(page, button(page, "Back up"))
    assert all(key.startswith("first:") for key in again.pop("progress")), "the climb's dates"
    assert again == BACKUP
    assert (played(start(page)), page.get_attribute("html", "data-theme")) == (1260, "dark")


def test_a_bad_backup_names_the_cause_and_stores_nothing(page):
    broken = BACKUP | {"games": [BACKUP["games"][0], BACKUP["games"][1] | {"moves": "X0"}]}
    cases = {"Move 1 ": broken, "not a 2048Z game": {"games": []}, "newer": BACKUP | {"version": 2}}
    page.goto("/games/")
    page.locator("#restore").wait_for()
    for cause, backup in cases.items():
        choose_file(page, backup, "#restore-file")
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert page.evaluate("localStorage.length") == 0


def many(count):
    """A backup of that many different short games, the odd ones on 3×3."""
    records = [random_game(4 - seed % 2, seed, limit=12).as_json() for seed in range(count)]
    games = [each | {"id": f"g{n}", "played": 12, "time": n + 1} for n, each in enumerate(records)]
    return BACKUP | {"games": games, "results": {}}


def test_a_double_tap_deletes_one_game_and_it_can_be_brought_back_later(new_page):
    page = new_page(**PHONE)
    restore(page, many(3))
    expect(games(page)).to_have_count(3)
    x, y = centre(game_action(page, "Delete"))
    page.evaluate(TAP_TWICE, [x, y])
    expect(games(page)).to_have_count(2)
    page.reload()
    page.get_by_text("Recently deleted (1)").tap()
    assert violations(page) == []
    button(page, "Remove from statistics").press("Enter")
    expect(page.locator("#statistics [data-part=games]")).to_have_text(["1", "1"])
    button(page, "Bring it back").press("Enter")
    expect(games(page)).to_have_count(3)


def test_every_game_stays_and_is_found_by_page_and_size(page):
    restore(page, many(70))
    expect(games(page)).to_have_count(20)
    expect(page.locator("[data-part=trend]").first).to_contain_text("Your last 10 games scored")
    button(start(page), "New game").click()
    page.goto("/games/")
    button(page, "Older").click()
    expect(page.locator("#page-number")).to_have_text("21–40 of 70")
    page.get_by_label("3×3").check()
    button(page, "Older").click()
    expect(games(page)).to_have_count(15)
    page.reload()
    expect(page.locator("#page-number")).to_have_text("21–35 of 35")


def test_any_of_our_files_opens_wherever_it_is_offered(page):
    restore(page, LONG)
    expect(games(page)).to_have_count(1)
    choose_file(start(page), frozen("account-v1.json"))
    page.get_by_text("Backup restored, with 2 games").wait_for()
    review(page, BACKUP)
    expect(page.get_by_role("slider", name="Move")).to_have_value("1260")
    page.goto("/games/")
    expect(games(page)).to_have_count(2)
