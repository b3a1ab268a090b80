import pytest
from playwright.sync_api import expect

from game.engine.rules import SIZES
from tests.benchmarks.page import BODIES, WATCH
from tests.browser.accounts import sign_up
from tests.browser.play import (
    NO_STORAGE,
    PHONE,
    button,
    centre,
    make_moves,
    menu,
    press,
    settings,
    start,
    take,
)
from tests.records import position, random_game
from tests.server import wait_for

SMALL = {"width": 320, "height": 568}
OVERFLOWING = """(elements) => elements.filter((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const [text, box] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
    const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
    return lines.size > 1 || text.left < box.left || text.right > box.right;
}).map((element) => element.textContent)"""
FONT_SIZES = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
UNREACHABLE = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
    const { left, right, top, bottom, width } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, (top + bottom) / 2];
    const points = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
    const isHit = (point) => element.contains(document.elementFromPoint(...point));
    const shows = element.checkVisibility({ visibilityProperty: true });
    return shows && (width < 24 || !points.every(isHit));
}).map((element) => element.outerHTML)"""

COMMANDS_AT = """(points) => points.map((point) =>
    document.elementFromPoint(...point).closest("[data-command]")?.dataset.command)"""


def with_tiles(size, values):
    return position("2 . .") | {"size": size, "start": (values + [0] * 36)[: size * size]}


def test_large_tiles_fit_on_every_board(new_page):
    page = start(new_page(viewport=SMALL))
    for size in SIZES:
        take(page, with_tiles(size, [524288, 65536, 8192, 512, 64, 2**20, 2**30]))
        assert page.locator("#board .tile").evaluate_all(OVERFLOWING) == []


def test_long_scores_and_messages_shift_nothing(new_page):
    page = start(new_page(viewport=SMALL))
    place = page.locator("#board").bounding_box()
    for tile, score in [(2, 9_999), (4, 99_999), (1024, 9_999_999)]:
        take(page, position(f"{tile} {tile} . .", start_score=score))
        press(page, "L")
        assert page.locator("#board").bounding_box() == place
        assert page.locator("#score, #best").evaluate_all(OVERFLOWING) == []


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (1366, 768)])
def test_the_board_keeps_its_place_and_nothing_covers_it_in_any_state(new_page, size):
    page = start(new_page(viewport=dict(zip(("width", "height"), size, strict=True))))
    place = page.locator("#board .cells").bounding_box()
    fingers = [centre(button(page, name)) for name in ("Redo", "Hint")]

    def check(sign):
        page.locator(sign).wait_for()
        page.locator(".arriving").wait_for(state="detached")
        assert page.locator("#board .cells").bounding_box() == place, sign
        assert page.evaluate(UNREACHABLE, "#board .tile, .game-controls button") == [], sign
        assert set(page.evaluate(COMMANDS_AT, fingers)) <= {None, "redo", "hint", "review"}, sign

    take(page, position("1024 1024 . ."))
    button(page, "Hint").click()
    check("#advice")
    press(page, "L")
    check("[data-message=win]")
    take(page, random_game(4, seed=1).as_json())
    check("[data-message=over]")
    button(page, "Undo").click()
    button(page, "New game").click()
    check("#notice-offer")


def test_the_game_fits_small_windows_and_is_centred(page):
    start(page)
    # The last is 1366×768 at 200% zoom.
    for width, height in [(320, 568), (568, 320), (1366, 650), (390, 844), (683, 384)]:
        page.set_viewport_size({"width": width, "height": height})
        for part in ("#score", "#undo", "#board"):
            box = page.locator(part).bounding_box()
            assert 0 <= box["x"] <= width - box["width"], (width, part)
            assert 0 <= box["y"] <= height - box["height"], (width, part)
        assert centre(page.locator("#board"))[0] == pytest.approx(width / 2, abs=1)
        assert page.evaluate("document.documentElement.scrollWidth") == width
        (x, y), (other_x, other_y) = centre(button(page, "Undo")), centre(button(page, "New game"))
        is_diagonal = x != other_x and y != other_y
        assert is_diagonal or x < centre(button(page, "Hint"))[0] < other_x


def test_a_key_brings_the_whole_board_into_view_at_400_percent_zoom(new_page):
    page = start(new_page(viewport={"width": 480, "height": 237}))
    page.evaluate("scrollTo(0, 150)")
    press(page, "L")
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)


def test_a_large_browser_font_grows_the_text_and_still_fits(new_page):
    page = new_page(viewport={"width": 360, "height": 740})
    sizes = {"fontSizes": {"standard": 32}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    start(page, random_game(4, seed=1).as_json())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    texts = page.locator("#best, #message-text, #message .primary:visible")
    assert min(texts.evaluate_all(FONT_SIZES)) >= 24


def test_direction_buttons_and_a_hint_fit_small_phones(page):
    settings(start(page, position("2 2 . .", start_score=88_888))).get_by_label(
        "Direction buttons"
    ).check()
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    for width, height in [(320, 568), (375, 553), (568, 320)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#score").evaluate_all(OVERFLOWING) == []
        box = page.locator("#advice").bounding_box()
        assert box["y"] + box["height"] <= height


def test_the_first_load_takes_few_requests_and_shifts_nothing(new_page):
    page = new_page(**PHONE)
    page.add_init_script(WATCH)
    start(page).wait_for_load_state("networkidle")
    assert page.evaluate("shift") == 0
    assert len(page.evaluate(BODIES)) <= 4


def test_the_whole_menu_is_within_reach_on_a_small_phone(new_page):
    page = new_page(**PHONE)
    menu(start(page))
    page.set_viewport_size(SMALL)
    assert page.evaluate(UNREACHABLE, "#options :is(button, label)") == []


def test_a_question_and_a_long_name_hide_no_control_or_tile(new_page):
    page = new_page(**PHONE)
    make_moves(start(page), 3)
    page.goto("/accounts/signup/")
    sign_up(page, "w" * 30)
    start(page).locator("#notice-question").wait_for()
    for width, height in [(360, 680), (320, 568), (390, 844), (1366, 650), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        selector = "#board .tile, #controls button, [data-opens=settings]"
        assert page.evaluate(UNREACHABLE, selector) == [], width


def test_a_long_notice_leaves_the_score_in_view(new_page):
    page = new_page(viewport=SMALL)
    page.add_init_script(NO_STORAGE)
    make_moves(start(page), 8)
    notice = page.locator("#notice-storage").bounding_box()
    wait_for(lambda: page.locator("#score").bounding_box()["y"] > notice["y"] + notice["height"])
