"""Choosing a language, and playing in it."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.benchmarks.page import BODIES, WATCH
from tests.browser.axe import violations
from tests.browser.coaching import review
from tests.browser.play import PHONE, centre, choose_file, press, start, touch
from tests.browser.test_offline import ACTIVATED
from tests.languages import PREFIXES
from tests.records import position, random_game
from tests.server import QuickSite

# Whatever is wider than the screen, and any control or heading whose words leave its box.
SPILLING = """() => [...document.querySelectorAll("a, button, label, legend, h1, h2, dt, th")]
    .filter((element) => element.checkVisibility() && !element.closest(".unseen"))
    .filter((element) => element.clientWidth && element.scrollWidth > element.clientWidth + 1)
    .map((element) => element.textContent)
    .concat(document.documentElement.scrollWidth > innerWidth ? ["the page"] : [])"""


def numbers(page):
    return page.locator("#squares td").evaluate_all("(all) => all.map((td) => +td.innerText || 0)")


def pick(page, name):
    page.click("[data-opens=settings]")
    page.click("#languages summary")
    page.get_by_role("link", name=name).click()


def test_a_preferred_language_is_offered_once_and_never_forced(new_page, site):
    page = start(new_page(locale="pt-PT"))
    expect(page.locator("#notices a")).to_have_attribute("href", "/pt-br/")
    assert page.url == f"{site.url}/"
    start(page).wait_for_load_state("networkidle")
    expect(page.locator("#notices a")).to_have_count(0)
    assert page.context.cookies() == []


def test_a_choice_keeps_the_game_and_is_remembered_but_never_shared(new_page, site):
    page = start(new_page(locale="de-AT", permissions=["clipboard-read", "clipboard-write"]))
    choose_file(page, position("1024 512 512 .", start_score=12_345))
    expect(page.locator("#score")).to_have_text("12345")
    before = numbers(page)
    page.click("#notices a")
    expect(page.get_by_role("button", name="Neues Spiel")).to_be_visible()
    expect(page.locator("#score")).to_have_text("12345")
    assert numbers(page) == before

    page.click("#open-options")
    page.click("#options [data-command=share]")
    page.click("#share-position")
    link = page.input_value("#share-link")
    assert link.startswith(f"{site.url}/#position=")
    friend = page.context.new_page()
    friend.goto(link, wait_until="commit")
    friend.wait_for_url("**/de/#*")
    expect(friend.locator("#back")).to_be_visible()
    assert numbers(friend) == before

    page.goto("/fr/faq/#undo")
    visited = page.evaluate("history.length")
    pick(page, "English")
    expect(page).to_have_url("/faq/#undo")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert page.evaluate("history.length") == visited
    assert page.context.cookies() == []


def test_in_arabic_the_page_turns_round_and_the_board_does_not(new_page):
    page = start(new_page(**PHONE, locale="ar"), address="/ar/")
    assert centre(page.locator(".logo"))[0] > centre(page.locator("[data-opens=settings]"))[0]
    choose_file(page, position(". 64 . ."))
    tile = page.locator("#board .tile", has_text="64")
    middle = centre(page.locator("#board"))
    assert centre(tile)[0] < middle[0]
    touch(page, (*middle, 100, 0))
    assert (numbers(page)[3], centre(tile)[0] > middle[0]) == (64, True)
    page.click("[data-opens=settings]")
    page.check("[name=pad]")
    page.keyboard.press("Escape")
    left, right = (centre(page.locator(f".pad [data-command={each}]")) for each in "LR")
    assert left[0] < right[0]
    assert violations(page) == []

    review(page, random_game(4, seed=1).as_json(), "/ar/review/")
    expect(page.locator("[type=range]")).to_have_css("direction", "ltr")


@pytest.mark.parametrize(
    "language",
    [pytest.param(each, marks=() if each == "de" else pytest.mark.slow) for each in PREFIXES],
)
def test_long_words_fit_a_small_phone(new_page, language):
    page = new_page(viewport={"width": 320, "height": 568})
    prefix = PREFIXES[language]
    choose_file(start(page, address=f"{prefix}/"), random_game(4, seed=1).as_json())
    expect(page.get_by_role("alertdialog")).to_be_visible()
    found = {"over": page.evaluate(SPILLING)}
    page.click("[data-opens=settings]")
    page.click("#languages summary")
    found["menu"] = page.evaluate(SPILLING)
    page.keyboard.press("Escape")
    page.click("#open-options")
    found["options"] = page.evaluate(SPILLING)
    page.click("#options [data-command=review]")
    page.locator("#habits li").first.wait_for()
    found["review"] = page.evaluate(SPILLING)
    paths = ["daily/", "games/", "learn/", "learn/#lesson=corner", "setup/", "guide/", "faq/"]
    for path in (*paths, "privacy/", "membership/", "accounts/signup/"):
        page.goto(f"{prefix}/{path}", wait_until="networkidle")
        found[path] = page.evaluate(SPILLING)
    assert {path: words for path, words in found.items() if words} == {}


def test_each_first_load_is_within_a_tenth_of_the_english(new_page):
    """Only the page itself differs between languages."""
    page = new_page()
    page.add_init_script(WATCH)
    english, *assets = start(page).evaluate(BODIES)
    fetch = """async (address) => {
        await (await fetch(address)).text();
        return performance.getEntriesByName(origin + address, "resource")[0].encodedBodySize;
    }"""
    sizes = {code: page.evaluate(fetch, f"{prefix}/") for code, prefix in PREFIXES.items()}
    assert sizes["en"] == english
    assert max(sizes.values()) + sum(assets) <= 1.1 * (english + sum(assets)), sizes


def test_offline_an_address_with_no_language_leads_to_the_one_at_hand(
    new_page, prepared_data, tmp_path
):
    site = QuickSite(shutil.copytree(prepared_data, tmp_path / "data"))
    page = new_page(base_url=site.url, service_workers="allow", locale="ja")
    with site:
        start(page, address="/ja/").wait_for_function(ACTIVATED)
    press(start(page, address="/#position=1100000000000000"), "L")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.locator("#score")).to_have_text("4")
    page.keyboard.press("h")
    expect(page.locator("#advice")).to_contain_text("。")
