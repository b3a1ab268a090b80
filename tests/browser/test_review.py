import json
import re
from pathlib import Path

from playwright.sync_api import expect

from game.engine.record import Position, replay
from tests.browser import axe
from tests.browser.coaching import (
    FAKE_WORKER,
    LOW_PHONE,
    answer,
    from_menu,
    is_sentence,
    request,
    review,
)
from tests.browser.play import (
    NO_STORAGE,
    PHONE,
    button,
    centre,
    choose_file,
    expect_board,
    make_moves,
    start,
    touch,
)
from tests.records import shortened

# Up at move 674 pulls 1024 from its corner. Down is best there, and Left and Right are as good.
SLIP = json.loads((Path(__file__).parents[1] / "records/reviews/buried-two.json").read_text())
LONG = shortened("win-4x4.json", 600)
NOTHING = {"goal": 2048, "graph": [], "moments": [], "habits": [], "luck": 0}


def after(record, moves):
    return replay(Position(tuple(record["start"])), record["moves"][: 2 * moves])


def test_a_lost_game_opens_on_its_costliest_move_and_is_played_on_from_there(new_page):
    page = start(new_page(**LOW_PHONE), SLIP)
    button(page, "Review").first.tap()
    expect(page.locator("#headline")).to_contain_text("move 674")
    card = page.locator("#points > li").first
    expect(card).to_contain_text(re.compile(r"Move 674 8\d% → 4\d%"))
    expect_board(page, after(SLIP, 674).board)
    expect(page.locator("#board .marked")).to_have_text(["1024", ""])
    expect(page.locator("#announcer")).to_contain_text("Up pulled your 1024 out of its corner.")
    expect(page.locator("#luck")).to_be_visible()
    expect(page.locator("#habits a").first).to_have_attribute("href", "/learn/#lesson=corner")
    assert axe.violations(page) == []

    button(page, "Find the move").tap()
    expect_board(page, after(SLIP, 673).board)
    expect(button(page, "Next move")).to_be_hidden()
    button(card, "Up").tap()
    expect(card).to_contain_text("Try another.")
    for each in (page.locator("#board"), page.locator("#graph"), card):
        expect(each).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == LOW_PHONE["viewport"]["width"]
    assert axe.violations(page) == []

    page.clock.install()
    x, y = centre(page.locator("#board"))
    touch(page, (x, y, 0, 80))
    expect(page.locator("#announcer")).to_contain_text("Yes! Down")
    expect(card).to_contain_text(re.compile(r"✓ 8\d%"))
    page.clock.run_for(3000)
    expect(page.locator("#squares td").nth(8)).to_have_text("8")
    button(page, "Watch your move, Up").tap()
    page.clock.run_for(10_000)
    expect_board(page, after(SLIP, 681).board)

    button(page, "Play from here").tap()
    page.wait_for_url(re.compile(r"/(#.*)?$"))
    expect(page.locator("#game")).to_be_visible()
    expect_board(page, after(SLIP, 673).board)
    expect(page.locator("#score")).to_have_text(str(after(SLIP, 673).score))


def test_buttons_keys_wheel_and_slider_step_through_what_was_played(page):
    page.add_init_script(FAKE_WORKER)
    start(page, shortened("win-4x4.json", 601)).keyboard.press("z")
    from_menu(page, "Review")
    slider = page.get_by_role("slider", name="Move")
    press = page.keyboard.press
    for step, moves in [
        (lambda: None, 600),
        (lambda: press("ArrowRight"), 600),
        (lambda: press("Shift+ArrowLeft"), 590),
        (lambda: slider.fill("511"), 511),
        (lambda: press("ArrowRight"), 512),
        (button(page, "Next move").click, 513),
        (button(page, "Previous move").click, 512),
        (lambda: press("ArrowLeft"), 511),
        (lambda: (page.hover("#board"), page.mouse.wheel(0, 100)), 512),
        (lambda: page.mouse.wheel(0, -100), 511),
        (lambda: press("Home"), 0),
        (lambda: press("End"), 600),
    ]:
        step()
        expect_board(page, after(LONG, moves).board)
        expect(slider).to_have_value(str(moves))
    assert "".join(chunk["moves"] for chunk in request(page, 0)["chunks"]) == LONG["moves"]

    page.locator("#graph").click()
    assert abs(int(slider.input_value()) - 450) <= 2
    slider.fill("599")
    button(page, "Watch").click()
    expect(slider).to_have_value("600")
    expect(button(page, "Watch")).to_be_visible()


