import re
import time

from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value

from accounts.models import User

PASSWORD = "corner-snake-512"


def sign_up(client, username="ada", **fields):
    form = {"username": username, "email": f"{username}@example.com", "password1": PASSWORD}
    return client.post("/accounts/signup/", form | fields)


def sign_in(client, login="ada", password=PASSWORD, **options):
    return client.post("/accounts/login/", {"login": login, "password": password}, **options)


def confirm_access(client):
    assert client.post("/accounts/reauthenticate/", {"password": PASSWORD}).status_code == 302


def change_email(client, address):
    confirm_access(client)
    return client.post("/accounts/email/", {"action_add": "", "email": address})


def signed_in(client):
    return client.get("/accounts/").status_code == 200


def is_member(username="ada"):
    return User.objects.get(username=username).is_member


def mailed_link(text):
    return re.findall(r"http://\S+/accounts/\S+", text)[-1]


def totp_code(secret, steps_ahead=0):
    return format_hotp_value(hotp_value(secret, int(time.time()) // 30 + steps_ahead))
