"""The review page."""

from game.words import _, ngettext

WORDS = {
    "summary": ngettext("{size}×{size} · {count} point", "{size}×{size} · {count} points"),
    "unfinished": _("unfinished"),
    "undos": ngettext("{count} undo", "{count} undos"),
    "hints": ngettext("{count} hint", "{count} hints"),
    "summary-practice": _("practice"),
    "summary-autoplay": _("autoplay"),
    "place": _("Move {played} of {last}: {moved}"),
    "place-start": _("The start"),
    "place-earliest": _("Move {played}, the earliest kept"),
    "place-before": _("Before move {move}"),
    "spoken": _("{place}. Score {score}."),
    "spoken-point": _("{place}, a turning point. Played {played}; better {better}. {why}"),
    "watch": _("Watch"),
    "pause": _("Pause"),
    "working": _("Analysing…"),
    "stopped": ngettext(
        "Stopped after the last {done} of {count} move.",
        "Stopped after the last {done} of {count} moves.",
    ),
    "found-none": _("The coach found no clear mistake in this game."),
    "found": _("Choose one to see it."),
    "luck": ngettext(
        "The last moves were about as safe as any: at move {move}, the chance of being stuck "
        "within {count} move, with best play afterwards, was only {chance}.",
        "The last moves were about as safe as any: at move {move}, the chance of being stuck "
        "within {count} moves, with best play afterwards, was only {chance}.",
    ),
    "point-risk": ngettext(
        "The chance of being stuck within {count} move, with best play afterwards, was "
        "{chance} after {played} and {betterChance} after {better}.",
        "The chance of being stuck within {count} moves, with best play afterwards, was "
        "{chance} after {played} and {betterChance} after {better}.",
    ),
    "point-corner": _("{played} pulled your {tile} out of its corner; {better} would not have."),
    "point-recovery": _("{better} would have brought your {tile} into a corner."),
    "point-edge": _(
        "After {played}, the edge beside your {tile} had a gap; after {better} it would have "
        "been full."
    ),
    "point-chain": _(
        "After {better}, a longer chain would have run down from the corner: {betterCount} "
        "tiles, against {count} after {played}."
    ),
    "point-merge": _(
        "{better} would have merged two tiles into {tile}; {played} made nothing as large."
    ),
    "point-trapped": _(
        "After {played}, more small tiles were walled in by larger ones: {count}, against "
        "{betterCount} after {better}."
    ),
    "point-space": _(
        "After {better}, more cells would have been empty: {betterCount}, against {count} "
        "after {played}."
    ),
    "point-pair": _(
        "After {better}, two {tile}s would have stood side by side, ready to merge; not so "
        "after {played}."
    ),
    "point-direction": _(
        "{played} went away from the corner that holds your {tile}; {better} goes towards it."
    ),
    "topic-corner": _("Choose a home corner"),
    "topic-directions": _("Play two directions"),
    "topic-chain": _("Build a descending chain"),
    "topic-edge": _("Keep the edge row full"),
    "topic-small-tiles": _("Clear small tiles early"),
    "topic-merges": _("Choose your merges"),
    "topic-space": _("Keep cells in reserve"),
    "topic-look-ahead": _("Look one move ahead"),
    "topic-recovery": _("Win the corner back"),
    "not-opened": _("This game cannot be opened. {cause}"),
    "point-move": _("Move {move}"),
    "luck-at-once": _(
        "The last moves were about as safe as any: at move {move}, the chance of being stuck "
        "at once was only {chance}."
    ),
    "point-risk-at-once": _(
        "The chance of being stuck at once was {chance} after {played} and {betterChance} "
        "after {better}."
    ),
}
