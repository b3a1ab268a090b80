"""Plays, undoes and reloads in Firefox and WebKit. Opt-in, so not named test_*:

xvfb-run -a scripts/test tests/browser/smoke.py

It needs firefox-esr with geckodriver, and webkit2gtk-driver, on the PATH.
"""

import json
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys

from tests.records import shortened
from tests.server import wait_for

OVERFLOWING = """return [...document.querySelectorAll(".tile")]
    .filter((tile) => tile.scrollWidth > tile.clientWidth).length"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as driver:
        yield driver


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of itself
def test_play_undo_and_reload(driver, site, tmp_path):
    def find(selector):
        return wait_for(lambda: driver.find_elements("css selector", selector))[0]

    def expect_moves(count):
        wait_for(lambda: find("#moves").text == f"{count} moves", 20)
        return find("#squares").get_attribute("textContent")

    driver.get(site.url)
    expect_moves(0)
    (tmp_path / "game.json").write_text(json.dumps(shortened("win-4x4.json", 600)))
    driver.execute_script("document.querySelector('#import-file').hidden = false")
    find("#import-file").send_keys(str(tmp_path / "game.json"))
    imported = expect_moves(600)
    for move in (
        ActionChains(driver).send_keys(Keys.ARROW_LEFT),
        ActionChains(driver).drag_and_drop_by_offset(find("#board"), -60, 0),
    ):
        move.perform()
        assert expect_moves(601) != imported
        find("#undo").click()
        assert expect_moves(600) == imported
    driver.refresh()
    assert expect_moves(600) == imported
    assert driver.execute_script(OVERFLOWING) == 0
    find("#hint").click()
    find("#board[data-hint]")
    driver.save_screenshot(tmp_path / "play.png")
    driver.get(f"{site.url}/games/")
    find("#games .review").click()
    find(".board .tile")
