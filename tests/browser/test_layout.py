import re
from itertools import pairwise

import pytest

from game.engine.rules import SIZES
from tests.benchmarks.page import BODIES, WATCH
from tests.browser.play import (
    PHONE,
    button,
    centre,
    menu,
    press,
    start,
    take,
)
from tests.records import position

SMALL = {"width": 320, "height": 568}
RAMP = [2**rank for rank in range(1, 20)]
OVERFLOWING = """(elements) => elements.filter((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const [text, box] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
    return range.getClientRects().length > 1 || text.left < box.left || text.right > box.right;
}).map((element) => element.textContent)"""
COLOURS = """(tiles) => tiles.map((tile) => getComputedStyle(tile))
    .map((style) => [style.backgroundColor, style.color])"""


def with_tiles(size, values):
    return position("2 . .") | {"size": size, "start": (values + [0] * 36)[: size * size]}


def luminance(colour):
    channels = [int(part) / 255 for part in re.findall(r"\d+", colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_large_tiles_fit_on_every_board(new_page):
    page = start(new_page(viewport=SMALL))
    for size in SIZES:
        take(page, with_tiles(size, [524288, 65536, 8192, 512, 64, 2**20, 2**30]))
        assert page.locator("#board .tile").evaluate_all(OVERFLOWING) == []


def test_every_tile_has_its_own_readable_colour(page):
    start(page, with_tiles(5, RAMP))
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        colours = page.locator("#board .tile").evaluate_all(COLOURS)
        backgrounds = [background for background, _ in colours]
        assert len(set(backgrounds)) == len(RAMP)
        assert min(contrast(*pair) for pair in colours) >= 4.5
        assert min(contrast(*pair) for pair in pairwise(backgrounds)) >= 1.15


def test_long_scores_and_messages_shift_nothing(new_page):
    page = start(new_page(viewport=SMALL))
    place = page.locator("#board").bounding_box()
    for tile, score in [(2, 9_999), (4, 99_999), (1024, 9_999_999)]:
        take(page, position(f"{tile} {tile} . .", start_score=score))
        press(page, "L")
        assert page.locator("#board").bounding_box() == place
        assert page.locator("#score, #best").evaluate_all(OVERFLOWING) == []
    assert page.get_by_role("alertdialog").bounding_box()["y"] >= place["y"] + place["height"]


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
        assert abs(x - other_x) + abs(y - other_y) > 250


def test_direction_buttons_and_a_hint_fit_small_phones(page):
    menu(start(page, position("2 2 . .", start_score=88_888))).get_by_label(
        "Direction buttons"
    ).check()
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    for width, height in [(320, 568), (375, 553), (568, 320)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#score").evaluate_all(OVERFLOWING) == []
        box = page.locator("#advice").bounding_box()
        assert box["y"] + box["height"] <= height


def test_the_first_load_is_within_its_budget_and_shifts_nothing(new_page):
    page = new_page(**PHONE)
    page.add_init_script(WATCH)
    start(page).wait_for_load_state("networkidle")
    assert sum(page.evaluate(BODIES)) <= 17_000
    assert page.evaluate("shift") == 0
    assert len(page.evaluate(BODIES)) <= 4
