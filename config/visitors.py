"""Pages that are the same for every visitor: kept for a moment, and offered to a CDN."""

import gzip
import hashlib
from functools import lru_cache
from typing import NamedTuple

import brotli
from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse

from accounts.middleware import Handler
from config.recent import MOST_PAGES, Recent
from pages.addresses import PUBLIC_PATHS

OPEN_PATHS = frozenset([*PUBLIC_PATHS, "/games/", "/review/"])
# A browser asks every time, so it never shows a visitor's page to someone who has signed in since.
SHARED = {"Cache-Control": "public, max-age=0, s-maxage=10", "Vary": "Cookie, Accept-Encoding"}
COMPRESSORS = {"br": brotli.compress, "gzip": gzip.compress}


class Page(NamedTuple):
    body: bytes
    headers: dict[str, str]


def is_visitor(request: HttpRequest) -> bool:
    cookies = request.COOKIES
    return settings.SESSION_COOKIE_NAME not in cookies and CookieStorage.cookie_name not in cookies


@lru_cache(MOST_PAGES)
def compressed(body: bytes, encoding: str) -> bytes:
    return bytes(COMPRESSORS[encoding](body))


def finished(response: HttpResponse) -> Page:
    etag = f'W/"{hashlib.sha256(response.content).hexdigest()[:16]}"'
    headers = {**response.headers, **SHARED, "ETag": etag}
    del headers["Content-Length"]
    return Page(response.content, headers)


def answer(request: HttpRequest, page: Page) -> HttpResponse:
    if page.headers["ETag"] in request.META.get("HTTP_IF_NONE_MATCH", ""):
        return HttpResponse(status=304, headers=page.headers)
    response = HttpResponse(page.body, headers=page.headers)
    accepted = request.META.get("HTTP_ACCEPT_ENCODING", "")
    if encoding := next((name for name in COMPRESSORS if name in accepted), None):
        response.content = compressed(page.body, encoding)
        response["Content-Encoding"] = encoding
    response["Content-Length"] = len(response.content)
    return response


def share_pages(get_response: Handler) -> Handler:
    pages: Recent[Page] = Recent()

    def middleware(request: HttpRequest) -> HttpResponse:
        is_open = request.method in ("GET", "HEAD") and request.path in OPEN_PATHS
        if not (is_open and is_visitor(request)):
            return get_response(request)
        if not (page := pages.get(request)):
            response = get_response(request)
            # A page with a cookie or a nonce has been marked private by now.
            if response.status_code != 200 or response.has_header("Cache-Control"):
                return response
            page = pages.keep(request, finished(response))
        return answer(request, page)

    return middleware
