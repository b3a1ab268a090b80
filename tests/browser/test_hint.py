from playwright.sync_api import expect

from game.engine.board import slide
from game.words.hints import WORDS
from tests.browser import axe
from tests.browser.coaching import FAKE_WORKER, LOW_PHONE, answer, is_sentence, request
from tests.browser.play import button, expect_board, exported, press, settings, start
from tests.records import cells, position, shortened

ONLY_DOWN = "2 4 8 16 / 4 8 16 32"
OPEN_ROW = ". . . . / . . . . / 2 . . 4 / 64 32 8 ."
MERGE = {"direction": "L", "kind": "join", "tile": 64, "cells": [0, 1]}
# Whether any point of an arrow's outline or body lies on the digits of a tile.
COVERS_A_NUMBER = """() => [...document.querySelectorAll("#board .tile")].some((tile) => {
    const range = document.createRange();
    range.selectNodeContents(tile);
    const { x, y, width, height } = range.getBoundingClientRect();
    const digits = 0.75 * parseFloat(getComputedStyle(tile).fontSize);
    const steps = [0, 0.5, 1];
    return steps.some((across) => steps.some((down) => document
        .elementsFromPoint(x + width * across, y + height / 2 + digits * (down - 0.5))
        .some((element) => element.matches(".arrow path"))));
})"""


def test_a_hint_shows_is_announced_and_counted_and_goes_with_the_move(new_page):
    page = new_page(**LOW_PHONE)
    fetched = []
    page.on("request", lambda sent: fetched.append(sent.url))
    board = start(page, position(ONLY_DOWN)).locator("#board")
    place = board.bounding_box()
    assert not [url for url in fetched if "coach" in url or "worker" in url]

    button(page, "Hint").tap()
    expect(board).to_have_attribute("data-hint", "D")
    sentence = "Down is the only move that changes the board."
    expect(page.locator("#coach")).to_contain_text(sentence)
    expect(page.locator("#announcer")).to_have_text(sentence)
    expect(page.locator("#coach")).to_be_in_viewport(ratio=1)
    assert board.bounding_box() == place
    assert axe.violations(page) == []

    page.keyboard.press("h")  # Asking again for the same position is not counted.
    page.keyboard.press("ArrowDown")
    expect(page.locator("[data-hint], .arrow, #advice")).to_have_count(0)
    assert exported(page).hints == 1


def test_hints_are_legal_on_every_size_and_with_the_largest_tiles(page):
    page.goto("/")
    for rows in ("256 8 2 / 4 . 2", "524288 2 . . . / 4 2 . . .", "2 . . . . 2 / 4 . . . . ."):
        board = cells(rows)
        ranks = "".join("0123456789abcdefghij"[max(value.bit_length() - 1, 0)] for value in board)
        page.goto(f"/#position={ranks}")
        expect(page.locator("#squares td")).to_have_count(len(board))
        page.keyboard.press("h")
        assert slide(board, page.locator("[data-hint]").get_attribute("data-hint")).slides
        assert is_sentence(page.locator("#advice").inner_text())


def test_a_link_opens_even_if_the_address_is_rewritten_before_it_is_read(page):
    start(page, address="/#position=110000000")
    page.evaluate("""() => {
        location.hash = "position=1200000000000000";
        history.replaceState(null, "", "#position=110000000");
    }""")
    expect_board(page, cells("2 4 . ."))


def test_an_answer_for_an_earlier_position_is_dropped(page):
    page.add_init_script(FAKE_WORKER)
    start(page, position(ONLY_DOWN))
    page.keyboard.press("h")
    request(page, 0)
    page.keyboard.press("ArrowDown")
    expect(page.locator("#moves")).to_have_text("1 move")
    page.keyboard.press("h")
    request(page, 1)
    answer(page, 0, hint=MERGE)
    answer(page, 1, hint=MERGE | {"direction": "U"})
    expect(page.locator("#board")).to_have_attribute("data-hint", "U")
    expect(page.locator("#advice")).to_have_text("Up joins these two 64s.")
    expect(page.locator(".marked")).to_have_count(2)


