from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.play import (
    PHONE,
    board,
    button,
    centre,
    choose_file,
    downloaded,
    expect_board,
    make_moves,
    press,
    start,
    touch,
)
from tests.daily import support as daily
from tests.duel.support import FROZEN, fragment, play

SEED = 2044
ANA, ANAS_END = play("short", SEED, "LDRU")
BEN, BENS_END = play("short", SEED, "URLD")
MARKUP = "<img src=x>{name}$&"
SHEET_ALREADY_OPEN = """() => {
    navigator.share = () => Promise.reject(new DOMException("", "InvalidStateError"));
    return navigator.clipboard.writeText("untouched") }"""


def phone(new_page):
    page = new_page(**PHONE, timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time(datetime(2027, 3, 14, 12, tzinfo=UTC))
    return page


def send(page):
    button(page, "Send").click()
    expect(page.locator("#notices")).to_contain_text("copied")
    return page.evaluate("navigator.clipboard.readText()")


def expect_scores(page, own, rival, outcome):
    expect(page.locator("#outcome-title")).to_have_text(outcome)
    expect(page.locator("#score, #rival-score")).to_have_text([str(own), str(rival)])


def expect_tally(page, name, tally):
    page.goto("/games/")
    expect(page.locator("#duels li").first).to_contain_text(name + tally)


def test_two_people_challenge_reply_and_start_a_rematch(new_page):
    ana, ben = phone(new_page), phone(new_page)
    make_moves(start(ana), 3)
    own_game = board(ana)
    press(start(ana, address="/duel/"), "LR")
    begun = board(ana)
    ana.reload()
    expect_board(ana, begun)
    ana.goto("/duel/" + fragment("short", SEED))
    expect(ana.locator("#left")).to_have_text("200 moves left")
    press(ana, ANA)
    ana.get_by_label("Your name").fill(MARKUP)
    challenge = send(ana)
    ana.evaluate(SHEET_ALREADY_OPEN)
    button(ana, "Send").click()
    assert ana.evaluate("navigator.clipboard.readText()") == "untouched"
    assert len(challenge) < 300

    start(ben, address=challenge[:-9])
    expect(ben.get_by_role("alert")).to_contain_text("cut short or altered")
    ben.goto(challenge + ").")
    expect(ben.locator("#task")).to_contain_text(f"{MARKUP} challenges you.")
    expect(ben.locator("#target")).to_have_text("Beat 196")
    place = ben.locator("#board").bounding_box()
    assert BEN[0] == "U"
    touch(ben, (*centre(ben.locator("#board")), 0, -90))
    press(ben, BEN[1:9])
    for key in "zh":
        ben.keyboard.press(key)
    ben.reload()
    expect_board(ben, play("short", SEED, "URLD", 9)[1].board)
    rival = play("short", SEED, "LDRU", 9)[1]
    expect(ben.locator("#rival-score")).to_have_text(str(rival.score))
    expect(ben.get_by_text("challenges you")).to_be_hidden()
    expect(ben.locator("#rival .tile")).to_have_text([str(tile) for tile in rival.board if tile])
    press(ben, BEN[9:])
    expect_scores(ben, BENS_END.score, ANAS_END.score, "You win!")
    expect(ben.locator("#summary")).to_contain_text("You led from move")
    expect(ben.locator("#comparison")).to_contain_text("parted at move 1.")
    assert ben.locator("#board").bounding_box() == place
    assert violations(ben) == []
    reply = send(ben)
    ben.goto(challenge)
    expect_scores(ben, BENS_END.score, ANAS_END.score, "You win!")
    button(ben, "Rematch").dblclick()
    ben.reload()
    expect(ben.locator("#task")).to_contain_text(f"Then {MARKUP} gets the same tiles.")
    ben.go_back()
    expect_scores(ben, BENS_END.score, ANAS_END.score, "You win!")
    expect_tally(ben, MARKUP, "Won 1, lost 0")

    start(ana, address=reply)
    # The second tap lands on "Full game".
    button(ana, "Rematch").dblclick(position={"x": 250, "y": 20})
    expect(ana.locator("#left")).to_have_text("200 moves left")
    ana.go_back()
    expect_scores(ana, ANAS_END.score, BENS_END.score, "Your friend wins")
    button(ana, "Review").click()
    expect(ana.locator("#details")).to_have_text(f"{len(ANA)} moves · Duel")
    expect_board(start(ana), own_game)
    ana.goto("/games/")
    backup = downloaded(ana, button(ana, "Back up"))

    # In another browser Ana sees the same outcome, and has her tally once the backup is restored.
    elsewhere = start(phone(new_page), address=reply)
    expect_scores(elsewhere, ANAS_END.score, BENS_END.score, "Player 2 wins")
    elsewhere.goto("/games/")
    expect(elsewhere.get_by_role("link", name="Challenge a friend")).to_be_visible()
    expect(elsewhere.locator("#duels li")).to_have_count(0)
    choose_file(elsewhere, backup, "#restore-file")
    expect(elsewhere.locator("#duels li").first).to_contain_text("Your friendWon 0, lost 1")


def test_a_dailys_link_shows_no_board_and_leaves_the_friend_their_try(new_page):
    page = start(phone(new_page), address="/duel/" + FROZEN["daily"])
    expect(page.locator("#task")).to_contain_text("your one try at the daily")
    expect(page.locator("#rival .tile")).to_have_count(0)
    expect_board(start(page, address="/daily/"), daily.play(daily.DAY, "").board)
    moves = daily.until_stuck(daily.DAY)
    press(page, moves[:5])
    press(start(page, address="/duel/" + FROZEN["daily"]), moves[5:])
    expect_scores(page, 300, 300, "A draw")
    expect(page.locator("#comparison")).to_be_visible()
    expect_board(start(page, address="/daily/"), daily.play(daily.DAY, moves).board)
    expect_tally(page, "Ana", "Won 0, lost 0, drawn 1")


@pytest.mark.slow
def test_a_medal_won_through_a_dailys_link_is_shown_there(new_page):
    page = start(phone(new_page), address="/duel/" + FROZEN["daily"])
    press(page, daily.WHOLE_TRY)
    expect(page.locator("#medal")).to_have_text("Silver medal")
