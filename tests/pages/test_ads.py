import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.management import call_command
from django.template.loader import render_to_string
from django.test import Client
from django.utils.encoding import iri_to_uri

from accounts.models import User
from pages.models import AdSenseUnit, HouseAd, Placement
from tests.pages.markup import parse, text

PLACES = {
    "play": "/",
    "guide": "/guide/",
    "games": "/games/",
    "review": "/review/",
    "learn": "/learn/",
    "daily": "/daily/",
}
AD_PAGES = [*PLACES.values(), "/5x5/"]
NOON = datetime(2030, 6, 15, 12, tzinfo=UTC)


def ads_on(client, path):
    return [text(ad) for ad in parse(client.get(path).text).findall(".//aside[@data-ad]")]


def assert_free_of_ads(response):
    for trace in ("data-ad", "promo", "built/ads", "googlesyndication", "nonce"):
        assert trace not in response.text
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]


@pytest.mark.parametrize("path", AD_PAGES)
def test_ads_are_off_until_switched_on(client, path):
    HouseAd.objects.create(headline="Draft", link="https://example.com/")
    AdSenseUnit.objects.create(publisher="pub-1234567890123456", slot="1")
    assert_free_of_ads(client.get(path))
    assert client.get("/ads.txt").status_code == 404


@pytest.mark.parametrize("path", AD_PAGES)
def test_the_sample_shows_one_labelled_ad_and_sets_no_cookie(client, path):
    call_command("loaddata", "sample_ads", verbosity=0)
    [ad] = ads_on(client, path)
    assert ad.startswith("Advertisement")
    assert not client.cookies
    assert "unsafe" not in client.get(path)["Content-Security-Policy"]


def test_loading_the_sample_twice_neither_doubles_it_nor_replaces_an_ad(house_ad):
    call_command("loaddata", "sample_ads", verbosity=0)
    call_command("loaddata", "sample_ads", verbosity=0)
    headlines = [ad.headline for ad in HouseAd.objects.order_by("pk")]
    assert headlines == ["Fine teas", "Your message could be here"]


@pytest.mark.parametrize("placement", Placement.values)
def test_an_ad_keeps_to_its_placement(client, house_ad, placement):
    HouseAd.objects.update(placement=placement)
    expected = {"all": list(PLACES), "both": ["play", "guide"]}.get(placement, [placement])
    for place, path in PLACES.items():
        assert len(ads_on(client, path)) == (place in expected), path


@pytest.mark.parametrize(("day", "count"), [(14, 0), (15, 1), (16, 1), (17, 0)])
def test_an_ad_runs_from_its_first_day_to_its_last(client, house_ad, monkeypatch, day, count):
    HouseAd.objects.update(starts=date(2030, 6, 15), ends=date(2030, 6, 16))
    monkeypatch.setattr("django.utils.timezone.now", lambda: NOON.replace(day=day))
    assert len(ads_on(client, "/")) == count


def test_house_ads_take_turns_by_the_minute(client, house_ad, monkeypatch):
    HouseAd.objects.create(active=True, headline="Good coffee", link="https://example.com/")
    shown = []
    for seconds in (0, 59, 60):
        now = NOON + timedelta(seconds=seconds)
        monkeypatch.setattr("django.utils.timezone.now", lambda now=now: now)
        shown += ads_on(client, "/")
    assert shown[0] == shown[1] != shown[2]


def test_an_ads_text_stays_text(client, house_ad):
    words = '<script>alert("&")</script>'
    link = 'https://example.com/?a="><b>&c'
    HouseAd.objects.update(headline=words, text=words, link=link)
    ad = parse(client.get("/").text).find(".//aside[@data-ad]")
    assert text(ad).count(words) == 2
    assert client.get(ad.find(".//a").get("href")).url == iri_to_uri(link)


@pytest.mark.parametrize("kind", ["house_ad", "adsense"])
def test_members_see_no_ad_but_other_accounts_do(client, request, kind):
    request.getfixturevalue(kind)
    client.force_login(User.objects.create_user("member"))
    for path in (*AD_PAGES, "/privacy-choices/"):
        assert_free_of_ads(client.get(path))
        assert 'id="privacy-choices"' not in client.get(path).text
    client.force_login(User.objects.create_user("lapsed", grant="revoked"))
    assert [len(ads_on(client, path)) for path in AD_PAGES] == [1] * len(AD_PAGES)


@pytest.mark.parametrize("path", ["/accounts/login/", "/accounts/signup/", "/faq/", "/missing/"])
def test_other_pages_carry_no_ad(client, house_ad, adsense, path):
    assert_free_of_ads(client.get(path))


def test_an_error_at_an_ad_pages_address_carries_no_ad(adsense):
    response = Client(enforce_csrf_checks=True).post("/guide/")
    assert response.status_code == 403
    assert_free_of_ads(response)


def test_the_offline_guide_has_no_ad(house_ad):
    page = parse(render_to_string("pages/guide.html", {"offline": True}))
    assert page.findall(".//figure")
    assert page.find(".//aside") is None


@pytest.mark.parametrize("path", AD_PAGES)
def test_an_adsense_page_has_a_fresh_nonce_on_every_script(client, house_ad, adsense, path):
    response = client.get(path)
    page = parse(response.text)
    unit = page.find(".//aside[@data-ad]//ins")
    assert unit.get("data-ad-client") == "ca-pub-1234567890123456"
    assert unit.get("data-ad-slot") == "42"

    scripts = [each for each in page.iter("script") if not each.get("type", "").endswith("json")]
    scripts += page.findall(".//link[@rel='modulepreload']")
    [nonce] = {script.get("nonce") for script in scripts}
    policy = response["Content-Security-Policy"]
    assert f"script-src 'nonce-{nonce}' 'strict-dynamic'" in policy
    sources = set(re.findall(r"(\w+)-src", policy))
    assert sources == {"script", "worker", "object"}
    for kept in ("object-src", "base-uri", "frame-ancestors"):
        assert f"{kept} 'none'" in policy
    assert "private" in response["Cache-Control"]
    assert nonce not in client.get(path).text


def test_ads_txt_names_each_account_once(client, adsense):
    AdSenseUnit.objects.create(active=True, publisher="ca-pub-1234567890123456", slot="43")
    response = client.get("/ads.txt")
    assert response.text == "google.com, pub-1234567890123456, DIRECT, f08c47fec0942fa0\n"
    assert response["Content-Type"].startswith("text/plain")


@pytest.mark.parametrize("path", ["/", "/faq/", "/accounts/login/"])
def test_privacy_choices_are_offered_while_adsense_is_on(client, house_ad, request, path):
    assert "Privacy choices" not in client.get(path).text
    request.getfixturevalue("adsense")
    link = parse(client.get(path).text).find(".//footer/a[@id='privacy-choices']")
    choices = client.get(link.get("href"))
    assert "googlesyndication" in choices.text
    assert "<ins" not in choices.text
    assert "private" in choices["Cache-Control"]
