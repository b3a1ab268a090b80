"""A hint: its plan, what its move does, and what is wrong with another. See coach/protocol.js."""

from game.words import _, ngettext

WORDS = {
    "plan-start": _("Build a 16, then keep it in a corner."),
    "plan-room": _("Make room first."),
    "plan-prepare": _("Set up a merge, to make room."),
    "plan-safe": _("Play safe for now."),
    "plan-fold": _("Your chain is lined up to merge."),
    # Translators: {tile} and {intruder} are the numbers on tiles, such as 128.
    "plan-switch": _("Move your {tile} to another corner."),
    "plan-leave": _("Leave the corner now, then win it back."),
    "plan-tidy": _("Tidy up first, then find your {tile} a corner."),
    "plan-corner": _("Your {tile} needs a corner."),
    "plan-evict": _("Merge away the {intruder} in the corner, or grow it."),
    "plan-edge": _("Fill the edge beside your {tile}."),
    "plan-join": _("Bring two {tile}s together."),
    "plan-rejoin": _("Get your {tile} next to a larger tile."),
    "plan-build": _("Build a second {tile}, next to the first."),
    "plan-hold": _("Keep your corner, and build beside it."),
    # Translators: {direction} is the name of a move, as on its button: Up, Right, Down or Left.
    "hint-only-move": _("{direction} is the only move that changes the board."),
    "hint-safest": _("{direction} is safest."),
    "hint-sure": _("{direction} leaves you a move, whatever tile appears."),
    "hint-give-up": _("{direction} gives up the corner: keeping your {tile} there is worse."),
    "hint-no-keeper": _("No move keeps your {tile} in its corner. {direction} does least harm."),
    "hint-recovery": _("{direction} takes your {tile} into a corner."),
    "hint-approach": _("{direction} brings your {tile} nearer to a corner."),
    "hint-beside": _("{direction} keeps your {tile} one step from a corner."),
    "hint-corner": _("{direction} keeps your {tile} in its corner."),
    "hint-lock": _("{direction} fills the edge, to hold your {tile} in place."),
    "hint-tidy": _("{direction} merges without disturbing the edge."),
    "hint-wait": _("{direction} leaves the edge alone while new tiles arrive."),
    "hint-fold": ngettext(
        "{direction} starts a run of {count} merge that can reach {tile}.",
        "{direction} starts a run of {count} merges that can reach {tile}.",
    ),
    "hint-grow": _("{direction} makes {tile} and keeps your large tiles together."),
    "hint-merge": _("{direction} merges two tiles into {tile}."),
    "hint-rejoin": _("{direction} gives your {tile} a tile to grow into."),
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
    # Translators: {chance} and {betterChance} are percentages.
    "against-risk": ngettext(
        "{direction} raises the risk of being stuck within {count} move from {betterChance} to "
        "{chance}.",
        "{direction} raises the risk of being stuck within {count} moves from {betterChance} to "
        "{chance}.",
    ),
    "against-risk-at-once": _(
        "{direction} raises the risk of losing at once from {betterChance} to {chance}."
    ),
    "against-forced": _(
        "After {direction}, a new tile may force your {tile} out. The risk is {chance}."
    ),
    "against-corner": _("{direction} would pull your {tile} out of its corner."),
    "against-recovery": _("{direction} would not take your {tile} into a corner."),
    "against-lift": _("{direction} would drag tiles off the edge beside your {tile}."),
    "against-edge": _("{direction} would leave the edge open."),
    "against-stray": _("{direction} would cut your {tile} off from the larger tiles."),
    "against-chain": _("{direction} would leave fewer tiles in order along the edge."),
    "against-merge": _("{direction} would miss a merge into {tile}."),
    "against-pair": _("{direction} would not pair the {tile}s."),
    "against-trapped": _("{direction} would leave more small tiles boxed in."),
    "against-space": _("{direction} would leave less room."),
    "against-ready": _("{direction} would set up fewer merges."),
    "against-direction": _("{direction} would move tiles away from your corner."),
    "against-ahead": _("{direction} looks worse a few moves on."),
    # Translators: {number} counts the hints taken in this game.
    "hint-count": _("Hint {number}"),
    "warning": _("Play {direction} again to go ahead."),
}
