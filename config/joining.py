"""Joins the files of a first load, so that it takes one round of HTTP/1.1's six connections."""

import posixpath
import re
from collections.abc import Callable

CORE = "game/core.js"
# Each after those it imports. They share one scope, so their top-level names must differ.
CORE_PARTS = tuple(
    f"game/{name}.js" for name in ("storage", "game", "saves", "session", "page", "board", "input")
)
CSS_IMPORT = re.compile(r'@import "(.+)";')
JS_IMPORT = re.compile(r'^(import\b[^;]*?)"(\.[^"]+)";', re.MULTILINE)


def served_as(name: str) -> str:
    return CORE if name in CORE_PARTS else name


def joined(name: str, read: Callable[[str], str]) -> str:
    """What is served for a stylesheet or a script."""
    folder = posixpath.dirname(name)

    def imported(path: str) -> str:
        return posixpath.normpath(f"{folder}/{path}")

    def redirect(found: re.Match[str]) -> str:
        if imported(found[2]) not in CORE_PARTS:
            return found[0]
        return "" if name == CORE else f'{found[1]}"./{posixpath.relpath(CORE, folder)}";'

    if name.endswith(".css"):
        return CSS_IMPORT.sub(lambda found: joined(imported(found[1]), read), read(name))
    source = "\n".join(map(read, CORE_PARTS)) if name == CORE else read(name)
    return JS_IMPORT.sub(redirect, source)
