"""The numbers that the site's pages quote, worked out from the rules."""

from typing import Any

from django import template

from game.engine import rules

register = template.Library()

# The tiles to jump to in the coach's game, static/game/data/summit.bin. The last is its largest.
MILESTONES = (2048, 8192, 16384, 32768, 65536, 131072, 262144, 524288)


@register.simple_tag
def facts() -> dict[str, Any]:
    mean_new_tile = 2 + 2 * rules.FOUR_CHANCE
    return {
        "goal": rules.GOALS[rules.DEFAULT_SIZE],
        "largest": rules.LARGEST_TILES[rules.DEFAULT_SIZE],
        "two_percent": round(100 * (1 - rules.FOUR_CHANCE)),
        "four_percent": round(100 * rules.FOUR_CHANCE),
        "summit_moves": int(round(rules.SUMMIT / mean_new_tile, -4)),
        "milestones": MILESTONES,
        "boards": [(size, rules.GOALS[size], rules.LARGEST_TILES[size]) for size in rules.SIZES],
    }
