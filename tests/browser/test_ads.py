import json
import shutil

import pytest
from playwright.sync_api import expect

from tests import records
from tests.browser.accounts import sign_in, sign_out, sign_up, star
from tests.browser.axe import violations
from tests.browser.play import press
from tests.browser.test_daily import STUCK, arrive
from tests.server import QuickSite, wait_for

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
CONSENT = """
const waiting = window.googlefc?.callbackQueue ?? [];
window.googlefc = {
  callbackQueue: { push: (callback) => callback() },
  showRevocationMessage: () => document.body.append("Do you consent?"),
};
waiting.forEach((callback) => callback());
"""


def script(body):
    headers = {"Access-Control-Allow-Origin": "*"}
    return lambda route: route.fulfill(body=body, content_type="text/javascript", headers=headers)


ANSWERS = {
    "answered": script(STAND_IN),
    "unfilled": script("document.querySelector('ins').dataset.adStatus = 'unfilled'"),
    "blocked": lambda route: route.abort(),
}
PHONES = [(320, 568), (568, 320), (390, 844), (768, 1024)]
DESKS = [(1248, 900), (1366, 650), (1366, 768), (1600, 900), (1712, 1000), (1920, 690)]
CLEARANCE = """() => {
  const ad = document.querySelector("[data-ad]").getBoundingClientRect();
  const gap = ({ left, right, top, bottom }) =>
    Math.max(left - ad.right, ad.left - right, top - ad.bottom, ad.top - bottom);
  const parts = [...document.querySelectorAll(":is(header, main) :is(.board, a, button, input)")];
  const shown = parts.map((part) => part.getBoundingClientRect()).filter((box) => box.width);
  return Math.min(...shown.map(gap));
}"""


@pytest.fixture(scope="module")
def house_ad_site(prepared_data, tmp_path_factory):
    folder = shutil.copytree(prepared_data, tmp_path_factory.mktemp("site") / "data")
    QuickSite(folder).manage("loaddata", "sample_ads")
    with QuickSite(folder, WORKERS="1") as site:
        yield site


@pytest.fixture(scope="module")
def adsense_site(prepared_data, tmp_path_factory):
    folder = shutil.copytree(prepared_data, tmp_path_factory.mktemp("site") / "data")
    unit = folder / "unit.json"
    unit.write_text(json.dumps([{"model": "pages.adsenseunit", "fields": UNIT}]))
    QuickSite(folder).manage("loaddata", str(unit))
    with QuickSite(folder, WORKERS="1") as site:
        yield site


@pytest.fixture
def open_with_adsense(new_page, adsense_site, held):
    """Nothing leaves the machine: every outside request gets the given answer, or is held."""

    def open_page(path, answer=None, **options):
        page = new_page(base_url=adsense_site.url, **options)
        answer = answer or (lambda route: held.append(route))
        page.context.route(lambda url: not url.startswith(adsense_site.url), answer)
        with page.expect_request(LIBRARY):
            page.goto(path)
        return page

    return open_page


def assert_clear_of_the_game(page):
    for width, height in PHONES + DESKS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(CLEARANCE) >= 150, (width, height)
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_house_ad_is_labelled_and_keeps_clear_of_the_game(new_page, house_ad_site):
    page = new_page(base_url=house_ad_site.url)
    page.goto("/")
    ad = page.get_by_role("complementary", name="Advertisement")
    expect(ad).to_contain_text("Your message could be here")
    expect(page.locator("#board .tile")).to_have_count(2)
    expect(ad).to_be_in_viewport(ratio=1)
    assert violations(page) == []
    page.set_viewport_size({"width": 1366, "height": 650})  # A laptop, less its toolbars.
    expect(ad).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 390, "height": 844})
    expect(ad).not_to_be_in_viewport()

    page.locator("#import-file").set_input_files(records.FOLDER / "win-3x3.json")
    expect(page.locator("#summit")).to_be_visible()
    assert_clear_of_the_game(page)
    page.click("#open-options")
    page.locator("#options").get_by_role("button", name="Review").click()
    expect(page.locator("#review .tile").first).to_be_visible()
    assert_clear_of_the_game(page)
    page.goto("/games/")
    expect(page.locator("#games > li").first).to_be_visible()
    assert_clear_of_the_game(page)


