"""What holds for every public page."""

import json
from urllib.parse import urldefrag, urljoin
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse

from game.engine.rules import GOALS, SIZES
from pages.seo import PUBLIC
from tests.languages import PREFIXES
from tests.pages.markup import parse, text

PUBLIC_PATHS = [reverse(name) for name in PUBLIC]


@pytest.fixture
def pages(client):
    return {path: parse(client.get(path).text) for path in (*PUBLIC_PATHS, "/games/")}


def test_each_page_has_one_heading_and_its_own_title_and_description(pages):
    for path, page in pages.items():
        assert len(page.findall(".//h1")) == 1, path
    titles = {text(page.find(".//title")) for page in pages.values()}
    descriptions = {
        page.find(".//meta[@name='description']").get("content") for page in pages.values()
    }
    assert len(titles) == len(descriptions) == len(pages)
    assert all(50 <= len(description) <= 160 for description in descriptions)


def test_no_internal_link_or_anchor_is_broken(client, pages):
    links = {
        urljoin(path, link.get("href"))
        for path, page in pages.items()
        for link in page.iterfind(".//a[@href]")
    }
    assert "/guide/#corner" in links
    for target, anchor in (urldefrag(link) for link in links if link.startswith("/")):
        if target not in pages:
            assert client.get(target, follow=True).status_code == 200, target
        elif anchor and "=" not in anchor:
            assert len(pages[target].findall(f".//*[@id='{anchor}']")) == 1, (target, anchor)


@pytest.mark.parametrize("site_url", ["", "https://2048z.example"])
def test_pages_sitemap_and_robots_agree_on_the_sites_address(client, settings, site_url):
    settings.SITE_URL = site_url
    origin = site_url or "http://testserver"
    sitemap = ElementTree.fromstring(client.get("/sitemap.xml").content)
    expected = [origin + prefix + path for path in PUBLIC_PATHS for prefix in PREFIXES.values()]
    assert [loc.text for loc in sitemap.iterfind(".//{*}loc")] == expected
    assert f"Sitemap: {origin}/sitemap.xml\n" in client.get("/robots.txt").text

    page = parse(client.get("/faq/?from=elsewhere").text)
    assert page.find(".//link[@rel='canonical']").get("href") == f"{origin}/faq/"
    image = page.find(".//meta[@property='og:image']").get("content")
    assert finders.find(image.removeprefix(f"{origin}/static/"))


@pytest.mark.parametrize(
    ("path", "name"), [("/", "site"), ("/daily/", "daily"), ("/duel/", "duel")]
)
def test_a_link_has_a_preview(client, path, name):
    page = parse(client.get(path).text)
    preview = {meta.get("property"): meta.get("content") for meta in page.iterfind(".//meta")}
    assert preview["og:title"] == text(page.find(".//title"))
    assert preview["og:description"]
    assert preview["og:image"].endswith(f"/previews/{name}.png")
    assert finders.find(f"site/previews/{name}.png")


def test_each_size_has_a_public_page_that_the_play_page_links_to(pages):
    for size in SIZES:
        path = f"/{size}x{size}/"
        assert pages["/"].find(f".//a[@href='{path}']") is not None
        for part in ("title", "h1"):
            assert f"{size}×{size}" in text(pages[path].find(f".//{part}"))
        assert f"up to {GOALS[size]} to win" in text(pages[path])


@pytest.mark.parametrize("path", ["/", "/3x3/"])
def test_the_game_is_described_to_search_engines(client, path):
    script = parse(client.get(path).text).find(".//script[@type='application/ld+json']")
    game = json.loads(text(script))
    assert "VideoGame" in game["@type"]
    assert (game["url"], game["offers"]["price"]) == (f"http://testserver{path}", 0)


def test_the_favicon_answers_at_its_old_address(client):
    assert finders.find(client.get("/favicon.ico").url.removeprefix("/static/"))


@pytest.mark.parametrize(
    ("method", "path", "status", "heading"),
    [
        pytest.param("get", "/accounts/login/?" + "a&" * 1001, 400, "Bad request", id="too long"),
        ("post", "/accounts/login/", 403, "That form has expired"),
        ("get", "/missing/", 404, "Page not found"),
    ],
)
def test_errors_are_answered_in_the_sites_look(method, path, status, heading):
    response = Client(enforce_csrf_checks=True).generic(method, path)
    page = parse(response.text)
    assert (response.status_code, text(page.find(".//h1"))) == (status, heading)
    assert page.find(".//header[@class='masthead']") is not None
    assert page.find(".//link[@rel='canonical']") is None


@pytest.mark.parametrize("status", ["403", "429", "500"])
def test_error_pages_need_no_request_or_database(django_assert_num_queries, status):
    with django_assert_num_queries(0):
        page = parse(render_to_string(f"{status}.html"))
    assert text(page.find(".//div[@class='error-code']")) == status


def third_parties(client):
    page = parse(client.get("/privacy/").text)
    return [text(term) for term in page.iterfind(".//article//dt")]


def test_privacy_lists_only_the_third_parties_that_are_on(client, settings, request):
    assert third_parties(client) == []
    settings.SMTP = True
    assert third_parties(client) == ["Our mail service"]
    settings.SMTP, settings.PAYMENTS = False, True
    assert third_parties(client) == ["Stripe"]
    request.getfixturevalue("adsense")
    assert third_parties(client) == ["Google AdSense", "Stripe"]


def test_money_is_mentioned_only_where_payments_are_on(client, settings, pages):
    for page in pages.values():
        assert not any(word in text(page) for word in ("Stripe", "subscri", "paid"))
    settings.PAYMENTS = True
    assert "paid subscription" in client.get("/faq/").text
