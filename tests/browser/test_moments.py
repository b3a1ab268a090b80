"""A newcomer's first minute, and what marks a game as it goes well or ends."""

import pytest
from playwright.sync_api import expect

from game.engine.record import Position, advance
from tests.browser.play import PHONE, button, make_moves, played, press, settings, start, take
from tests.records import random_game, reference, shortened
from tests.server import wait_for

WON = reference("win-4x4.json")
# Records notes and vibrations. As on an iPhone, audio stays suspended until a touch ends.
FAKE_AUDIO_AND_VIBRATION = """
    window.buzzes = [];
    navigator.vibrate = (pattern) => buzzes.push(pattern);
    window.notes = 0;
    OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => {};
    let state = "suspended", waiting = [];
    Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
    AudioContext.prototype.resume = () => new Promise((resolve) => {
        waiting.push(resolve);
        if (window.event?.type !== "touchend") return;
        state = "running";
        for (const each of waiting) each();
    });
"""


def play_until(page, reached):
    """Imports the won game up to the first move after which `reached` holds, and plays that."""
    now = Position(tuple(WON["start"]))
    while not reached(now):
        now = advance(now, code := WON["moves"][2 * now.played :][:2])
    take(page, shortened("win-4x4.json", now.played - 1))
    page.locator("#next").wait_for()
    press(page, code[0].upper())


def test_a_newcomer_is_told_how_to_play_until_they_have(new_page):
    phone = start(new_page(**PHONE, locale="de"))
    expect(phone.get_by_text("Swipe to merge equal tiles")).to_be_in_viewport()
    expect(phone.locator("#notice-language")).to_be_visible()
    page = start(new_page())
    how = page.get_by_text("Merge equal tiles with the arrow keys")
    expect(how).to_be_visible()
    expect(page.locator("#next")).to_have_text("Next goal: 128, on the way to 2048")
    expect(page.get_by_role("heading", name="Make 2048")).to_be_visible()
    make_moves(page, 12)
    expect(how).to_be_hidden()
    expect(page.locator("#opening")).to_be_hidden()
    button(page, "New game").click()
    expect(how).to_be_hidden()


@pytest.mark.animated
def test_a_new_best_and_a_first_tile_are_marked_once_and_dated(page):
    lost = random_game(4, seed=3)
    page.clock.set_fixed_time("2031-03-09T12:00:00")
    cheer = start(page, lost.as_json()).locator("#cheer[aria-live]")
    verdict = page.locator("#message-text")
    expect(verdict).to_have_text("Your first score to beat.")
    play_until(page, lambda now: now.score > lost.end().score)
    expect(cheer).to_contain_text("new best")
    play_until(page, lambda now: 256 in now.board)
    expect(cheer).to_have_text("Your first 256!")
    moves = played(page)
    page.keyboard.press("z")
    page.keyboard.press("y")
    expect(cheer).to_be_empty()
    assert played(page) == moves
    button(page, "New game").click()

    page.clock.set_fixed_time("2031-04-01T12:00:00")
    take(page, random_game(4, seed=1).as_json())
    expect(verdict).to_have_text("212 points off your best.")
    take(page, WON)
    take(page, random_game(4, seed=5).as_json())
    expect(verdict).to_have_text("Better than 2 of your 5 other games.")
    page.goto("/games/")
    rungs = page.locator("#ladder small")
    expect(rungs).to_have_text(["Mar 9"] * 2 + ["Apr 1"] * 3 + ["Not yet"])


@pytest.mark.animated
def test_a_win_is_celebrated_without_holding_up_play_unless_motion_is_reduced(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    start(page, shortened("win-4x4.json", -1)).locator("#next").wait_for()
    assert not [url for url in requests if "celebrations" in url]
    press(page, "R")
    page.locator(".trophy").wait_for(state="attached")
    page.keyboard.press("Enter")
    make_moves(page, 1)
    expect(page.locator(".trophy")).to_have_count(0)

    page.emulate_media(reduced_motion="reduce")
    start(page).locator("#next").wait_for()
    page.keyboard.press("z")
    page.keyboard.press("z")
    press(page, "R")
    page.locator("#effects").wait_for(state="attached")
    expect(button(page, "Keep going")).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert page.evaluate("document.getAnimations().length") == 0


def test_larger_merges_buzz_longer_and_a_touch_unlocks_sound(new_page):
    page = new_page(**PHONE)
    page.add_init_script(FAKE_AUDIO_AND_VIBRATION)
    page.clock.install()
    dialog = settings(start(page))
    for name in ("Sound", "Vibration"):
        dialog.get_by_label(name).check()
    expect(dialog.locator("small:visible")).to_have_text(
        ["Silent mode mutes it.", "Some browsers ignore it.", "Before your largest tile leaves it."]
    )
    page.keyboard.press("Escape")
    for count, tile in enumerate((2, 256), 1):
        take(page, WON | {"start": [tile, tile] + [0] * 14, "moves": "", "undos": 0})
        press(page, "L")
        wait_for(lambda count=count: len(page.evaluate("buzzes")) == count)
    small, large = page.evaluate("buzzes")
    assert small < large
    page.clock.fast_forward(300)
    page.locator("#board").tap()
    assert page.evaluate("notes") == 0, "notes that were held back are dropped"
    press(page, "D")
    page.wait_for_function("() => notes > 0")
