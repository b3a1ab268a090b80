"""Back shows the page of whoever is signed in now, whichever cache could have answered it."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests import chromium
from tests.browser.accounts import sign_out, sign_up

NOTE_EACH_SHOWING = """addEventListener("pageshow", ({ persisted }) => {
    const fetched = performance.getEntriesByType("navigation")[0].transferSize > 0;
    const source = persisted ? "back-forward" : fetched ? "server" : "http";
    sessionStorage.shown += `${source}: ${document.querySelector(".account").textContent}\\n`;
})"""


def go_back(page, steps, path):
    """Goes back to `path`. Returns a line for each page shown: its source and who is signed in."""
    page.wait_for_load_state()
    page.evaluate(f"sessionStorage.shown = ''; setTimeout(() => history.go({-steps}))")
    settled = "path => location.pathname == path && /(server|http): /.test(sessionStorage.shown)"
    page.wait_for_function(settled, arg=path)
    return page.evaluate("sessionStorage.shown")


@pytest.fixture(scope="module")
def browsers(browser):
    """Playwright switches the back-forward cache off, which leaves Back to the HTTP cache."""
    with browser.browser_type.launch(
        executable_path=chromium.find(SimpleNamespace(chromium=browser.browser_type)),
        args=chromium.FLAGS,
        ignore_default_args=["--disable-back-forward-cache"],
    ) as caching:
        yield {"http": browser, "back-forward": caching}


@pytest.fixture
def page(browsers, site, cache):
    with browsers[cache].new_page(base_url=site.url, service_workers="block") as page:
        page.add_init_script(NOTE_EACH_SHOWING)
        yield page


@pytest.mark.parametrize("cache", ["http", "back-forward"])
def test_back_never_shows_the_earlier_persons_page(page, cache):
    page.goto("/about/")
    page.goto("/privacy/")
    assert f"{cache}: Sign in" in go_back(page, 1, "/about/"), "this cache is not in use"

    page.goto("/accounts/signup/?next=/privacy/")
    sign_up(page, name := f"{cache}-user")
    go_back(page, 2, "/about/")
    expect(page.locator(".account")).to_contain_text(name)

    sign_out(page)
    assert name not in go_back(page, 2, "/accounts/login/")
    assert name not in go_back(page, 1, "/about/")


@pytest.mark.parametrize("cache", ["back-forward"])
def test_back_from_a_position_returns_to_the_same_place_in_the_guide(page):
    page.goto("/guide/#all")
    link = page.locator("a[href*='#position=']").last
    link.evaluate("(link) => link.scrollIntoView({ block: 'center', behavior: 'instant' })")
    place = page.evaluate("scrollY")
    link.click()
    page.locator("#board .tile").first.wait_for()
    assert "back-forward" in go_back(page, 1, "/guide/")
    assert place > 1000
    page.wait_for_function("(place) => Math.abs(scrollY - place) < 2", arg=place)
