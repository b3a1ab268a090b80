import os
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests import chromium

expect.set_options(timeout=20_000)

# Every page gets the same sequence of new tiles. Ids come from `crypto`, so they still differ.
SEED_THE_TILES = """{
    let state = 20_480_000;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""


# Django refuses database queries while Playwright's event loop runs, so the browser must be closed
# before the other packages' tests start.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.ADVICE)
        yield chromium.launch(playwright)


@pytest.fixture
def new_page(browser, site, request):
    """Opens a page in a browser profile of its own. Script errors and CSP reports fail the test."""
    contexts, errors = [], []
    # Drawing animations takes about a quarter of the browser's time, so tests must ask for them.
    is_animated = request.node.get_closest_marker("animated")

    def note_report(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(**options):
        defaults = {
            "base_url": site.url,
            "viewport": {"width": 1366, "height": 768},
            "service_workers": "block",
            "reduced_motion": "no-preference" if is_animated else "reduce",
        }
        context = browser.new_context(**defaults | options)
        context.add_init_script(SEED_THE_TILES)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", note_report)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def held(new_page):
    """A list for the routes that a test holds back. Any that it leaves unanswered is aborted.

    Otherwise its handler would wait for ever, and asyncio would report that during a later test.
    """
    routes = []
    yield routes
    for route in routes:
        with suppress(Error):  # It has been answered.
            route.abort()
