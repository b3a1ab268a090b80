from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import json_script
from django.utils.translation import gettext

from game.engine.board import Board, size_of
from game.rendered import DEAL, RULES, rendered
from game.sync.identity import account_id, person, player_of

# The routes that scripts link to, with their URL names.
ROUTES = {name: name for name in ("play", "duel", "review", "learn", "setup", "sync")} | {
    "signIn": "account_login",
    "signUp": "account_signup",
}

register = template.Library()
register.filter(account_id)


@register.simple_tag
def rules() -> dict[str, Any]:
    return RULES


@register.simple_tag
def deal_rules() -> dict[str, Any]:
    return DEAL


@register.simple_tag
def tiles_to(largest: int) -> list[int]:
    return [2**rank for rank in range(1, largest.bit_length())]


@register.simple_tag
def rendered_url(name: str) -> str:
    return rendered(name).url


@register.simple_tag(takes_context=True)
def page_facts(context: template.Context) -> str:
    """What scripts need to know about the site and the user. ui/page.js exports it as `page`."""
    facts = {
        "routes": {key: reverse(name) for key, name in ROUTES.items()},
        "worker": static("built/worker.js"),
        "networks": {
            "3": static("game/data/network-3x3.bin"),
            "4": static("game/data/network-4x4.bin"),
            "chance": static("game/data/chance.bin"),
        },
        **person(context.get("request")),
    }
    return json_script(facts, "facts")


@register.simple_tag(takes_context=True)
def who(context: template.Context) -> dict[str, Any]:
    return person(context.get("request"))


@register.simple_tag(takes_context=True)
def player_id(context: template.Context) -> str | None:
    return player_of(context.get("request"))


def board(cells: Board) -> dict[str, Any]:
    """The context of game/board.html, a still board that needs board.css and no script."""
    size = size_of(cells)
    rows = (cells[start : start + size] for start in range(0, len(cells), size))
    return {
        "size": size,
        "tiles": [(str(value), value.bit_length() - 1) for value in cells],
        "label": "; ".join(
            ", ".join(str(value or gettext("empty")) for value in row) for row in rows
        ),
    }
