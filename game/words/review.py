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
    "watch": _("Watch"),
    "pause": _("Pause"),
    "working": _("Analysing…"),
    "stopped": ngettext(
        "Stopped after the last {done} of {count} move.",
        "Stopped after the last {done} of {count} moves.",
    ),
    "spoken-point": _("{place}. {why}"),
    "found": _("Choose one to see it."),
    "found-none": _("The coach found no clear mistake so far."),
    "found-luck": _("No single move decided it."),
    "luck": ngettext(
        "At move {move}, the chance of being stuck within {count} move was {chance}. From there "
        "on, no other moves would have been much safer.",
        "At move {move}, the chance of being stuck within {count} moves was {chance}. From there "
        "on, no other moves would have been much safer.",
    ),
    "luck-unseen": _("From move {move} on, no other moves would have been much safer."),
    "kept-puzzles": ngettext(
        "{count} puzzle from this game is waiting", "{count} puzzles from this game are waiting"
    ),
    "point-move": _("Move {move}"),
    "point-risk": ngettext(
        "After {played}, the chance of being stuck within {count} move was {chance}. After a "
        "better move it was {betterChance}.",
        "After {played}, the chance of being stuck within {count} moves was {chance}. After a "
        "better move it was {betterChance}.",
    ),
    "point-corner": _("{played} pulled your {tile} out of its corner, where it could have stayed."),
    "point-recovery": _("{played} missed a chance to take your {tile} into a corner."),
    "point-forced": _(
        "After {played}, the new tile could force your {tile} out of its corner. The chance was "
        "{chance}."
    ),
    "point-lift": _("{played} dragged tiles off the edge beside your {tile}."),
    "point-risk-at-once": _(
        "After {played}, one cell was free, and the chance that its new tile would end the game "
        "was {chance}. After a better move it was {betterChance}."
    ),
    "point-edge": _(
        "After {played}, the edge beside your {tile} had a gap that could have closed."
    ),
    "point-stray": _("After {played}, your {tile} had no larger tile beside it to grow into."),
    "point-chain": _(
        "After {played}, fewer tiles ran in order along the edge: {count}, not {betterCount}."
    ),
    "point-trapped": _("After {played}, more small tiles were boxed in than had to be."),
    "point-space": _("After {played}, fewer cells were free: {count}, not {betterCount}."),
    "point-merge": _("{played} missed a merge into {tile}."),
    "point-ready": _("{played} set up fewer merges for the next move than another would have."),
    "point-pair": _("{played} missed a chance to leave two {tile}s side by side."),
    "point-direction": _("{played} moved tiles away from the corner that holds your {tile}."),
    "try-right": _("Yes!"),
    "try-as-good": _("Yes, {other} is about as good as the coach’s {better}."),
    "try-played": _("{other} is the move that was played."),
    "try-blocked": _("{other} moves nothing here."),
    "try-another": _("Try another."),
    "not-opened": _("This game cannot be opened. {cause}"),
}
