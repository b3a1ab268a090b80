import json

import pytest
from playwright.sync_api import expect

from tests.browser.accounts import sign_up
from tests.browser.play import (
    board,
    button,
    choose_file,
    expect_board,
    exported,
    game_action,
    make_moves,
    menu,
    played,
    press,
    settings,
    start,
    take,
)
from tests.records import cells, position, random_game, reference, shortened
from tests.server import wait_for

WIN = shortened("win-4x4.json", -1)
SEPARATOR = "getComputedStyle(document.querySelector('#score span'), '::before').content"


def message(page):
    return page.get_by_role("alertdialog")


@pytest.mark.animated
def test_a_newcomer_plays_closes_the_tab_and_resumes(page, site):
    requests = []
    page.on("request", lambda request: requests.append((request.method, request.url)))
    make_moves(start(page), 8)
    button(page, "Undo").click()
    left = board(page), page.text_content("#score"), page.text_content("#best")
    page.close()
    page = start(page.context.new_page())
    assert (board(page), page.text_content("#score"), page.text_content("#best")) == left
    button(page, "Redo").click()
    end = exported(page).end()
    assert end == (board(page), int(page.text_content("#score")), 8)
    assert page.context.cookies() == []
    assert all(method == "GET" and url.startswith(site.url) for method, url in requests)


@pytest.mark.animated
def test_the_win_shows_once_and_again_after_undoing_it(page):
    press(start(page, WIN), "R")
    expect(message(page)).to_contain_text("You made 2048")
    press(page, "DL")
    assert played(page) == 1261, "moves wait for the answer"
    buttons = ["Challenge", "Keep going", "Undo", "Review"]
    expect(message(page).get_by_role("button")).to_have_text(buttons)
    assert page.evaluate(SEPARATOR) == '","'
    button(page, "Undo").click()
    expect(message(page)).to_be_hidden()
    assert (page.text_content("#score"), page.text_content("#best")) == ("23148", "25216")
    press(page, "R")
    page.keyboard.press("Enter")
    expect(message(start(page))).to_be_hidden()
    expect(page.locator("#goal")).to_contain_text("Next goal: 4096")
    page.goto("/games/")
    expect(page.locator("#statistics dd")).to_have_text(["25,216", "25,216", "1", "1"])


def test_a_blocked_direction_brings_no_tile(page):
    press(start(page, position("2 4 . .")), "LU")
    assert (board(page), played(page)) == (cells("2 4 . ."), 0)


def test_a_translator_is_told_to_leave_the_numbers_and_the_name(page):
    marked = start(page).locator(".logo, #score, #best, #board .tile")
    assert marked.evaluate_all("(all) => all.map((each) => each.translate)") == [False] * 5


def test_neither_a_second_2048_nor_an_imported_win_shows_it(page):
    expect(message(start(page, reference("win-4x4.json")))).to_be_hidden()
    take(page, position("2048 1024 1024 ."))
    press(page, "L")
    assert board(page)[:2] == (2048, 2048)
    expect(message(page)).to_be_hidden()


def test_a_win_on_the_last_move(page):
    press(start(page, position("1024 1024 8 16 / 32 64 128 256 / 2 4 8 16 / 32 64 128 256")), "L")
    expect(message(page)).to_contain_text("You made 2048")
    buttons = ["Challenge", "Try again", "Undo", "Review"]
    expect(message(page).get_by_role("button")).to_have_text(buttons)
    assert page.text_content("#best") == "0", "a practice game sets no best"


@pytest.mark.animated
def test_each_size_has_its_goal_and_the_summit_its_message(page):
    goal = start(page, reference("win-4x4.json")).locator("#ceiling")
    expect(goal).to_have_text("Play 5×5 for 524288", use_inner_text=True)
    take(page, position("16384 2 . ."))
    expect(goal).to_have_text("4×4 ends at 131072. Play 5×5 for 524288", use_inner_text=True)
    take(page, position("256 256 ."))
    press(page, "L")
    expect(message(page)).to_contain_text("You made 512")
    take(page, position("262144 262144 . . ."))
    press(page, "L")
    expect(message(page)).to_contain_text("524288")
    button(page, "Keep going").click()
    make_moves(page, 1)


@pytest.mark.animated
def test_game_over_can_be_undone_after_a_reload_or_tried_again(page):
    game = random_game(4, seed=1)
    start(start(page, game.as_json()))
    expect(message(page)).to_contain_text("Game over")
    button(page, "Undo").click()
    expect_board(page, random_game(4, seed=1, limit=game.end().played - 1).end().board)
    page.keyboard.press("y")
    button(menu(page), "Share").click()
    expect(page.get_by_role("dialog").get_by_role("button")).to_have_count(3)
    expect(button(page, "Position link")).to_be_hidden()
    page.keyboard.press("Escape")
    button(page, "Try again").click()
    assert played(page) == 0
    make_moves(page, 8)
    expect(page.locator("#notices")).to_be_empty()
    short = board(page)
    button(page, "New game").click()
    button(page, "Bring it back").click()
    expect_board(page, short)


