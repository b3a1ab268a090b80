from typing import Any

from django.contrib.sessions.management.commands import clearsessions
from django.core.cache import caches

from accounts.signals import clear_expired
from config.cache import DatabaseCache


class Command(clearsessions.Command):
    help = "Deletes expired sign-ins and rate limits, and games deleted over 30 days ago."

    def handle(self, **options: Any) -> None:
        super().handle(**options)
        clear_expired.send(sender=type(self))
        if isinstance(cache := caches["default"], DatabaseCache):  # Redis expires its own.
            cache.purge()
