"""The analysis board and drills."""

from game.words import _

WORDS = {
    # Translators: Read aloud. {tile} is a number, or “empty”.
    "setup-square": _("Row {row}, column {column}: {tile}"),
    # Translators: {direction} is a move’s name, as on its button.
    "setup-moved": _("Move played: {direction}. A new tile came at random."),
    "setup-no-tiles": _("The board is empty. Set at least one tile first."),
    "setup-no-move": _("No move is possible on this board, so there is nothing to drill."),
    "setup-copied": _("Link copied."),
    "setup-by-hand": _("This browser did not let us copy the link. It is this page’s address."),
    # Translators: {target} is a tile.
    "drill-title": _("Make {target}"),
    # Translators: Names for the shapes that the large tiles form. About 12 letters fit.
    "formation-row": _("Locked row"),
    "formation-l": _("The L"),
    "formation-block": _("Corner block"),
    "formation-turn": _("The turn"),
    "formation-stack": _("The stack"),
    "formation-snake": _("Snake"),
    "formation-six": _("Two by three"),
    "formation-long-snake": _("Long snake"),
    "formation-two-rows": _("Two rows"),
    "drill-own": _("Your position"),
    # Translators: Successes out of tries: “7 of 10”.
    "drill-tally": _("{made} of {count}"),
    "drill-rule": _("Every try counts, even if you leave."),
    # Translators: {better} and {direction} are moves, each with its chance as a percentage.
    "drill-worse": _(
        "Move {move}: {better} was better than {direction}, {betterChance} to {chance}."
    ),
    "drill-restart": _("Restart"),
    "drill-next": _("Next"),
    "drill-restarted": _("A new try. Your tally is {made} of {count}."),
    "drill-reset": _("Your tally starts afresh."),
    "drill-undo-reset": _("Undo"),
}
