"""The main flows in a real Firefox and in WebKit. Opt-in, so not named test_*:

xvfb-run -a scripts/test tests/browser/smoke.py

It needs firefox-esr with geckodriver, and webkit2gtk-driver, on the PATH. FIREFOX may name another
Firefox, such as the oldest that is supported. Screenshots go to pytest's temporary folder.
"""

import json
import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys

from tests.records import random_game, shortened
from tests.server import wait_for
from tests.storage import frozen

OVERFLOWING = """return [...document.querySelectorAll(".board .tile")]
    .filter((tile) => tile.scrollWidth > tile.clientWidth).length"""
BACKGROUND = "return getComputedStyle(arguments[0]).backgroundColor"
CATCH_DOWNLOAD = """HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => void blob.text().then((text) => window.saved = text);"""
ERASE_STORAGE = """localStorage.clear();
    indexedDB.deleteDatabase("2048z:3:guest").onsuccess = () => arguments[0]();"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which(os.environ.get("FIREFOX", "firefox-esr"))
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Window:
    def __init__(self, driver, url, folder):
        self.driver, self.url, self.folder = driver, url, folder

    def open(self, path):
        self.driver.get(self.url + path)

    def find(self, selector):
        """Waits until a matching element is visible, and returns the first."""

        def showing():
            found = self.driver.find_elements("css selector", selector)
            return [each for each in found if each.is_displayed()]

        return wait_for(showing)[0]

    def text(self, selector):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return self.driver.execute_script(script, selector)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def from_menu(self, selector):
        self.find("#open-options").click()
        self.find("#options").find_element("css selector", selector).click()

    def choose_file(self, field_id, contents):
        """WebDriver fills a file field only while it shows, and then it covers other controls."""
        (self.folder / "chosen.json").write_text(json.dumps(contents))
        field = self.driver.find_element("id", field_id)
        self.driver.execute_script("arguments[0].hidden = false", field)
        field.send_keys(str(self.folder / "chosen.json"))
        self.driver.execute_script("arguments[0].hidden = true", field)

    def take(self, record):
        self.open("/")
        self.find("#board .tile")
        self.choose_file("import-file", record)
        return self.board_after(len(record["moves"]) // 2)

    def board_after(self, moves):
        wait_for(lambda: self.text("#moves") == f"{moves} moves")
        return self.text("#squares")

    def look(self, name):
        for theme in ("dark", "light"):
            self.driver.execute_script(f"document.documentElement.dataset.theme = '{theme}'")
            self.driver.save_screenshot(self.folder / f"{name}-{theme}.png")
        assert not self.driver.find_element("css selector", ".too-old").is_displayed()
        assert self.driver.execute_script(OVERFLOWING) == 0


pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own


@pytest.fixture(params=[firefox, webkit])
def window(request, monkeypatch, site, tmp_path):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        yield Window(driver, site.url, tmp_path)


def test_play_hint_menu_share_and_review(window):
    driver = window.driver
    imported = window.take(shortened("win-4x4.json", 600))
    for move in (
        ActionChains(driver).send_keys(Keys.ARROW_LEFT),
        ActionChains(driver).drag_and_drop_by_offset(window.find("#board"), -60, 0),
    ):
        move.perform()
        assert window.board_after(601) != imported
        window.find("#undo").click()
        assert window.board_after(600) == imported
    driver.refresh()
    assert window.board_after(600) == imported
    window.find("#hint").click()
    window.find("#board[data-hint]")
    window.look("play")

    window.find("[data-opens=settings]").click()
    light = driver.execute_script(BACKGROUND, window.find("#settings"))
    window.find("#settings label:has([value=dark])").click()
    assert driver.execute_script(BACKGROUND, window.find("#settings")) != light
    window.look("menu")
    window.press(Keys.ESCAPE)

    window.from_menu("[data-command=share]")
    window.find("#share-replay").click()
    link = wait_for(lambda: driver.find_element("id", "share-link").get_property("value"))
    window.look("share")
    driver.get(link)
    wait_for(lambda: window.text("#squares") == imported)

    window.take(random_game(3, seed=4).as_json())
    window.look("over")
    window.open("/games/")
    window.find("#games [href*=review]")
    window.look("games")
    window.find("#games [href*=review]").click()
    wait_for(lambda: "move" in window.text("#headline").lower())
    window.look("review")

    window.open("/daily/")
    window.find("#board .tile")
    left = window.text("#left")
    window.press(Keys.ARROW_LEFT, Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ARROW_UP)
    wait_for(lambda: window.text("#left") != left)
    window.look("daily")

    window.open("/learn/")
    window.find("#path .tile")
    window.look("learn")
    window.find("#lesson-edge").send_keys(Keys.ENTER)
    window.find("#board .tile")
    window.press(Keys.ARROW_RIGHT)
    wait_for(lambda: "corner" in window.text("#reply"))
    window.look("lesson")

    window.open("/setup/#position=aa00000000000000")
    wait_for(lambda: "%" in window.text("#ratings tbody tr:last-child"))
    window.look("setup")
    window.find("#start-drill").click()
    window.find("#board .tile")
    window.press(Keys.ARROW_LEFT, Keys.ARROW_RIGHT)
    wait_for(lambda: window.text("#result") == "You made 2048!")


def test_migration_backup_and_restore(window):
    driver = window.driver

    def back_up():
        """The file that "Back up" makes, caught on its way to being saved."""
        window.open("/games/")
        driver.execute_script(CATCH_DOWNLOAD)
        # The button moves down as the page fills.
        window.find("#games > li")
        window.find("#back-up").send_keys(Keys.ENTER)
        return json.loads(wait_for(lambda: driver.execute_script("return window.saved")))

    window.open("/about/")
    guests = {key: text for key, text in frozen("storage-v2.json").items() if ":guest:" in key}
    sample = frozen("storage-v1.json") | guests
    driver.execute_script("Object.assign(localStorage, arguments[0])", sample)
    backup = back_up()
    assert sorted(game["played"] for game in backup["games"]) == [12, 236, 1260]
    keys = driver.execute_script("return Object.keys(localStorage)")
    assert [key for key in keys if key.startswith("2048z:1:") and "setting" not in key] == []

    window.open("/about/")
    driver.execute_async_script(ERASE_STORAGE)
    window.open("/games/")
    window.find("#no-games")
    window.choose_file("restore-file", backup)
    wait_for(lambda: "with 3 games" in window.text("#notices"))
    assert back_up() == backup
