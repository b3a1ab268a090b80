import logging
from collections.abc import Callable

from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

logger = logging.getLogger(__name__)


def read_database() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")


def use_cache() -> None:
    # A write, because a Redis that is full or read-only still answers reads.
    cache.get_or_set("healthz", True, 1)


def state(name: str, probe: Callable[[], None]) -> str:
    try:
        probe()
    except Exception as error:
        logger.error("The %s is down: %s", name, error)
        return "down"
    return "ok"


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    states = {"database": state("database", read_database), "cache": state("cache", use_cache)}
    return JsonResponse(states, status=503 if "down" in states.values() else 200)