def test_every_kind_of_hint_has_a_sentence_that_fits_the_smallest_phone(new_page):
    page = new_page(**LOW_PHONE | {"viewport": {"width": 320, "height": 568}})
    page.add_init_script(FAKE_WORKER)
    board = start(page, shortened("win-4x4.json", 60)).locator("#board")
    place = board.bounding_box()
    facts = {"direction": "R", "other": "D", "next": "D", "count": 4, "chance": 0.996, "cells": []}
    facts |= {"tile": 16384, "larger": 32768, "small": 128}
    said = []
    for index, kind in enumerate(key[5:] for key in WORDS if key.startswith("hint-")):
        page.keyboard.press("h")
        answer(page, index, hint=facts | {"kind": kind})
        said.append(page.locator("#advice").inner_text())
        # German needs up to half as much again.
        page.locator("#advice").evaluate("(it) => it.append(it.innerText.slice(0, 30))")
        advice = page.locator("#advice").bounding_box()
        assert board.bounding_box() == place
        assert advice["y"] >= place["y"] + place["height"], said[-1]
        assert advice["y"] + advice["height"] <= button(page, "Hint").bounding_box()["y"], said[-1]
        page.keyboard.press("z")
    assert len(set(said)) == len(said) > 20
    assert all(map(is_sentence, said)), said
    assert "Play Right: Down risks losing at once (>99%)." in said


def test_a_hint_does_not_wait_for_the_networks_nor_fail_with_them(page, held):
    start(page, position(". . . . / 2 . . . / 4 2 . . / 2048 64 8 ."))
    page.context.route("**/*.bin", lambda route: held.append(route))
    page.keyboard.press("h")
    press(page, page.locator("[data-hint]").get_attribute("data-hint"))
    expect(page.locator("[data-hint], .marked")).to_have_count(0)
    assert len(held) == 2
    while held:
        held.pop().abort()
    page.context.unroute("**/*.bin")
    with page.context.expect_event("response", lambda each: "network-4x4" in each.url) as download:
        page.keyboard.press("h")
    assert download.value.headers["content-encoding"] == "gzip"
    expect(page.locator("#board[data-hint]")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_corner_warning_holds_a_move_back_once_and_counts_as_a_hint(page):
    page.clock.install()
    start(page, position(OPEN_ROW))
    with page.expect_response("**/chunks/hint.*"):
        settings(page).get_by_label("Corner warning").check()
    with page.expect_response("**/chunks/hint.*"):
        page.reload()
    page.wait_for_load_state("networkidle")
    page.evaluate("""for (const repeat of [false, true, true])
        document.body.dispatchEvent(
            new KeyboardEvent("keydown", { key: "ArrowRight", repeat, bubbles: true }))""")
    warning = "Right would pull your 64 out of its corner. Play Right again to go ahead."
    expect(page.locator("#announcer")).to_have_text(warning)
    expect(page.locator("#advice")).to_have_text(warning)
    expect_board(page, cells(OPEN_ROW))

    page.clock.fast_forward(400)  # A quicker second press would count as a reflex.
    page.keyboard.press("ArrowRight")
    expect(page.locator("#moves")).to_have_text("1 move")
    expect(page.locator("#advice")).to_have_count(0)
    assert exported(page).hints == 1


def test_the_arrow_hides_no_number(new_page):
    page = new_page(**LOW_PHONE)
    page.add_init_script(FAKE_WORKER)
    page.goto("/")
    for index, (size, ranks) in enumerate([(3, "1"), (4, "7"), (5, "j"), (6, "a")]):
        page.goto(f"/#position={ranks * size * size}")
        expect(page.locator("#board .tile")).to_have_count(size * size)
        page.keyboard.press("h")
        answer(page, index, hint=MERGE)
        for direction in "UL":
            page.locator(".arrow").evaluate(
                "(it, to) => { it.dataset.direction = to; it.style.pointerEvents = 'auto' }",
                direction,
            )
            assert not page.evaluate(COVERS_A_NUMBER), (size, direction)
    page.locator(".arrow").evaluate("(arrow) => { arrow.style.translate = '8% 8%' }")
    assert page.evaluate(COVERS_A_NUMBER)


def test_a_coach_that_cannot_load_says_so_and_can_be_asked_again(page):
    start(page, position(ONLY_DOWN))
    for address, needs_reload in {"**/chunks/hint.*": True, "**/built/worker.*": False}.items():
        page.reload()
        page.context.route(address, lambda route: route.abort())
        button(page, "Hint").click()
        expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
        expect(page.locator("[aria-busy]")).to_have_count(0)
        page.context.unroute(address)
        # A browser remembers that a module has failed, so the notice says to reload.
        if needs_reload:
            start(page)
        button(page, "Hint").click()
        expect(page.locator("#board")).to_have_attribute("data-hint", "D")