def test_a_loss_previews_its_review_and_offers_a_challenge(page):
    start(page, random_game(4, seed=1).as_json())
    expect(page.locator("#preview-line")).to_be_visible()
    headline = "No corner: lost at move 173"
    expect(page.locator("#headline")).to_have_text(headline)
    button(page, "Review").click()
    page.wait_for_url("**/review/*")
    expect(page.locator("#headline")).to_have_text(headline)
    start(page).locator("#preview-line").wait_for()
    take(page, random_game(3, seed=1).as_json())
    expect(page.locator("#headline")).to_have_text("See where it turned")
    expect(page.locator("#preview-line")).to_be_hidden()
    button(message(page), "Challenge a friend").click()
    page.wait_for_url("**/duel/*")


def test_each_size_keeps_its_own_game_and_best(page):
    four = board(start(page, reference("win-4x4.json")))
    button(page, "Play 5×5 for 524288").click()
    assert (len(board(start(page))), page.text_content("#best")) == (25, "0")
    menu(page).get_by_label("4×4").check()
    assert (board(page), page.text_content("#best")) == (four, "25216")


def test_colour_mode_and_sound_are_remembered(page):
    page.add_init_script("""window.notes = 0;
        OscillatorNode.prototype.start = () => notes++;
        OscillatorNode.prototype.stop = () => {};
        new MutationObserver(() => {
            if (document.body) window.firstTheme ??= `${document.documentElement.dataset.theme}`;
        }).observe(document, { childList: true, subtree: true });""")
    make_moves(start(page), 2)
    settings(page).get_by_label("Dark").check()
    assert page.evaluate("notes") == 0
    page.get_by_label("Sound").check()
    start(page)
    wait_for(lambda: press(page, "LR") or page.evaluate("notes"))
    assert page.evaluate("firstTheme") == "dark"
    expect(page.locator("body")).to_have_css("background-color", "rgb(14, 16, 27)")
    settings(page).get_by_label("Light").check()
    expect(page.locator("html")).to_have_css("color-scheme", "light only")


def test_an_edited_file_imports_and_a_bad_one_leaves_the_game_alone(page):
    choose_file(start(page), json.dumps(reference("win-3x3.json"), indent=2).encode("utf-16"))
    expect_board(page, won := cells("512 2 2 / 8 4 . / . . 2"))
    choose_file(page, WIN | {"moves": WIN["moves"][:2000] + "X0"})
    expect(page.get_by_role("alert")).to_contain_text("Move 1001 does not begin with a direction")
    assert board(start(page)) == won
    assert exported(page).undos == 280


def test_a_position_link_opens_beside_the_players_own_game(page):
    own = board(start(page, WIN))
    start(page, address="/#position=aa0000000&score=12.")
    expect_board(page, cells("1024 1024 ."))
    press(page, "L")
    page.wait_for_url("**/#side=*")
    page.reload()
    expect(page.locator("#score")).to_have_text("2060")
    button(page, "Back to my game").click()
    expect_board(page, own)
    start(page, address="/#position=aa0")
    expect(page.get_by_role("alert")).to_contain_text("link is damaged")
    assert board(page) == own


def test_a_practice_game_restarts_and_resumes_beside_the_players_own(page):
    own = board(start(page, WIN))
    start(page, address="/#position=1134567893456789")
    fresh = cells("2 2 8 16 / 32 64 128 256 / 512 8 16 32 / 64 128 256 512")
    expect_board(page, fresh)
    for name in ("New game", "Try again"):
        press(page, "L")
        page.wait_for_url("**/#side=*")
        if name == "New game":
            button(page, "Undo").click()
        button(page, name).click()
        page.wait_for_url("**/#position=*")
        page.reload()
        expect_board(page, fresh)
    page.goto("/games/")
    game_action(page, "Resume").click()
    button(page, "Back to my game").click()
    expect_board(page, own)


def test_offline_a_change_of_language_or_a_sign_out_gets_a_notice(page):
    settings(start(page)).get_by_text("Language").click()
    page.context.set_offline(True)
    page.get_by_role("link", name="Deutsch").click()
    expect(page.get_by_role("alert")).to_contain_text("You are offline")
    make_moves(page, 1)
    page.context.set_offline(False)
    page.goto("/accounts/signup/")
    sign_up(page, "offline")
    page.goto("/accounts/logout/")
    page.context.set_offline(True)
    button(page, "Sign out").click()
    expect(page.get_by_role("alert")).to_contain_text("You are offline")
