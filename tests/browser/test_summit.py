"""The guide's game towards the summit."""

import json
import zlib

import pytest
from playwright.sync_api import expect

from game.engine.reader import check_record
from game.templatetags.facts import MILESTONES
from tests.browser import axe
from tests.browser.play import board, button
from tests.node import ROOT

FILE = ROOT / "static/game/data/summit.bin"


@pytest.mark.slow
def test_the_game_is_legal_and_makes_the_last_milestone_without_undo():
    record = check_record(json.loads(zlib.decompress(FILE.read_bytes())))
    assert (sum(record.start) <= 8, record.undos, record.assisted) == (True, 0, True)
    assert max(record.end().board) == MILESTONES[-1]


@pytest.mark.slow
def test_a_milestone_opens_just_before_its_tile_and_the_game_loads_once(page):
    loads = []
    page.on("request", lambda request: loads.append(request.url.endswith(".bin")))
    page.goto("/guide/#summit")
    assert not any(loads)
    milestones = page.get_by_role("list", name="Milestones")
    for tile in (MILESTONES[-1], 2048):
        milestones.get_by_role("link", name=str(tile)).click()
        expect(milestones.locator("[aria-current]")).to_have_text(str(tile), timeout=60_000)
        assert max(board(page)) == tile // 2
        for _ in range(25):
            page.keyboard.press("ArrowRight")
        assert max(board(page)) == tile
    page.keyboard.press("End")
    expect(milestones.locator("[aria-current]")).to_have_text(str(MILESTONES[-1]))
    expect(page.get_by_role("img", name="Graph of danger")).to_be_hidden()
    expect(button(page, "Cancel")).to_be_hidden()
    assert axe.violations(page) == []
    assert sum(loads) == 1


def test_a_failed_download_says_so(page):
    page.route("**/summit*.bin", lambda route: route.abort())
    page.goto("/review/#summit=0")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
