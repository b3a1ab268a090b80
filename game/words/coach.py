"""Hints and autoplay."""

from game.words import _, ngettext

WORDS = {
    "direction-U": _("Up"),
    "direction-R": _("Right"),
    "direction-D": _("Down"),
    "direction-L": _("Left"),
    "percent": _("{percent}%"),
    "percent-least": _("under 1%"),
    "percent-most": _("over 99%"),
    "coach-failed": _("The coach could not work this out. Your game is not affected."),
    "hint-only-move": _("{direction} is the only move that changes the board."),
    "hint-safest": ngettext(
        "{direction} is safest: the chance of being stuck within {count} move, with best "
        "play afterwards, is {chance}, against {otherChance} for {other}.",
        "{direction} is safest: the chance of being stuck within {count} moves, with best "
        "play afterwards, is {chance}, against {otherChance} for {other}.",
    ),
    "hint-recovery": _("{direction} brings your {tile} into a corner."),
    "hint-merge": _("{direction} merges two tiles into {tile}."),
    "hint-pair": _("{direction} puts two {tile}s side by side, ready to merge."),
    "hint-space": ngettext(
        "{direction} frees {count} cell by merging.", "{direction} frees {count} cells by merging."
    ),
    "hint-corner": _("{direction} keeps your {tile} in a corner; {other} would pull it out."),
    "hint-edge": _("{direction} leaves the edge beside your {tile} full, which holds it in place."),
    "hint-room": _("{direction} looks best further ahead, and leaves {empty} of the cells empty."),
    "autoplay-start": _("Start"),
    "autoplay-stop": _("Stop"),
    "autoplay-playing": _("Playing on a copy. Any key or tap stops it."),
    "autoplay-stopped": _("Stopped. This is a copy: it sets no best score."),
    "autoplay-waiting": _("Autoplay waits here. Keep going lets it carry on."),
    "autoplay-over": _("There is no move left for autoplay to make."),
    "hint-safest-at-once": _(
        "{direction} is safest: the chance of being stuck at once is {chance}, against "
        "{otherChance} for {other}."
    ),
    "hint-count": _("Hint {number}"),
}
