from math import isqrt
from typing import Any

from django import template
from django.templatetags.static import static

from game.engine.board import Board
from game.modules import needed_by
from game.rendered import RULES, rendered
from game.sync.views import account_id

register = template.Library()
register.filter(account_id)


@register.simple_tag
def rules() -> dict[str, Any]:
    return RULES


@register.simple_tag
def rendered_url(name: str) -> str:
    return rendered(name).url


@register.inclusion_tag("game/modules.html", takes_context=True)
def modules(context: template.Context, name: str) -> dict[str, Any]:
    """Runs a module, and preloads what it imports so that nothing loads as a waterfall."""
    main, *imported = dict.fromkeys(map(static, needed_by(name)))  # Some are served as one file.
    preloads = [rendered("engine.js").url, *imported]
    return {"request": context.get("request"), "main": main, "preloads": preloads}


@register.inclusion_tag("game/board.html")
def board(cells: Board) -> dict[str, Any]:
    """A still board in the game's own tiles. It needs game/board.css and no script."""
    size = isqrt(len(cells))
    rows = (cells[start : start + size] for start in range(0, len(cells), size))
    return {
        "size": size,
        "tiles": [(str(value), value.bit_length() - 1) for value in cells],
        "label": "; ".join(", ".join(str(value or "empty") for value in row) for row in rows),
    }
