"""The import graph of the static ES modules."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

STATIC_IMPORT = re.compile(r'^(?P<clause>import\b[^;]*?)"(?P<path>\.[^"]+)";', re.MULTILINE)


def resolved(importer: str, path: str) -> str:
    """The static file that a relative import names."""
    return posixpath.normpath(f"{posixpath.dirname(importer)}/{path}")


@cache
def needed_by(name: str) -> tuple[str, ...]:
    """The module and all that must load before it can run."""
    source = Path(str(finders.find(name))).read_text(encoding="utf-8")
    imported = (resolved(name, found["path"]) for found in STATIC_IMPORT.finditer(source))
    return tuple(dict.fromkeys([name, *(each for path in imported for each in needed_by(path))]))
