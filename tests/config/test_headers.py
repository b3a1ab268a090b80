import re

import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.people import PASSWORD, sign_in, sign_up


@pytest.fixture
def site_url(settings):
    settings.SITE_URL, settings.SITE_HOST = "http://site.test", "site.test"
    settings.ALLOWED_HOSTS = ["localhost", "site.test"]


@pytest.mark.parametrize(
    "host", ["192.168.1.20:8000", "10.1.2.3", "172.16.0.9", "100.64.0.7", "[fd00::1]:8000"]
)
def test_with_no_site_url_a_private_address_is_served(client, host):
    assert client.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["example.org", "8.8.8.8", "10.0.0.1.example.org", "*", "<b>", ""])
def test_any_other_host_is_told_to_set_site_url(client, caplog, host):
    response = client.get("/", headers={"Host": host})
    assert (response.status_code, response["Content-Type"]) == (400, "text/plain; charset=utf-8")
    assert "set SITE_URL" in response.text
    assert "set SITE_URL" in caplog.text


def test_with_a_site_url_a_private_address_is_refused(site_url, client):
    response = client.get("/", headers={"Host": "192.168.1.20"})
    assert (response.status_code, "set SITE_URL" in response.text) == (400, True)


@pytest.mark.parametrize("host", ["localhost:2", "LOCALHOST", "localhost.", "10.0.0.2"])
def test_no_host_opens_a_locked_login(db, host):
    User.objects.create_user("ada", password=PASSWORD)
    for _ in range(5):
        sign_in(Client(), password="wrong", headers={"Host": "localhost"})
    assert "Too many failed" in sign_in(Client(), "ADA", headers={"Host": host}).text


@pytest.mark.parametrize("host", ["site.test:2", "localhost:2"])
def test_mail_names_only_the_site_url(site_url, db, settings, mailoutbox, host):
    settings.SMTP, settings.ACCOUNT_EMAIL_VERIFICATION = True, "mandatory"
    client = Client(headers={"Host": host})
    sign_up(client)
    client.post("/accounts/password/reset/", {"email": "ada@example.com"})
    assert len(mailoutbox) == 2
    for mail in mailoutbox:
        assert set(re.findall(r"\w+://[^/\s]+", mail.body)) == {"http://site.test"}
        assert host not in mail.body


def test_with_a_site_url_forms_still_work_on_loopback(site_url, db):
    User.objects.create_user("ada", password=PASSWORD)
    client = Client(enforce_csrf_checks=True, headers={"Host": "localhost:8000"})
    token = client.get("/accounts/login/").cookies["csrftoken"].value
    headers = {"Origin": "http://localhost:8000", "X-CSRFToken": token}
    assert sign_in(client, headers=headers).url == "/"


def test_a_request_that_skips_a_proxy_is_refused_with_the_cause(db, client, settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 2
    refusal = sign_in(client, headers={"X-Forwarded-For": "192.0.2.1"})
    assert refusal.status_code == 403
    assert "through 1 of the site's 2 proxies" in refusal.text
    assert sign_in(client, headers={"X-Forwarded-For": "192.0.2.1, 192.0.2.2"}).status_code == 200


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("gzip, deflate, br, zstd", "br"),
        ("BR", "br"),
        ("*", "br"),
        ("br;q=0", None),
        ("br;q=0, gzip", "gzip"),
        ("br ; q=0.5, gzip;q=0.9", "gzip"),
        ("br;q=0, *", "gzip"),
        ("gzip;q=0.000", None),
        ("br;q=0.5, identity", None),
        ("brave", None),
        ('br;q=x, ;,="', "br"),
        ("", None),
    ],
)
def test_accept_encoding_is_weighed(client, accepted, encoding):
    response = client.get("/", headers={"Accept-Encoding": accepted})
    assert response.get("Content-Encoding") == encoding


def test_a_members_page_minds_the_weights_too(ada, client):
    assert client.get("/", headers={"Accept-Encoding": "br, gzip"})["Content-Encoding"] == "gzip"
    assert "Content-Encoding" not in client.get("/", headers={"Accept-Encoding": "gzip;q=0"})
