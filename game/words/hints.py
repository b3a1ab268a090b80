"""A hint: its plan, what its move does, and what is wrong with another. See coach/protocol.js."""

from game.words import _, ngettext

WORDS = {
    "plan-start": _("Gather your tiles in one corner."),
    "plan-room": _("Make room first."),
    "plan-prepare": _("Set up a merge, to make room."),
    "plan-fold": _("Your chain is ready to fold."),
    "plan-corner": _("Your {tile} needs a corner."),
    "plan-evict": _("Merge away the {intruder} in the corner, or grow it."),
    "plan-edge": _("Fill the edge beside your {tile}."),
    "plan-join": _("Work your {tile}s towards each other."),
    "plan-rejoin": _("Get your {tile} next to a larger tile."),
    "plan-build": _("Build a second {tile}, next to the first."),
    "hint-only-move": _("{direction} is the only move that changes the board."),
    "hint-safest": _("{direction} is safest."),
    "hint-sure": _("{direction} leaves you a move, whatever tile appears."),
    "hint-give-up": _("{direction} gives up the corner, as keeping your {tile} there is worse."),
    "hint-no-keeper": _("No move keeps your {tile} in its corner. {direction} does least harm."),
    "hint-recovery": _("{direction} takes your {tile} into a corner."),
    "hint-approach": _("{direction} brings your {tile} nearer to a corner."),
    "hint-beside": _("{direction} keeps your {tile} one step from a corner."),
    "hint-corner": _("{direction} keeps your {tile} in its corner."),
    "hint-lock": _("{direction} closes the gap, which holds your {tile} in place."),
    "hint-tidy": _("{direction} merges without disturbing the edge."),
    "hint-wait": _("{direction} leaves the edge alone while new tiles arrive."),
    "hint-fold": ngettext(
        "{direction} starts a run of {count} merge that can reach {tile}.",
        "{direction} starts a run of {count} merges that can reach {tile}.",
    ),
    "hint-grow": _("{direction} makes {tile} and keeps your large tiles together."),
    "hint-merge": _("{direction} merges two tiles into {tile}."),
    "hint-rejoin": _("{direction} reconnects your {tile}."),
    "hint-unwall": _("{direction} opens a way to a small tile that was stuck."),
    "hint-pair": _("{direction} puts two {tile}s side by side, ready to merge."),
    "hint-space": ngettext(
        "{direction} frees {count} cell by merging.", "{direction} frees {count} cells by merging."
    ),
    "hint-ready": ngettext(
        "{direction} lines up {count} merge for your next move.",
        "{direction} lines up {count} merges for your next move.",
    ),
    "hint-room": _("{direction} looks best further ahead."),
    "against-risk": ngettext(
        "After {other} you may be stuck within {count} move: {chance}, against {betterChance}.",
        "After {other} you may be stuck within {count} moves: {chance}, against {betterChance}.",
    ),
    "against-risk-at-once": _(
        "After {other} the next tile may end the game: {chance}, against {betterChance}."
    ),
    "against-forced": _("After {other} the next tile may force your {tile} out: {chance} likely."),
    "against-corner": _("{other} would pull your {tile} out of its corner."),
    "against-recovery": _("{other} would miss the corner."),
    "against-lift": _("{other} would drag tiles off the edge beside your {tile}."),
    "against-edge": _("{other} would leave the edge open."),
    "against-stray": _("{other} would cut your {tile} off from the larger tiles."),
    "against-chain": _("{other} would leave fewer tiles in order along the edge."),
    "against-merge": _("{other} would miss the {tile}."),
    "against-pair": _("{other} would not pair the {tile}s."),
    "against-trapped": _("{other} would leave more small tiles boxed in."),
    "against-space": _("{other} would leave less room."),
    "against-ready": _("{other} would set up fewer merges."),
    "against-direction": _("{other} would move tiles away from your corner."),
    "against-ahead": _("{other} looks worse a few moves on."),
    "hint-count": _("Hint {number}"),
    "warning": _("Play {other} again to go ahead."),
}
