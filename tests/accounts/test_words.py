"""Every word on the account pages passes through gettext."""

import pytest
from django.utils import translation

from accounts.templatetags.accounts import sentence_case
from tests.accounts.people import confirm_access
from tests.pages.test_words import brackets, unmarked  # noqa: F401

FOR_VISITORS = """
    login/ signup/ signup/?correct confirm-email/ confirm-email/used/ inactive/
    password/reset/ password/reset/done/ password/reset/key/1-used/
"""
FOR_ITS_OWNER = "email/ password/change/ delete/ 2fa/ 2fa/webauthn/ 2fa/webauthn/add/"


def assert_marked(client, paths):
    found = {path: unmarked(client.get(path, headers={"Host": "localhost"}).text) for path in paths}
    assert {path: words for path, words in found.items() if words} == {}


@pytest.mark.parametrize("mail", [False, True])
def test_a_visitors_pages(client, stripe, settings, mail):
    settings.SMTP = mail
    assert_marked(client, ["/membership/", *(f"/accounts/{each}" for each in FOR_VISITORS.split())])


def test_a_subscribers_pages(subscription, client):
    confirm_access(client)
    paths = (f"/accounts/{each}" for each in FOR_ITS_OWNER.split())
    assert_marked(client, ["/membership/", "/accounts/", *paths])


def test_only_english_loses_its_capitals():
    assert sentence_case("Change Password") == "Change password"
    with translation.override("de"):
        assert sentence_case("Neues Passwort") == "Neues Passwort"
