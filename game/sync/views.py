import hashlib
import json
import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import DatabaseError
from django.db.models import Case, F, When
from django.http import HttpRequest, JsonResponse
from django.middleware.csrf import get_token
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from game.engine.problems import RecordError
from game.engine.reader import check_number
from game.models import Library
from game.sync import bodies, limits, store
from game.sync.limits import RefusalError


def account_id(user: User) -> str:
    """With the date, so that it is not the id of someone in an earlier database."""
    return f"{user.pk}-{user.date_joined.timestamp():.0f}"


def this_minute() -> int:
    return int(time.time() // 60)


def library_of(request: HttpRequest) -> Library:
    user = request.user
    # The header stops a tab that was opened by one person from writing to the next one's account.
    if not isinstance(user, User) or request.headers.get("X-Account") != account_id(user):
        raise RefusalError(401, "Sign in to the account that these games belong to.")
    minute = this_minute()
    Library.objects.filter(user=user).update(
        minute=minute, requests=Case(When(minute=minute, then=F("requests") + 1), default=1)
    )
    library, _ = Library.objects.get_or_create(
        user=user, defaults={"minute": minute, "requests": 1}
    )
    if library.requests > limits.REQUESTS_A_MINUTE:
        raise RefusalError(429, f"Send at most {limits.REQUESTS_A_MINUTE} requests a minute.")
    return library


def body_of(request: HttpRequest) -> dict[str, Any]:
    data = request.read(limits.BODY_BYTES + 1)
    if len(data) > limits.BODY_BYTES:
        raise RefusalError(413, f"Send at most {limits.BODY_BYTES:,} bytes at a time.")
    try:
        body: dict[str, Any] = json.loads(data)
    except (ValueError, RecursionError):
        raise RefusalError(400, "The body is not JSON.") from None
    bodies.require(isinstance(body, dict), "The body must be a JSON object.")
    return body


def endpoint(view: Callable[..., dict[str, Any]]) -> Callable[..., JsonResponse]:
    """Hands the view its owner's library, and turns what it returns or raises into JSON."""

    @never_cache
    @wraps(view)
    def respond(request: HttpRequest, **arguments: str) -> JsonResponse:
        try:
            return JsonResponse(view(request, library_of(request), **arguments))
        except RecordError as error:
            return JsonResponse({"error": str(error)}, status=400)
        except RefusalError as error:
            return JsonResponse({"error": str(error)}, status=error.status)
        except DatabaseError:
            return JsonResponse({"error": "The database is not answering."}, status=503)

    return respond


@require_http_methods(["GET", "POST"])
@endpoint
def library(request: HttpRequest, library: Library) -> dict[str, Any]:
    if request.method == "GET":
        since = check_number(request.GET.dict(), "since")
        return store.changes(library, since) | {"token": get_token(request)}
    body = body_of(request)
    store.merge(library, bodies.bests(body), bodies.results(body))
    return {}


@require_http_methods(["GET", "PUT"])
@endpoint
def game(request: HttpRequest, library: Library, key: str) -> dict[str, Any]:
    if request.method == "PUT":
        sent = bodies.upload(body_of(request))
        saved = store.upload(library, key, sent, hashlib.sha256(repr(sent).encode()).hexdigest())
        return {"revision": saved.revision, "board": saved.board, "score": saved.score}
    found = library.games.filter(key=key).first()
    if not found:
        raise RefusalError(404, "The account has no such game.")
    query = request.GET.dict()
    return store.download(found, check_number(query, "since"), check_number(query, "offset"))
