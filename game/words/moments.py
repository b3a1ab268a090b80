"""What the play page says of a good move, and of a finished game."""

from game.words import _, ngettext

WORDS = {
    # Translators: {first} is a tile that the player has never made before.
    "first": _("Your first {first}!"),
    "best": _("A new best score!"),
    "first-and-best": _("Your first {first}, and a new best!"),
    "result-score": ngettext("{count} point", "{count} points"),
    "result-tile": _("Largest tile: {largest}."),
    "result-strict": _("A strict game."),
    "result-only": _("Now you have a score to beat on {size}×{size}."),
    "result-best": ngettext("A new best, by {count} point.", "A new best, by {count} points."),
    "result-level": _("Exactly level with your best."),
    "result-among": ngettext(
        "Better than {beaten} of your {count} other game.",
        "Better than {beaten} of your {count} other games.",
    ),
    # Translators: {best} is a score.
    "result-below": _("Your best is still {best}."),
}
