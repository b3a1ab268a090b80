import pytest
from allauth.mfa.models import Authenticator
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.test import Client

from tests.accounts.people import confirm_access, sign_up

KEYS = "/accounts/2fa/webauthn/"


@pytest.fixture
def passkey(ada):
    return Authenticator.objects.create(user=ada, type="webauthn", data={"name": "<b>Phone"})


@pytest.mark.parametrize(
    ("host", "secure", "works"),
    [
        ("localhost:8000", False, True),
        ("site.test", True, True),
        ("site.test", False, False),
        ("127.0.0.1:8000", False, False),
        ("192.168.1.5", True, False),
        ("[::1]:8000", True, False),
    ],
)
def test_they_are_offered_only_where_browsers_allow_them(
    ada, client, settings, host, secure, works
):
    settings.ALLOWED_HOSTS = ["*"]
    confirm_access(client)
    for person, path in [(Client(), "/accounts/login/"), (client, KEYS), (client, f"{KEYS}add/")]:
        page = person.get(path, headers={"Host": host}, secure=secure).text
        assert ("do not work at this address" not in page) is works


def test_a_name_stays_text_and_is_in_the_download(passkey, client):
    confirm_access(client)
    for path in (KEYS, f"{KEYS}keys/{passkey.pk}/remove/"):
        assert "&lt;b&gt;Phone" in client.get(path).text
    account = client.get("/accounts/download/").json()["account"]
    assert (account["passkeys"][0]["name"], account["two_factor"]) == ("<b>Phone", False)


@pytest.mark.parametrize("action", ["edit", "remove"])
def test_only_its_owner_changes_it(passkey, action):
    sign_up(stranger := Client(), "bob")
    confirm_access(stranger)
    assert stranger.post(f"{KEYS}keys/{passkey.pk}/{action}/", {"name": "Mine"}).status_code == 404


def test_turning_two_factor_off_takes_its_codes_and_leaves_the_passkey(ada, passkey, client):
    TOTP.activate(ada, generate_totp_secret())
    RecoveryCodes.activate(ada)
    confirm_access(client)
    client.post("/accounts/2fa/totp/deactivate/")
    assert Authenticator.objects.get() == passkey
