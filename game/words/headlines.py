"""Where a lost game broke, on the game-over card and in its review."""

from game.words import _, ngettext

WORDS = {
    # Translators: {tile} and {stray} are the numbers on tiles. {move} is a move’s number.
    "headline-left": _("Your {tile} left its corner at move {move} and never came back."),
    "headline-forced": _(
        "Your {tile} was forced out of its corner at move {move} and never came back."
    ),
    "headline-unsettled": _("Your {tile} left its corner at move {move} and never settled again."),
    "headline-homeless": _("Your {tile}, made at move {move}, never settled in a corner."),
    "headline-stray": _("At move {move} your {tile} was cut off from the larger tiles for good."),
    "headline-scattered": _(
        "Your {tile} slipped from its corner at move {move}, and your {stray} was cut off for good."
    ),
    "headline-gamble": _(
        "Move {move} took a needless risk: its chance of getting stuck was {chance}."
    ),
    "headline-crowded": ngettext(
        "From move {move} on, the board never had more than {count} free cell.",
        "From move {move} on, the board never had more than {count} free cells.",
    ),
}
