"""The import graph of the static ES modules."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

STATIC_IMPORT = re.compile(r'^import\b[^;]*?"(\.[^"]+)";', re.MULTILINE)


@cache
def needed_by(name: str) -> tuple[str, ...]:
    """The module and all that must load before it can run."""
    source = Path(str(finders.find(name))).read_text(encoding="utf-8")
    folder = posixpath.dirname(name)
    imported = (posixpath.normpath(f"{folder}/{path}") for path in STATIC_IMPORT.findall(source))
    return tuple(dict.fromkeys([name, *(each for path in imported for each in needed_by(path))]))
