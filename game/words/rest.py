"""What the play page says around its board, once the first tiles show."""

from game.words import _

WORDS = {
    "goal": _("Next goal: {goal}"),
    "goal-towards": _("Next goal: {goal}, on the way to {far}"),
    "goal-none": _("The largest tile there is!"),
    "largest": _("{size}×{size} ends at {largest}; {summit} needs"),
    "mode-practice": _("A practice game: it sets no best score."),
    "mode-autoplay": _("Played with autoplay: it sets no best score."),
    "replaced": _("Last game kept."),
    "bring-back": _("Bring it back"),
    "diverged": _("Another tab played this game differently. Both are kept in My games."),
    "unsaved": _("Your game is not being saved: this browser’s storage is blocked or full."),
    "trimmed": _("Storage was full, so your slightest games or oldest undo history made room."),
}
