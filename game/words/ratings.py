"""The four moves, rated side by side."""

from game.words import _

WORDS = {
    # Translators: A row: how often each move leads to this tile.
    "ratings-makes": _("Makes {target}"),
    # Translators: The move itself makes the tile. About 8 letters fit.
    "ratings-at-once": _("at once"),
    # Translators: Under a chance that is no estimate. About 8 letters fit.
    "ratings-exact": _("exact"),
    # Translators: Under a move that slides nothing. About 8 letters fit.
    "ratings-blocked": _("blocked"),
    "ratings-stuck": _("No moves left."),
    "ratings-hopeless": _("No move can make it."),
    "ratings-none": _("How the moves are rated"),
    # Translators: {moves} is one direction, or a list such as “Left and Down”.
    "ratings-best": _("Best: {moves}"),
    "ratings-comparing": _("Comparing {moves}…"),
    "ratings-close": _("Too close to call: {moves}"),
}
