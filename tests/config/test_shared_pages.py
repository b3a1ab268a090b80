import gzip
from datetime import timedelta

import brotli
import pytest
from django.contrib.sessions.models import Session
from django.template.loader import render_to_string
from django.test import Client
from django.utils import timezone

from accounts.models import User
from config import recent
from config import settings as real_settings
from config.members import template_of
from config.visitors import OPEN_PATHS
from pages.inventory import REFRESH_SECONDS
from pages.models import AdSenseUnit

each_page = pytest.mark.parametrize("path", sorted(OPEN_PATHS))


@pytest.fixture(autouse=True)
def clock(settings, monkeypatch, ads):
    settings.PAGE_SECONDS = real_settings.PAGE_SECONDS
    now = [0]
    monkeypatch.setattr(recent, "monotonic", lambda: now[0])
    return now


@each_page
def test_a_visitors_page_needs_no_database_and_suits_a_cdn(client, path):
    first, second = client.get(f"{path}?from=elsewhere"), client.get(path)
    assert first.content == second.content == Client().get(path).content
    assert not second.templates
    assert not second.cookies
    assert second["Cache-Control"] == "public, max-age=0, s-maxage=10"
    assert second["Vary"] == "Cookie, Accept-Encoding"
    assert "default-src 'self'" in second["Content-Security-Policy"]
    unchanged = client.get(path, headers={"If-None-Match": first["ETag"]})
    assert (unchanged.status_code, unchanged.content) == (304, b"")


@pytest.mark.parametrize(("accepted", "codec"), [("gzip, br", brotli), ("gzip", gzip)])
def test_it_is_compressed(client, accepted, codec):
    response = client.get("/", headers={"Accept-Encoding": accepted})
    assert int(response["Content-Length"]) == len(response.content)
    assert codec.decompress(response.content) == client.get("/").content


def test_a_change_of_ads_shows_within_ten_seconds(client, ads, clock):
    before = client.get("/")
    ads.clear()
    clock[0] += 10 - REFRESH_SECONDS
    after = client.get("/", headers={"If-None-Match": before["ETag"]})
    assert "data-ad" in before.text
    assert (after.status_code, "data-ad" in after.text) == (200, False)


def test_a_page_with_a_nonce_is_never_shared(client, ads):
    ads.append(AdSenseUnit(active=True, publisher="pub-1234567890123456", slot="42"))
    first, second = client.get("/"), client.get("/")
    assert first["Content-Security-Policy"] != second["Content-Security-Policy"]
    assert second["Cache-Control"] == "private"


def test_signing_in_and_out_never_crosses_pages(db, client):
    visitors = client.get("/")
    client.force_login(User.objects.create_user("ada"))
    members = client.get("/", headers={"If-None-Match": visitors["ETag"]})
    assert "member-star" in members.text
    assert members["Cache-Control"] == "private, no-store"
    client.cookies.clear()
    assert client.get("/").content == visitors.content


def test_hosts_are_kept_apart_and_cannot_fill_memory(client, rf):
    assert client.get("/", headers={"Host": "localhost"}).status_code == 200
    assert client.get("/", headers={"Host": "example.org"}).status_code == 400
    kept = recent.Recent()
    for port in range(10 * recent.MOST_PAGES):
        kept.keep(rf.get("/", headers={"Host": f"localhost:{port}"}), "page")
    assert len(kept.pages) <= recent.MOST_PAGES


@pytest.mark.parametrize("path", sorted(OPEN_PATHS - {"/membership/"}))
def test_each_member_gets_what_rendering_for_them_alone_gives(ada, client, path):
    client.get(f"{path}?from=elsewhere")
    client.force_login(User.objects.create_user("bob", "bob@example.com"))
    response = client.get(path)
    assert not response.templates
    template = template_of(response.resolver_match.func)
    assert response.text == render_to_string(template, request=response.wsgi_request)


@pytest.mark.parametrize("accounts", [10, pytest.param(100_000, marks=pytest.mark.slow)])
def test_a_members_page_takes_two_queries_by_key(ada, client, django_assert_num_queries, accounts):
    User.objects.bulk_create(User(username=f"other-{number}") for number in range(accounts - 1))
    with django_assert_num_queries(2) as captured:
        assert "member-star" in client.get("/").text
    keys = [query["sql"].split(" WHERE ")[1].split()[0] for query in captured]
    assert keys == [Session._meta.pk.column, User._meta.pk.column]


@pytest.mark.parametrize(
    "end",
    [
        lambda: User.objects.update(grant="revoked"),
        lambda: User.objects.update(is_active=False),
        lambda: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        lambda: Session.objects.all().delete(),
    ],
    ids=["revoked", "inactive", "expired", "signed-out"],
)
def test_the_star_goes_at_once(ada, client, end):
    assert "member-star" in client.get("/").text
    end()
    assert "member-star" not in client.get("/").text
