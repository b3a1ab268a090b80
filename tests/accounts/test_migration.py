"""What the first release's faults left in its database, opened by today's code."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import make_password
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

from accounts.models import User
from tests.accounts.people import PASSWORD, change_email, sign_in, sign_up, signed_in

FIRST = ("accounts", "0001_initial")


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_pairs_edited_addresses_and_the_admins_log():
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    model = executor.migrate([FIRST]).apps.get_model
    for name, email, in_allauth, password in [
        ("ada", "same@example.com", "same@example.com", "adas-own-2048"),
        ("twin", "same@example.com", "same@example.com", PASSWORD),
        ("bob", "old@example.com", "edited@example.com", PASSWORD),
    ]:
        user = model("accounts.User").objects.create(
            username=name, email=email, password=make_password(password)
        )
        model("account.EmailAddress").objects.create(user=user, email=in_allauth, primary=True)
    users = model("contenttypes.ContentType").objects.get(model="user")
    for pk, name in [(user.pk, "bob"), (user.pk + 1, "gone")]:
        model("admin.LogEntry").objects.create(
            user=user, content_type=users, object_id=pk, object_repr=name, action_flag=2
        )

    MigrationExecutor(connection).migrate(latest)

    assert {entry.object_repr for entry in LogEntry.objects.all()} == {"bob", "Deleted account"}
    sign_in(old := Client(), "old@example.com")
    assert not signed_in(old)
    for name, password in [("ada", "adas-own-2048"), ("twin", PASSWORD)]:
        sign_in(client := Client(), "same@example.com", password)
        account = client.get("/accounts/download/").json()["account"]
        assert (account["username"], account["email"]) == (name, "same@example.com")
    assert "already registered" in sign_up(Client(), "third", email="same@example.com").text
    change_email(client, "twin@example.com")
    assert User.objects.get(username="twin").email == "twin@example.com"
