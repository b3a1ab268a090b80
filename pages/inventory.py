"""The ads that are switched on, kept in each process so that a page costs no query."""

import logging
from threading import Lock, Thread
from time import monotonic

from django.db import connection

from pages.models import Ad, AdSenseUnit, HouseAd

REFRESH_SECONDS = 5
PATIENCE_SECONDS = 0.5

logger = logging.getLogger(__name__)


def switched_on() -> list[Ad]:
    units = AdSenseUnit.objects.filter(active=True).order_by("pk")
    return [*units, *HouseAd.objects.filter(active=True).order_by("pk")]


class Inventory:
    """Reads in a thread of its own, so that a database that hangs holds up no page for long."""

    def __init__(self) -> None:
        self.known: list[Ad] = []
        self.reader = Thread()
        self.started = self.finished = float("-inf")
        self.lock = Lock()

    def ads(self) -> list[Ad]:
        with self.lock:
            if not self.reader.is_alive() and monotonic() - self.finished >= REFRESH_SECONDS:
                self.started = monotonic()
                self.reader = Thread(target=self.read, daemon=True)
                self.reader.start()
            reader, deadline = self.reader, self.started + PATIENCE_SECONDS
        # After a quiet spell the known ads may be hours old, so a prompt answer is worth a wait.
        if reader.is_alive():
            reader.join(deadline - monotonic())
        return self.known

    def read(self) -> None:
        try:
            self.known = switched_on()
        except Exception as error:
            logger.warning("Could not refresh the ads, so the last known ones stay: %s", error)
        finally:
            self.finished = monotonic()
            connection.close()


inventory = Inventory()
