"""What the tests of hints, autoplay, review and sharing do alike."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.server import wait_for

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
PROTOCOL = Path(__file__).parents[2] / "static/game/coach/protocol.js"
# A worker that says only what a test tells it to, when it tells it to.
PUPPET = """
    window.requests = [];
    window.Worker = class {
        constructor() { window.puppet = this; }
        postMessage(request) { requests.push(request); }
        terminate() {}
    };
"""
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); },
});"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, name):
    button(page, "Menu").click()
    button(page.locator("#menu"), name).click()


def as_file(record):
    data = json.dumps(record).encode()
    return {"name": "game.json", "mimeType": "application/json", "buffer": data}


def play(page, record):
    """Opens the play page with `record` as the player's own game."""
    page.goto("/")
    expect(page.locator(".tile").first).to_be_visible()
    fresh = page.locator("#squares").text_content()
    page.set_input_files("#import-file", as_file(record))
    expect(page.locator("#squares")).not_to_have_text(fresh)
    return page


def squares(page):
    return page.get_by_role("table", name="Board").locator("td")


def expect_board(page, board):
    expect(squares(page)).to_have_text([str(value or "empty") for value in board])


def stored(page):
    return page.evaluate("({ ...localStorage })")


def request(page, index):
    """Waits for a request to the puppet."""
    return wait_for(lambda: page.evaluate(f"window.requests?.[{index}]"))


def answer(page, index, **fields):
    asked = request(page, index)
    data = {"type": asked["type"], "id": asked["id"], **fields}
    page.evaluate("(data) => puppet.onmessage({ data })", data)


def kinds(name):
    """Every kind that a type of the worker's protocol has, each with values for its fields."""
    source = PROTOCOL.read_text().split(f"}} {name}\n")[0].rsplit("@typedef", 1)[1]
    values = {"other": "U", "within": 5, "chance": 0.61, "otherChance": 0.8, "betterChance": 0.04}
    return [
        {"kind": kind} | {field: values.get(field, 8) for field in re.findall(r"(\w+):", fields)}
        for names, fields in re.findall(r"{kind: ([^,}]+)([^}]*)}", source)
        for kind in re.findall(r'"(.+?)"', names)
    ]


def is_sentence(text):
    return text.endswith(".") and not re.search(r"[{}]|undefined|null|NaN|\b[URDL]\b", text)
