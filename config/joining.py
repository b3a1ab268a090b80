"""Joins the files of a first load, so that it takes one round of HTTP/1.1's six connections."""

import posixpath
import re
from collections.abc import Callable

from game.modules import STATIC_IMPORT, resolved

CORE = "game/core.js"
# Each after those it imports. They share one scope, so their top-level names must differ.
CORE_PARTS = tuple(
    f"game/{name}.js" for name in ("storage", "game", "saves", "session", "page", "board", "input")
)
CSS_IMPORT = re.compile(r'@import "(.+)";')


def served_as(name: str) -> str:
    return CORE if name in CORE_PARTS else name


def joined(name: str, read: Callable[[str], str]) -> str:
    """What is served for a stylesheet or a script."""

    def redirect(found: re.Match[str]) -> str:
        if resolved(name, found["path"]) not in CORE_PARTS:
            return found[0]
        core = posixpath.relpath(CORE, posixpath.dirname(name))
        return "" if name == CORE else f'{found["clause"]}"./{core}";'

    if name.endswith(".css"):
        return CSS_IMPORT.sub(lambda found: joined(resolved(name, found[1]), read), read(name))
    source = "\n".join(map(read, CORE_PARTS)) if name == CORE else read(name)
    return STATIC_IMPORT.sub(redirect, source)
