import socket
from contextlib import contextmanager

import pytest
from allauth.account.models import EmailAddress
from django.test import Client, override_settings

from accounts.mail import NOT_SENT
from accounts.models import User
from tests.accounts.people import PASSWORD, change_email, mailed_link, sign_in, sign_up, signed_in


@contextmanager
def mail_down(hanging=False):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if hanging:
            server.listen()
        with override_settings(
            EMAIL_BACKEND="django.core.mail.backends.smtp.EmailBackend",
            EMAIL_HOST="127.0.0.1",
            EMAIL_PORT=server.getsockname()[1],
            EMAIL_TIMEOUT=0.05,
        ):
            yield


@pytest.mark.parametrize("hanging", [False, True])
def test_sign_up_says_so_leaves_nothing_and_works_afterwards(smtp, client, mailoutbox, hanging):
    with mail_down(hanging):
        response = sign_up(client)
    assert response.status_code == 503
    assert str(NOT_SENT) in response.text
    assert 'value="ada@example.com"' in response.text
    assert not User.objects.exists()
    sign_up(client)
    client.post(mailed_link(mailoutbox[0].body))
    assert signed_in(client)


def test_a_taken_address_gets_the_same_answer_and_keeps_its_account(ada, smtp):
    with mail_down():
        assert str(NOT_SENT) in sign_up(Client(), "bob", email=ada.email).text
    assert User.objects.get() == ada


@pytest.mark.parametrize("email", ["ada@example.com", "nobody@example.com"])
def test_reset_says_so(ada, smtp, email):
    with mail_down():
        assert str(NOT_SENT) in Client().post("/accounts/password/reset/", {"email": email}).text


def test_an_unverified_account_gets_its_link_at_the_next_sign_in(ada, smtp, mailoutbox):
    client = Client(raise_request_exception=False)
    with mail_down():
        assert "The email was not sent" in sign_in(client).text
    sign_in(client)
    client.post(mailed_link(mailoutbox[0].body))
    assert signed_in(client)


def test_a_password_changes_though_its_notice_cannot_be_sent(ada, smtp, client):
    EmailAddress.objects.update(verified=True)
    form = {"oldpassword": PASSWORD, "password1": "merge-all-4s", "password2": "merge-all-4s"}
    with mail_down():
        assert client.post("/accounts/password/change/", form).status_code == 302
    assert User.objects.get().check_password("merge-all-4s")


@pytest.mark.parametrize("verified", [False, True])
def test_a_change_of_address_says_so_and_changes_nothing(ada, smtp, client, verified):
    EmailAddress.objects.update(verified=verified)
    with mail_down():
        assert str(NOT_SENT) in change_email(client, "new@example.com").text
    assert "that we sent" not in client.get("/accounts/email/").text
    assert User.objects.get().email == EmailAddress.objects.get().email == "ada@example.com"


def test_correcting_an_address_keeps_the_account(ada, smtp):
    with mail_down():
        assert sign_up(Client(), email="right@example.com").status_code == 503
    assert User.objects.get() == ada
