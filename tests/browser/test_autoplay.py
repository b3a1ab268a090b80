import re

from playwright.sync_api import expect

from game.engine.reader import check_record
from tests.browser import axe
from tests.browser.coaching import FAKE_WORKER, LOW_PHONE, answer, from_menu, request, stored
from tests.browser.play import button, centre, drag, expect_board, exported, played, start, take
from tests.records import position, shortened
from tests.server import wait_for

GAME = shortened("win-4x4.json", 600)
END = check_record(GAME).end()
ROOMY = position("1024 512 256 128 . / . . . . . / . . . . . / . . . . . / . . . . 2")
# Fills localStorage until only `room` characters are free.
LEAVE_ROOM = """(room) => {
    let length = 0;
    for (let step = 2 ** 23; step >= 1; step /= 2) {
        try {
            localStorage.filler = "x".repeat(length + step);
            length += step;
        } catch {}
    }
    localStorage.filler = "x".repeat(length - room);
}"""


def autoplay(page, speed="5"):
    from_menu(page, "Autoplay")
    page.get_by_role("slider", name="Speed").fill(speed)


def test_it_plays_a_copy_and_leaves_the_players_game_as_it_was(new_page):
    page = start(new_page(**LOW_PHONE), GAME)
    before, place = stored(page), page.locator("#board").bounding_box()
    autoplay(page)
    expect(page.locator("#moves")).to_have_text(re.compile(r"^\d\d moves"))
    button(page, "Stop").tap()
    expect(page.locator("#coach")).to_be_in_viewport(ratio=1)
    assert page.locator("#board").bounding_box() == place
    assert int(page.locator("#score").inner_text()) > END.score
    expect(page.locator("#best")).to_have_text(str(END.score))
    assert axe.violations(page) == []

    copy = exported(page)
    assert (copy.start, copy.start_score, copy.assisted) == (END.board, END.score, True)

    button(page, "Start").tap()
    button(page, "Back to my game").tap()
    expect_board(page, END.board)
    expect(page.locator("#autoplay")).to_be_hidden()
    after = stored(page)
    assert before.items() <= after.items()
    added = after.keys() - before.keys()
    assert len(added) == 1, "only the copy is stored, without the original's undo history"


def swipe(page):
    drag(page, *centre(page.locator("#board")), 0, 100)


def hold_a_key(page):
    for _ in range(3):
        page.keyboard.down("ArrowDown")
    page.keyboard.up("ArrowDown")


def test_any_input_stops_it_and_does_nothing_else(page):
    page.add_init_script(FAKE_WORKER)
    start(page, position("2 4 8 16 / 4 8 16 32"))
    autoplay(page)
    inputs = [
        hold_a_key,
        swipe,
        lambda page: page.keyboard.press("x"),
        lambda page: button(page, "New game").click(),
        lambda page: button(page, "New game").dispatch_event("click"),  # as a screen reader does
    ]
    for index, give in enumerate(inputs):
        request(page, index)
        page.locator("#board").focus()
        give(page)
        answer(page, index, direction="D")
        expect(page.locator("#announcer")).to_contain_text("Stopped")
        expect(page.locator("#moves")).to_have_text("0 moves")
        button(page, "Start").click()

    page.keyboard.press("Tab")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("slider", name="Speed")).to_have_value("4")
    expect(button(page, "Stop")).to_be_visible()
    swipe(page)
    swipe(page)
    expect(page.locator("#moves")).to_have_text("1 move")


def test_the_speed_sets_the_pause_between_moves(page):
    page.add_init_script(FAKE_WORKER)
    page.clock.install(time=0)
    start(page, position("2 4 8 16 / 4 8 16 32"))
    page.clock.pause_at(3600)
    autoplay(page, speed="1")
    answer(page, 0, direction="D")
    page.clock.run_for(300)
    expect(page.locator("#moves")).to_have_text("1 move")
    answer(page, 1, direction="U")
    page.clock.run_for(900)
    expect(page.locator("#moves")).to_have_text("1 move")
    page.clock.run_for(100)
    expect(page.locator("#moves")).to_have_text("2 moves")


def test_it_waits_at_the_win_until_told_to_keep_going(page):
    page.add_init_script(FAKE_WORKER)
    start(page, position("1024 1024 . ."))
    autoplay(page)
    answer(page, 0, direction="L")
    expect(page.get_by_role("alertdialog")).to_contain_text("The coach made 2048!")
    assert page.evaluate("requests.length") == 1
    page.keyboard.press("Enter")
    answer(page, 1, direction="D")
    expect(page.locator("#moves")).to_have_text("2 moves")
    expect(button(page, "Stop")).to_be_visible()


def test_it_ends_with_the_game_and_does_not_start_on_a_finished_one(page):
    start(page, position(". 8 16 / 32 64 128 / 16 8 32"))
    from_menu(page, "Autoplay")
    expect(page.get_by_role("alertdialog")).to_contain_text("Game over")
    from_menu(page, "Autoplay")
    expect(page.locator("#notices")).to_contain_text("no move left")
    expect(page.locator("#announcer")).to_contain_text("Sets no best score")
    button(page, "Back to my game").click()
    expect(page.locator("#moves")).to_have_text("0 moves")
    expect(page.locator("#announcer")).to_be_empty()


def test_top_speed_passes_the_win_and_keeps_its_whole_history_out_of_local_storage(page):
    take(start(page, GAME), ROOMY)
    before = stored(page)
    page.evaluate(LEAVE_ROOM, 3000)
    autoplay(page, speed="6")
    wait_for(lambda: played(page) >= 2100)
    page.keyboard.press("x")
    expect(button(page, "Start")).to_be_visible()
    assert before.items() <= stored(page).items()
    end = exported(page).end()
    assert (end.played, max(end.board) >= 2048) == (played(page), True)
    expect_board(page, end.board)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_top_speed_waits_at_the_summit(page):
    top = "262144 131072 65536 32768 16384 / 512 1024 2048 4096 8192"
    autoplay(start(page, position(f"{top} / 256 256 . . . / . . . . . / . . . . .")), speed="6")
    expect(page.get_by_role("alertdialog")).to_contain_text("524288")
    expect(page.locator("#announcer")).to_contain_text("Autoplay waits here")
