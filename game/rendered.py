"""Templates that are rendered once, without a request, and served like hashed static files."""

import gzip
import hashlib
import json
import mimetypes
from functools import cache
from typing import NamedTuple

import brotli
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.engine import rules
from game.engine.problems import PROBLEMS

RULES = {name: value for name, value in vars(rules).items() if name.isupper()}
ASSETS = ("game/engine.js", "game/coach.html", "game/manifest.webmanifest")
# The service worker shows these in place of the real pages when there is no network.
OFFLINE_PAGES = {
    "/": "game/play.html",
    "/games/": "game/games.html",
    "/review/": "game/review.html",
    "/guide/": "pages/guide.html",
    "/faq/": "pages/faq.html",
}
TEMPLATES = {name.split("/")[1]: name for name in (*ASSETS, *OFFLINE_PAGES.values())}


class Rendered(NamedTuple):
    url: str
    bodies: dict[str, bytes]  # by content encoding, the smallest first


@cache
def rendered(name: str) -> Rendered:
    context = RULES | {"rules": json.dumps(RULES | {"PROBLEMS": PROBLEMS}), "offline": True}
    body = render_to_string(TEMPLATES[name], context).encode()
    url = reverse("rendered", args=[hashlib.sha256(body).hexdigest()[:12], name])
    return Rendered(url, {"br": brotli.compress(body), "gzip": gzip.compress(body), "": body})


@require_safe
def serve(request: HttpRequest, digest: str, name: str) -> HttpResponse:
    if name not in TEMPLATES or request.path != rendered(name).url:
        raise Http404
    accepted = request.headers.get("Accept-Encoding", "")
    encoding, body = next(item for item in rendered(name).bodies.items() if item[0] in accepted)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if encoding:
        headers["Content-Encoding"] = encoding
    if TEMPLATES[name] in OFFLINE_PAGES.values():
        headers["X-Robots-Tag"] = "noindex"
    content_type = f"{mimetypes.guess_type(name)[0]}; charset=utf-8"
    return HttpResponse(body, content_type=content_type, headers=headers)
