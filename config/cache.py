"""Django's cache in a table, which would keep expired rows and hide a write that failed."""

from secrets import token_hex
from typing import Any

from django.contrib.sessions.models import Session
from django.core.cache.backends import db
from django.db import DatabaseError, OperationalError, connection
from django.utils import timezone


def try_writing() -> None:
    """A database that is full or read-only still answers reads."""
    try:
        Session.objects.create(session_key=token_hex(16), expire_date=timezone.now()).delete()
    except DatabaseError as error:
        raise OperationalError(f"A write failed: {error}") from error


class DatabaseCache(db.DatabaseCache):
    def add(self, *args: Any, **kwargs: Any) -> bool:
        """Each rate limit begins with this, and takes False for "too many attempts"."""
        self.purge()
        added = super().add(*args, **kwargs)
        if not added:
            try_writing()
        return added

    def purge(self) -> None:
        """The keys of rate limits hold visitors' addresses."""
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute("DELETE FROM cache WHERE expires < %s", [now])
