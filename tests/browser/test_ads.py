import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.server import Site, wait_for

LIBRARY = (
    "https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js?client=ca-pub-1234567890123456"
)
UNIT = {"active": True, "publisher": "pub-1234567890123456", "slot": "42"}
# Needs what Google's script needs (eval, inline styles, a frame), and tries to cover the page.
STAND_IN = """
for (const request of eval("adsbygoogle")) {
  document.querySelector("ins.adsbygoogle").innerHTML = `<div style="height:900px"></div>
    <iframe title="Ad" srcdoc="Buy tea" style="position:fixed;inset:0;width:100vw;height:100vh">`;
}
"""
ANSWERS = {
    "answered": lambda route: route.fulfill(
        body=STAND_IN, content_type="text/javascript", headers={"Access-Control-Allow-Origin": "*"}
    ),
    "blocked": lambda route: route.abort(),
    "hanging": lambda route: None,
}
WINDOWS = [(320, 568), (568, 320), (390, 844), (768, 1024), (1366, 650), (2560, 1440)]
CLEARANCE = """() => {
  const ad = document.querySelector("[data-ad]").getBoundingClientRect();
  const gap = ({ left, right, top, bottom }) =>
    Math.max(left - ad.right, ad.left - right, top - ad.bottom, ad.top - bottom);
  const parts = [...document.querySelectorAll("#board, main button")];
  return Math.min(...parts.map((part) => gap(part.getBoundingClientRect())));
}"""


@pytest.fixture(scope="module")
def adsense_site(prepared_data, tmp_path_factory):
    folder = shutil.copytree(prepared_data, tmp_path_factory.mktemp("site") / "data")
    unit = folder / "unit.json"
    unit.write_text(json.dumps([{"model": "pages.adsenseunit", "fields": UNIT}]))
    Site(folder).manage("loaddata", str(unit))
    with Site(folder, WORKERS="1") as site:
        yield site


def visit(page, path):
    """Opens a page with an ad. A worker on a busy machine may serve its first page without one."""
    for _ in range(20):
        if "data-ad" in page.request.get(path).text():
            break
    page.goto(path)


@pytest.fixture
def open_with_adsense(new_page, adsense_site):
    """Nothing leaves the machine: every outside request gets the given answer."""

    def open_page(path, answer, **options):
        page = new_page(base_url=adsense_site.url, **options)
        page.context.route(lambda url: not url.startswith(adsense_site.url), answer)
        with page.expect_request(LIBRARY):
            visit(page, path)
        return page

    return open_page


def assert_clear_of_the_game(page):
    expect(page.locator("#board .tile").first).to_be_visible()
    for width, height in WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(CLEARANCE) >= 150, (width, height)
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_house_ad_is_labelled_and_keeps_clear_of_the_game(new_page, start_site):
    site = start_site(WORKERS="1")
    site.manage("loaddata", "sample_ads")
    page = new_page(base_url=site.url)
    visit(page, "/")
    ad = page.get_by_role("complementary", name="Advertisement")
    expect(ad).to_contain_text("Your message could be here")
    assert violations(page) == []
    assert_clear_of_the_game(page)


@pytest.mark.parametrize("answer", ANSWERS)
def test_the_game_plays_whatever_becomes_of_googles_script(open_with_adsense, answer):
    page = open_with_adsense("/#position=1100000000000000", ANSWERS[answer])
    expect(page.get_by_role("button", name="Back to my game")).to_be_visible()
    expect(page.locator("[data-ad] iframe")).to_have_count(int(answer == "answered"))
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#score")).to_have_text("4")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#score")).to_have_text("0")


def test_adsense_stays_in_the_space_reserved_for_it(open_with_adsense):
    waiting = []
    page = open_with_adsense("/", lambda route: waiting.append(route))
    expect(page.locator("#board .tile")).to_have_count(2)
    footer = page.locator("footer").bounding_box()
    ANSWERS["answered"](*waiting)
    expect(page.locator("[data-ad] iframe")).to_be_attached()
    assert page.locator("footer").bounding_box() == footer
    page.locator("#board").click(trial=True)
    assert_clear_of_the_game(page)


def test_workers_start_beside_adsense_even_while_it_hangs(open_with_adsense):
    page = open_with_adsense("/", ANSWERS["hanging"], service_workers="allow")
    with page.expect_worker() as started:
        page.evaluate("void new Worker(document.documentElement.dataset.engine, {type: 'module'})")
    assert started.value.evaluate("typeof postMessage") == "function"
    wait_for(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
