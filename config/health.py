import logging
from collections.abc import Callable

from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

logger = logging.getLogger(__name__)


def read_database() -> None:
    Session.objects.exists()


def use_cache() -> None:
    # A store that is full or read-only still answers reads, and the built-in one hides the error.
    cache.set("healthz", True, 10)
    if not cache.get("healthz"):
        raise OSError("It did not keep what was written.")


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
