import pytest
from playwright.sync_api import expect

from tests.browser.play import (
    PHONE,
    board,
    button,
    centre,
    drag,
    expect_board,
    make_moves,
    menu,
    played,
    press,
    settings,
    start,
    touch,
)
from tests.records import position, random_game

MIDDLE = position(". . . . / . 64 . . / . . . . / . . . .")
GAMEPAD = """() => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({})), axes: [0, 0] };
    navigator.getGamepads = () => [null, pad];
    dispatchEvent(new Event("gamepadconnected"));
}"""
KEYDOWN = """(init) => document.body.dispatchEvent(
    new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init }))"""


def test_browser_shortcuts_reach_the_browser(page):
    start(page, MIDDLE)
    shortcuts = [
        {"code": f"Key{k}", "key": k, m: True} for k in "SAD" for m in ("ctrlKey", "metaKey")
    ]
    for shortcut in [*shortcuts, {"code": "ArrowLeft", "key": "ArrowLeft", "altKey": True}]:
        assert page.evaluate(KEYDOWN, shortcut), "its default was prevented"
    assert played(page) == 0


def test_typing_and_open_dialogs_keep_their_keys(page):
    start(page, MIDDLE)
    page.evaluate("""game.insertAdjacentHTML("beforeend",
        "<input id=field><select id=list><option>a<option>b</select>")""")
    page.locator("#field").press_sequentially("wasd")
    press(page, "L")
    page.locator("#list").press("ArrowDown")
    assert (page.input_value("#field"), page.input_value("#list")) == ("wasd", "b")
    menu(page)
    press(page, "U")
    assert played(page) == 0
    page.keyboard.press("Escape")
    press(page, "U")
    assert played(page) == 1


def test_the_letter_keys_follow_their_setting(page):
    letters = settings(start(page, MIDDLE)).get_by_role("group", name="Letter keys")
    letters.get_by_label("HJKL").check()
    start(page).keyboard.press("h")
    assert (board(page)[4], played(page)) == (64, 1)
    settings(page)
    letters.get_by_label("Off").check()
    start(page).keyboard.press("z")
    assert played(page) == 1


def test_a_gamepad_moves_once_a_press_and_answers_a_message(page):
    start(page, position("1024 . . 1024")).evaluate(GAMEPAD)
    page.evaluate("pad.buttons[14].pressed = true")
    expect(button(page, "Keep going")).to_be_focused()
    page.evaluate("pad.buttons[0].pressed = true")
    expect(page.get_by_role("alertdialog")).to_be_hidden()
    page.evaluate("pad.axes = [0.1, 0.9]")
    expect(page.locator("#moves")).to_have_text("2 moves")
    assert 2048 in (board(page)[8], board(page)[12])


def test_arrows_and_enter_reach_every_button_of_a_message_and_of_a_notice(page):
    start(page, random_game(4, seed=1).as_json())
    expect(button(page, "Try again")).to_be_focused()
    for name in ("Challenge a friend", "Review", "Undo", "Try again"):
        press(page, "L")
        expect(button(page, name)).to_be_focused()
    press(page, "R")
    page.keyboard.press("Enter")
    before = board(page)
    button(page, "New game").click()
    button(page, "Bring it back").wait_for()
    page.keyboard.press("Enter")
    press(page, "R")
    expect(button(page, "Dismiss")).to_be_focused()
    press(page, "L")
    page.keyboard.press("Enter")
    expect_board(page, before)


@pytest.mark.animated
def test_fast_play_drops_nothing_and_the_tiles_end_true(page):
    start(page, position("64 . . . . . / . . . . . ."))
    press(page, "DRUL")
    assert played(page) == 4
    for _ in range(30):
        page.keyboard.down("ArrowRight")  # After the first, these are auto-repeats.
    page.keyboard.up("ArrowRight")
    assert played(page) > 5
    state = board(page)
    expect(page.locator("#board .tile")).to_have_text([str(value) for value in state if value])
    assert board(page) == state