def test_a_review_can_be_cancelled_and_started_again(page):
    page.add_init_script(FAKE_WORKER)
    review(page, shortened("win-4x4.json", 10))
    expect(page.get_by_role("progressbar")).to_be_visible()
    button(page, "Cancel").click()
    assert page.evaluate("fakeWorker.isTerminated")
    expect(page.locator("#headline")).to_have_text("Not analysed")

    button(page, "Go on").click()
    graph = [{"played": played, "goal": 6144, "chance": 0.75} for played in (0, 10)]
    answer(page, 1, review=NOTHING | {"graph": graph})
    expect(page.locator("#graph-line")).to_have_attribute("d", re.compile("L0,25 1000,25"))
    expect(page.locator("#timeline")).to_contain_text("Chance of another 2048 75%")
    expect(button(page, "Cancel")).to_be_hidden()


def test_each_type_of_moment_has_its_sentence_and_a_swipe_of_the_row_opens_the_next(new_page):
    page = new_page(**PHONE)
    page.add_init_script(FAKE_WORKER)
    review(page, LONG)
    basics = {"played": "L", "newTile": {"cell": 3, "value": 4}, "ended": False, "goal": 2048}
    basics |= {"before": 0.8, "after": 0.3, "better": "D", "accepted": ["D", "R"]}
    basics |= {"lines": {"D": "D0", "R": "R0"}, "chances": {"L": 0.3, "D": 0.8, "R": 0.79}}
    basics |= {"canMerge": True}
    fault = {"on": "after", "cells": [3], "tile": 64, "chance": 0.9, "count": 1}
    forced = {"move": 31, "direction": "U", "tile": 64}
    moments = [
        {"move": 50, "type": "mistake", "fault": fault | {"kind": "lift", "count": None}},
        {"move": 20, "type": "mistake", "fault": fault | {"kind": "risk"}, "ended": True},
        {"move": 30, "type": "trap", "fault": fault | {"kind": "forced"}, "forced": forced},
        {"move": 40, "type": "luck", "forced": forced},
        {"move": 10, "type": "luck"},
        {"move": 60, "type": "mistake", "fault": {"kind": "no-pair", "on": "after", "cells": []}},
    ]
    answer(page, 0, review=NOTHING | {"moments": [basics | each for each in moments]})
    said = page.locator("#points p").all_inner_texts()
    assert len(set(said)) == len(moments)
    assert all(map(is_sentence, said)), said
    assert said[0] == "Left pulled your 64 off the edge, and a new 4 took its place."
    assert said[-1].endswith("only the new 4 gave you one.")

    page.locator("#points").evaluate("(row) => row.scrollBy(row.clientWidth - 40, 0)")
    expect_board(page, after(LONG, 20).board)
    button(page, "Find the move").tap()
    page.keyboard.press("ArrowUp")
    expect(page.locator("#announcer")).to_contain_text("Up is blocked")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#announcer")).to_have_text("Left leaves you only 30%. Try another.")

    page.get_by_role("slider").fill("40")
    expect(page.locator("#points > [aria-current]")).to_be_in_viewport(ratio=1)
    expect(button(page, "Find the move")).to_be_hidden()


def test_a_files_review_returns_after_playing_from_it(page):
    page.add_init_script(FAKE_WORKER)
    review(page, LONG).get_by_role("slider").fill("77")
    button(page, "Cancel").click()
    button(page, "Play from here").click()
    expect(page.locator("#mode")).to_have_text("Practice")
    page.go_back()
    expect(page.get_by_role("slider")).to_have_value("77")
    expect_board(page, after(LONG, 77).board)


def test_me_ranks_the_kinds_of_mistake_and_offers_the_lesson_for_the_costliest(page):
    start(page, SLIP).goto("/games/")
    expect(page.locator("#habits li").first).to_contain_text("Leaving the corner")
    expect(page.locator("#today [href$='#lesson=corner']")).to_be_visible()


def test_without_storage_the_review_opens_beside_the_game(page):
    page.context.add_init_script(NO_STORAGE + FAKE_WORKER)
    start(page, LONG)
    with page.expect_popup() as popup:
        from_menu(page, "Review")
    for tab in (popup.value, page):
        expect_board(tab, after(LONG, 600).board)


def test_with_nothing_to_review_it_says_why(page):
    page.goto("/")
    from_menu(page, "Review")
    expect(page.locator("#notices")).to_contain_text("nothing to review")
    make_moves(page, 1)
    expect(page.locator("#notices")).to_be_empty()
    page.goto("/review/#game=abcdefghij")
    expect(page.get_by_role("alert")).to_contain_text("not in this browser")
    choose_file(page, LONG | {"moves": "L"}, "#file")
    expect(page.get_by_role("alert")).to_contain_text("cannot be opened")
    choose_file(page, LONG | {"moves": ""}, "#file")
    expect_board(page, LONG["start"])
    expect(page.locator("#headline")).to_have_text("No clear mistake")
    expect(page.locator("#habits")).to_be_hidden()
    expect(page.locator("#luck")).to_be_empty()
