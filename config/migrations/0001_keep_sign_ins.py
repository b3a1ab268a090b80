"""Each sign-in names its backend, and Django drops one whose backend is no longer listed."""

from functools import partial
from typing import Any

from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations

OURS = "accounts.sessions.Backend"
ALLAUTHS = "allauth.account.auth_backends.AuthenticationBackend"


def rename_backend(old: str, new: str, apps: Any, schema_editor: Any) -> None:
    sessions = apps.get_model("sessions", "Session").objects.using(schema_editor.connection.alias)
    store, renamed = SessionStore(), []
    for session in sessions.iterator():
        data = store.decode(session.session_data)
        if data.get(BACKEND_SESSION_KEY) == old:
            session.session_data = store.encode(data | {BACKEND_SESSION_KEY: new})
            renamed.append(session)
    sessions.bulk_update(renamed, ["session_data"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("sessions", "0001_initial")]
    operations = [
        migrations.RunPython(
            partial(rename_backend, OURS, ALLAUTHS), partial(rename_backend, ALLAUTHS, OURS)
        )
    ]
