"""The ads that are switched on, kept in each process so that a page costs no query."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Lock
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
        self.reader = ThreadPoolExecutor(max_workers=1)
        self.reading: Future[None] | None = None
        self.due = self.deadline = 0.0
        self.lock = Lock()

    def ads(self) -> list[Ad]:
        with self.lock:
            if not self.reading or (self.reading.done() and monotonic() >= self.due):
                self.deadline = monotonic() + PATIENCE_SECONDS
                self.reading = self.reader.submit(self.read)
        # After a quiet spell the known ads may be hours old, so a prompt answer is worth a wait.
        if not self.reading.done() and (patience := self.deadline - monotonic()) > 0:
            wait([self.reading], patience)
        return self.known

    def read(self) -> None:
        try:
            self.known = switched_on()
        except Exception as error:
            logger.warning("Could not refresh the ads, so the last known ones stay: %s", error)
        finally:
            self.due = monotonic() + REFRESH_SECONDS
            connection.close()


inventory = Inventory()
