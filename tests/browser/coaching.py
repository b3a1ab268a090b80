"""What the tests of hints, autoplay, review and sharing do alike."""

import re
from pathlib import Path

from tests.browser.play import PHONE, button, choose_file, menu
from tests.server import wait_for

# What is left of the screen between a browser's bars.
LOW_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
PROTOCOL = Path(__file__).parents[2] / "static/game/coach/protocol.js"
# A worker that says only what a test tells it to, when it tells it to. It rates no moves.
PUPPET = """
    window.requests = [];
    window.Worker = class {
        constructor() { window.puppet = this; }
        postMessage(request) { if (request.type !== "odds") requests.push(request); }
        terminate() {}
    };
"""


def from_menu(page, name):
    button(menu(page), name).click()


def review(page, file, address="/review/"):
    page.goto(address)
    page.locator("#choose-file").wait_for()
    choose_file(page, file, "#file")
    return page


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
