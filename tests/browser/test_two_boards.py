"""The board of docs/development.md's example, run as written, beside the play page's own."""

import re

from django.template import Context, Template
from playwright.sync_api import expect

from tests.browser.coaching import stored
from tests.browser.play import board, button, centre, drag, expect_board, press, start
from tests.node import ROOT
from tests.records import cells, position

MANUAL = (ROOT / "docs/development.md").read_text()
TEMPLATE = "{% load i18n %}" + re.search(r"{% block main %}(.+){% endblock %}", MANUAL)[1]
SCRIPT = re.search(r"```js\n// static/game/(\S+)\n(.+?)```", MANUAL, re.DOTALL)
MOUNT = """async ([markup, script]) => {
    document.body.insertAdjacentHTML("beforeend", markup);
    await import(script);
    document.querySelector("#demo").style.cssText = "position: fixed; top: 400px; left: 0";
    document.querySelector("#demo .board").style.setProperty("--width", "240px");
}"""


def serve_source(route):
    """Serves the unbundled sources, because building them would need npm."""
    name = route.request.url.partition("/source/")[2]
    code = SCRIPT[2] if name == SCRIPT[1] else (ROOT / "static/game" / name).read_text()
    code = code.replace('from "#engine"', 'from "/source/pages/engine.js"')
    route.fulfill(body=code, content_type="text/javascript")


def test_each_board_takes_its_own_input_and_one_without_a_store_saves_nothing(page):
    start(page, position(". . . . / . 2 . . / . . 4 . / . . . ."))
    page.route("/source/**", serve_source)
    page.evaluate(MOUNT, [Template(TEMPLATE).render(Context()), f"/source/{SCRIPT[1]}"])
    game, demo = page.locator("#game"), page.locator("#demo")
    at_first, saved = board(game), stored(page)
    opening, after_left = cells("2 2 . / . . . / . . ."), cells("4 . . / . . . / . . 2")

    demo.locator(".board").focus()
    press(page, "L")
    expect_board(demo, after_left)
    button(demo, "Undo").click()
    expect_board(demo, opening)
    drag(page, *centre(demo.locator(".board")), 60, 0)
    expect_board(demo, cells(". . 4 / . . . / . . 2"))
    page.keyboard.press("z")
    expect_board(demo, opening)
    assert (board(game), stored(page)) == (at_first, saved)

    drag(page, *centre(game.locator("#board")), -60, 0)
    press(page, "R")
    page.evaluate("document.activeElement.blur()")  # Unfocused keys go to the main board.
    press(page, "L")
    expect(page.locator("#moves")).to_have_text("3 moves")
    assert board(demo) == opening
    assert stored(page) != saved
