"""What the play page says without loading more. Every byte here delays the first tiles."""

from game.words import _

WORDS = {
    "export": _("Export"),
    "gone": _("That game is no longer in this browser."),
    "bad-link": _("This link is damaged: it does not hold a whole board."),
}