def test_a_member_sees_no_ad_and_keeps_the_same_game_throughout(new_page, house_ad_site):
    page = new_page(base_url=house_ad_site.url)
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    ad, squares = page.locator("[data-ad]"), page.get_by_role("table", name="Board").locator("td")
    page.goto("/")
    expect(ad).to_be_visible()
    expect(squares).to_have_count(16)
    while page.locator("#score").inner_text() == "0":
        for key in ("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"):
            page.keyboard.press(key)
    board, score = squares.all_text_contents(), page.locator("#score").inner_text()
    assert page.context.cookies() == []

    def expect_the_game(member):
        expect(squares).to_have_text(board)
        expect(page.locator("#score")).to_have_text(score)
        expect(star(page)).to_have_count(int(member))
        expect(ad).to_have_count(int(not member))

    page.get_by_role("link", name="Sign in").click()
    page.get_by_role("link", name="Create an account").click()
    sign_up(page, "ada")
    expect_the_game(member=True)
    with page.expect_navigation():
        page.evaluate("history.go(-3)")
    expect_the_game(member=True)
    page.reload()
    expect_the_game(member=True)
    page.get_by_role("contentinfo").get_by_role("link", name="Guide").click()
    page.wait_for_url("/guide/")
    expect(star(page)).to_be_visible()
    expect(ad).to_have_count(0)
    sign_out(page)
    expect(ad).to_be_visible()
    expect(star(page)).to_have_count(0)
    expect(page.locator("#moves")).to_have_text("0 moves")
    page.goto("/accounts/login/")
    sign_in(page, "ada")
    expect_the_game(member=True)
    assert [url for url in requested if not url.startswith(house_ad_site.url)] == []


@pytest.mark.parametrize("answer", ["answered", "blocked", "hanging"])
def test_the_game_plays_whatever_becomes_of_googles_script(open_with_adsense, answer):
    page = open_with_adsense("/#position=1100000000000000", ANSWERS.get(answer))
    expect(page.get_by_role("button", name="Back to my game")).to_be_visible()
    expect(page.locator("[data-ad] iframe")).to_have_count(int(answer == "answered"))
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#score")).to_have_text("4")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#score")).to_have_text("0")


def test_adsense_stays_in_the_space_reserved_for_it(open_with_adsense, held):
    page = open_with_adsense("/")
    expect(page.locator("#board .tile")).to_have_count(2)
    footer = page.locator("footer").bounding_box()
    ANSWERS["answered"](*held)
    expect(page.locator("[data-ad] iframe")).to_be_attached()
    assert page.locator("footer").bounding_box() == footer
    page.locator("#board").click(trial=True)
    assert_clear_of_the_game(page)


@pytest.mark.parametrize(("answer", "width"), [("blocked", 390), ("unfilled", 1366)])
def test_an_empty_slot_closes_and_the_game_stays_put(open_with_adsense, held, answer, width):
    page = open_with_adsense("/", viewport={"width": width, "height": 768})
    expect(page.locator("[data-ad]")).to_be_visible()
    board = page.locator("#board").bounding_box()
    ANSWERS[answer](*held)
    expect(page.locator("[data-ad]")).to_be_hidden()
    assert page.locator("#board").bounding_box() == board


@pytest.mark.slow
def test_the_daily_asks_for_its_ad_only_with_its_result(new_page, adsense_site, held):
    page = new_page(base_url=adsense_site.url, timezone_id="UTC")
    page.context.route(lambda url: not url.startswith(adsense_site.url), lambda r: held.append(r))
    page.goto("/daily/")
    press(arrive(page), STUCK[:-1])
    expect(page.locator("[data-ad]")).to_be_hidden()
    assert held == []
    with page.expect_request(LIBRARY):
        press(page, STUCK[-1:])
    expect(page.locator("[data-ad]")).to_be_in_viewport(ratio=1)
    assert_clear_of_the_game(page)


@pytest.mark.parametrize(
    ("path", "ready", "field"),
    [("/games/", "#statistics", "#restore-file"), ("/review/", "#choose", "#file")],
)
def test_an_empty_page_asks_for_no_ad_until_it_has_a_game(
    new_page, adsense_site, held, path, ready, field
):
    page = new_page(base_url=adsense_site.url)
    page.context.route(lambda url: not url.startswith(adsense_site.url), lambda r: held.append(r))
    page.goto(path, wait_until="networkidle")
    expect(page.locator(ready)).to_be_attached()
    expect(page.locator("[data-ad]")).to_be_hidden()
    assert held == []
    with page.expect_request(LIBRARY):
        page.locator(field).set_input_files(records.FOLDER / "win-3x3.json")
    expect(page.locator("[data-ad]")).to_be_visible()
    size = page.locator("ins").evaluate("(unit) => [unit.style.width, unit.style.height]")
    assert size == ["300px", "250px"]


def test_privacy_choices_reopen_googles_message_from_any_page(open_with_adsense):
    page = open_with_adsense("/", script(CONSENT))
    link, body = page.get_by_role("link", name="Privacy choices"), page.locator("body")
    wait_for(lambda: page.evaluate("'googlefc' in window"))
    link.click()
    expect(body).to_contain_text("Do you consent?")
    expect(page).to_have_url("/")

    page.goto("/faq/")
    link.click()
    expect(body).to_contain_text("Do you consent?")


def test_workers_start_beside_adsense_even_while_it_hangs(open_with_adsense):
    page = open_with_adsense("/", service_workers="allow")
    with page.expect_worker() as started:
        page.evaluate("void new Worker(document.documentElement.dataset.engine, {type: 'module'})")
    assert started.value.evaluate("typeof postMessage") == "function"
    wait_for(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
