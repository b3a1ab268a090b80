"""What every page with a board needs before its first move."""

from game.words import _, ngettext

WORDS = {
    "board": _("Board"),
    "board-keys": _("Game. Slide the tiles with the arrow keys."),
    "empty": _("empty"),
    "moves": ngettext("{count} move", "{count} moves"),
    "moved": _("New {value} in row {row}, column {column}. Score {score}."),
    "merged": _("Merged {tiles}. New {value} in row {row}, column {column}. Score {score}."),
    "blocked": _("Nothing moves that way."),
    "undone": _("Undone. Score {score}."),
    "win": _("You made {goal}!"),
    "win-text": _("You win. How much further can you go?"),
    "summit": _("{summit}: the summit!"),
    "summit-text": _("You have reached the final goal."),
    "over": _("Game over"),
    "over-text": ngettext(
        "No moves left, with {count} point.", "No moves left, with {count} points."
    ),
    "damaged": _("Some saved data was damaged. Everything that was intact has been kept."),
    "not-loaded": _("That part of the site could not be loaded. Check your connection and reload."),
}
