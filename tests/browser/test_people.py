"""Several people on one browser, and one person on several devices."""

from playwright.sync_api import expect

from tests.browser.accounts import sign_in
from tests.browser.axe import violations
from tests.browser.coaching import stored
from tests.browser.play import PHONE, board, button, game_action, make_moves, played, start
from tests.browser.test_sync import GAME, in_account, join, listed, saved, sign_out, tick
from tests.records import shortened
from tests.server import wait_for

SHORT = shortened("win-4x4.json", 59)


def moves(page):
    return expect(page.locator("#moves"))


def test_signing_up_takes_the_game_along_into_the_account_and_says_so_once(new_page):
    page = start(new_page(**PHONE), SHORT)
    join(page)
    moves(page).to_have_text("59 moves")
    expect(button(page, "They are not mine")).to_be_visible()
    assert violations(page) == []
    button(page, "Keep them").tap()
    expect(page.locator("#sync-status")).to_have_text("Saved to your account")
    assert [game["moves"] for game in in_account(page)["games"]] == [SHORT["moves"]]
    saved(start(page))
    expect(page.locator("#notice-question")).to_have_count(0)


def test_the_next_person_and_a_tab_left_open_never_touch_the_last_ones_games(page):
    ada = join(page)
    left_open = start(start(page, SHORT).context.new_page())
    sign_out(page, remove=False)
    moves(left_open).to_have_text("0 moves")
    make_moves(start(page), 2)
    join(page)
    saved(page)
    with page.expect_navigation():
        button(page, "They are not mine").click()
    moves(page).to_have_text("0 moves")
    saved(page)
    expect(page.locator("#best")).to_have_text("0")
    assert [in_account(page)[name] for name in ("games", "deleted_games", "bests")] == [[], [], {}]
    sign_out(page, remove=False)

    page.goto("/accounts/login/")
    sign_in(page, ada)
    moves(page).to_have_text("59 moves")
    with page.expect_navigation():
        button(page, "Add to my account").click()
    moves(page).to_have_text("59 moves")
    expect(listed(page)).to_have_count(2)
    expect(button(page, "Add to my account")).to_have_count(0)


def test_a_new_device_gets_the_last_moves_and_the_whole_archive(page, new_page):
    name = join(page)
    tick(start(page, SHORT))
    saved(start(page, GAME))
    make_moves(page, 9)
    page.goto("about:blank")
    wait_for(lambda: 2 * 5009 in [len(game["moves"]) for game in in_account(page)["games"]], 20)
    start(page, shortened("win-3x3.json", 20))
    button(page, "New game").click()
    make_moves(start(page, address="/5x5/"), 1)
    saved(page)

    laptop = new_page()
    make_moves(start(laptop), 2)
    laptop.goto("/accounts/login/")
    sign_in(laptop, name)
    moves(laptop).to_have_text("5,010 moves")
    button(laptop, "Leave it").click()
    expect(listed(laptop)).to_have_count(3)
    laptop.get_by_label("3×3").check()
    expect(laptop.locator("#games > li")).to_have_count(1)
    game_action(laptop, "Resume").click()
    moves(laptop).to_have_text("20 moves")
    laptop.keyboard.press("z")
    assert played(laptop) == 19
    assert sum(":guest:game:" in key for key in stored(laptop)) == 1

    make_moves(page, 1)
    saved(page)
    saved(start(laptop, address="/6x6/"))
    assert len(board(laptop)) == 36, "a size's page keeps to its size"
