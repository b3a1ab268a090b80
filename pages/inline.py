"""Built files that go inside the page, because a request for them would come too late."""

import hashlib
from base64 import b64encode
from functools import lru_cache
from pathlib import Path

from django.conf import settings

INLINED = {"script-src": ("site.js", "play.js", "leaving.js"), "style-src": ("play.css",)}


@lru_cache(16)
def read(path: Path, changed: float) -> tuple[str, str]:
    data = path.read_bytes()
    return data.decode(), f"'sha256-{b64encode(hashlib.sha256(data).digest()).decode()}'"


def inlined(name: str) -> tuple[str, str]:
    """The file's text, and the hash by which the content security policy allows it."""
    path = settings.BASE_DIR / f"static/built/{name}"
    return read(path, settings.DEBUG and path.stat().st_mtime)
