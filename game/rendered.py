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
NAMES = ("engine.js", "coach.html")


class Rendered(NamedTuple):
    url: str
    bodies: dict[str, bytes]  # by content encoding, the smallest first


@cache
def rendered(name: str) -> Rendered:
    context = RULES | {"rules": json.dumps(RULES | {"PROBLEMS": PROBLEMS})}
    body = render_to_string(f"game/{name}", context).encode()
    url = reverse("rendered", args=[hashlib.sha256(body).hexdigest()[:12], name])
    return Rendered(url, {"br": brotli.compress(body), "gzip": gzip.compress(body), "": body})


@require_safe
def serve(request: HttpRequest, digest: str, name: str) -> HttpResponse:
    if name not in NAMES or request.path != rendered(name).url:
        raise Http404
    accepted = request.headers.get("Accept-Encoding", "")
    encoding, body = next(item for item in rendered(name).bodies.items() if item[0] in accepted)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if encoding:
        headers["Content-Encoding"] = encoding
    content_type = f"{mimetypes.guess_type(name)[0]}; charset=utf-8"
    return HttpResponse(body, content_type=content_type, headers=headers)