@pytest.mark.animated
def test_a_swipe_moves_once_and_only_the_rest_of_the_page_scrolls(new_page):
    page = start(new_page(**PHONE), MIDDLE)
    x, y = centre(page.locator("#board"))
    touch(page, (x, y, 0, -120))
    assert (board(page)[1], played(page), page.evaluate("scrollY")) == (64, 1, 0)
    touch(page, (x, y + 290, 0, -120))
    page.wait_for_function("() => scrollY > 0")
    assert played(page) == 1


def test_stray_gestures_move_nothing(new_page):
    page = start(new_page(**PHONE), MIDDLE)
    x, y = centre(page.locator("#board"))
    page.touchscreen.tap(x, y)
    touch(page, (x, y, 20, 0))
    drag(page, x, y, 90, 0, button="right")
    touch(page, (x - 80, y, 60, 0), (x + 80, y, -60, 0))
    assert played(page) == 0
    touch(page, (x, y, 60, 0))
    assert (board(page)[7], played(page)) == (64, 1)


def test_a_drag_fires_as_it_crosses_the_threshold(page):
    x, y = centre(start(page, MIDDLE).locator("#board"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 28, y)
    assert played(page) == 0
    page.mouse.move(x - 32, y)
    assert (board(page)[4], played(page)) == (64, 1)


@pytest.mark.animated
def test_swiping_on_presses_no_button_of_a_message(new_page):
    page = start(new_page(**PHONE), position("1024 1024 . ."))
    x, y = centre(page.locator("#board"))
    touch(page, (x, y, -60, 0))
    keep_going = button(page, "Keep going")
    bx, by = centre(keep_going)
    touch(page, (x, y, bx - x, by - y))
    drag(page, bx - 25, by, 50, 0)
    expect(keep_going).to_be_visible()
    keep_going.tap()
    expect(keep_going).to_be_hidden()


def test_no_stray_key_restarts(page):
    for activate in (lambda it: it.click(), lambda it: it.press("Enter")):
        activate(button(start(page), "New game"))
        make_moves(page, 2)
        for key in ("Space", "Enter", "r"):
            page.keyboard.press(key)
        assert played(page) == 2


def test_a_swipe_never_scrolls_and_can_be_allowed_anywhere(new_page):
    page = start(new_page(**PHONE), MIDDLE)
    page.evaluate("scrollTo(0, 200)")
    touch(page, (*centre(page.locator("#board")), 0, 60))
    assert (played(page), page.evaluate("scrollY")) == (1, 200)
    settings(page).get_by_label("Swipe anywhere").check()
    page.keyboard.press("Escape")
    page.evaluate("scrollTo(0, 0)")
    touch(page, (*centre(button(page, "Undo")), 0, -90))
    assert (played(page), page.evaluate("scrollY")) == (2, 0)
    button(page, "Undo").tap()
    expect(page.locator("#moves")).to_have_text("1 move")


@pytest.mark.animated
def test_a_run_of_clicks_stays_with_its_button_at_game_over(new_page):
    page = start(new_page(viewport={"width": 1280, "height": 800}), random_game(4, 1).as_json())
    button(page, "Try again").wait_for()
    end, undo = played(page), centre(button(page, "Undo"))
    for _ in range(4):
        page.mouse.click(*undo)
    assert (played(page), centre(button(page, "Undo"))) == (end - 4, undo)
    page.mouse.click(*centre(button(page, "Redo")), click_count=5)
    assert played(page) == end
    page.mouse.dblclick(*centre(button(page, "Try again")))
    assert page.evaluate("`${getSelection()}`") == ""
    assert (played(page), page.get_attribute("#hint", "aria-busy")) == (0, None)


def test_a_tap_beside_the_menu_only_closes_it(page):
    make_moves(start(page), 2)
    for name in ("Undo", "New game"):
        box = button(page, name).bounding_box()
        dialog = menu(page)
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + 20)
        expect(dialog).to_be_hidden()
        assert played(page) == 2


def test_a_held_enter_answers_no_message(page):
    settings(start(page, position("1024 1024 . ."))).get_by_label("Direction buttons").check()
    page.keyboard.press("Escape")
    button(page, "Left").focus()
    for _ in range(4):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(button(page, "Keep going")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Keep going")).to_be_hidden()
