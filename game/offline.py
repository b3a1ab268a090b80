"""The service worker, with the list of what this release needs offline in one language."""

import hashlib
import json
from functools import cache
from pathlib import PurePath

from django.contrib.staticfiles.finders import FileSystemFinder
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.rendered import OFFLINE_PAGES, TEMPLATES, rendered

# What is large or for few is cached when first used. The rest is for pages that need a network.
NOT_PRECACHED = [
    *("*.bin", "zlib.*", "*.png", "*.ts"),
    *("admin*", "ads.*", "forms.*", "leaving.*", "settle.*"),
]


@cache
def source(language: str) -> str:
    files = FileSystemFinder().list(NOT_PRECACHED)
    assets = sorted(static(f"{vars(folder)['prefix']}/{name}") for name, folder in files)
    assets += [rendered(name).url for name in TEMPLATES]
    release = {
        "name": hashlib.sha256(str(assets).encode()).hexdigest()[:12],
        "assets": assets,
        "home": reverse("play"),
        "pages": {
            reverse(route): rendered(PurePath(template).name).url
            for route, template in OFFLINE_PAGES.items()
        },
    }
    return render_to_string("game/sw.js", {"release": json.dumps(release)})


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    # Each language's worker takes the whole site, and so replaces the last language's.
    headers = {"Content-Type": "text/javascript; charset=utf-8", "Service-Worker-Allowed": "/"}
    return HttpResponse(source(get_language()), headers=headers)
