from typing import Any

from django.contrib.sessions.management.commands import clearsessions
from django.core.cache import caches

from config.cache import DatabaseCache


class Command(clearsessions.Command):
    help = "Deletes expired sign-ins and rate limits."

    def handle(self, **options: Any) -> None:
        super().handle(**options)
        if isinstance(cache := caches["default"], DatabaseCache):  # Redis expires its own.
            cache.purge()
