from typing import Any

from django.contrib.sessions.management.commands import clearsessions
from django.core.cache import caches

from config.cache import DatabaseCache
from game.sync.room import purge_all_expired


class Command(clearsessions.Command):
    help = "Deletes expired sign-ins and rate limits, and games deleted over 30 days ago."

    def handle(self, **options: Any) -> None:
        super().handle(**options)
        purge_all_expired()
        if isinstance(cache := caches["default"], DatabaseCache):  # Redis expires its own.
            cache.purge()
