"""What the play page says of a good move, and of a finished game."""

from game.words import _, ngettext

WORDS = {
    "first": _("Your first {first}!"),
    "best": _("A new best score!"),
    "first-and-best": _("Your first {first}, and a new best!"),
    "result-score": ngettext("{count} point", "{count} points"),
    "result-tile": _("Largest tile: {largest}."),
    "result-only": _("Now you have a score to beat on {size}×{size}."),
    "result-best": ngettext("A new best, by {count} point.", "A new best, by {count} points."),
    "result-level": _("Exactly level with your best."),
    "result-among": ngettext(
        "Better than {beaten} of your {count} other game. Your best is {best}.",
        "Better than {beaten} of your {count} other games. Your best is {best}.",
    ),
    "result-below": _("Your best is still {best}."),
}
