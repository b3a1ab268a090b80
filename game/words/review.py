"""The review page."""

from game.words import _, ngettext

WORDS = {
    "summary": ngettext("{size}×{size} · {count} point", "{size}×{size} · {count} points"),
    "unfinished": _("Unfinished"),
    "undos": ngettext("{count} undo", "{count} undos"),
    "hints": ngettext("{count} hint", "{count} hints"),
    "summary-practice": _("Practice"),
    "summary-autoplay": _("Autoplay"),
    # Translators: as in “Move 12 of 340: Left”.
    "place": _("Move {move} of {last}: {direction}"),
    "place-start": _("The start"),
    "place-earliest": _("Move {move}, the earliest kept"),
    "place-before": _("Before move {move}"),
    # Translators: read aloud. {place} is a title, such as “Before move 12”.
    "spoken": _("{place}. Score {score}."),
    # Translators: a button that plays the game back.
    "watch": _("Watch"),
    "pause": _("Pause"),
    "working": _("Analysing…"),
    "stopped": ngettext(
        "Stopped after the last {done} of {count} move.",
        "Stopped after the last {done} of {count} moves.",
    ),
    # Translators: read aloud. {place} is a title, and {why} a whole sentence.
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
        "Solve {count} puzzle from this game", "Solve {count} puzzles from this game"
    ),
    # Translators: a title. {move} is the move’s number.
    "point-move": _("Move {move}"),
    # Translators: {direction} is the name of the move played. The chances are percentages.
    "point-risk": ngettext(
        "After {direction}, the chance of being stuck within {count} move was {chance}. After a "
        "better move it was {betterChance}.",
        "After {direction}, the chance of being stuck within {count} moves was {chance}. After a "
        "better move it was {betterChance}.",
    ),
    "point-corner": _(
        "{direction} pulled your {tile} out of its corner, where it could have stayed."
    ),
    "point-recovery": _("{direction} missed a chance to take your {tile} into a corner."),
    "point-forced": _(
        "After {direction}, the new tile could force your {tile} out of its corner. The chance was "
        "{chance}."
    ),
    "point-lift": _("{direction} dragged tiles off the edge beside your {tile}."),
    "point-risk-at-once": _(
        "After {direction}, one cell was free, and the chance that its new tile would end the game "
        "was {chance}. After a better move it was {betterChance}."
    ),
    "point-edge": _(
        "After {direction}, the edge beside your {tile} had a gap that could have closed."
    ),
    "point-stray": _("After {direction}, your {tile} had no larger tile beside it to grow into."),
    "point-chain": _(
        "After {direction}, fewer tiles ran in order along the edge: {count}, not {betterCount}."
    ),
    "point-trapped": _("After {direction}, more small tiles were boxed in than had to be."),
    "point-space": _("After {direction}, fewer cells were free: {count}, not {betterCount}."),
    "point-merge": _("{direction} missed a merge into {tile}."),
    "point-ready": _("{direction} set up fewer merges for the next move than another would have."),
    "point-pair": _("{direction} missed a chance to leave two {tile}s side by side."),
    "point-direction": _("{direction} moved tiles away from the corner that holds your {tile}."),
    "try-right": _("Yes!"),
    "try-as-good": _("Yes, that is about as good as the coach’s move, {direction}."),
    "try-played": _("That is the move that was played."),
    "try-blocked": _("{direction} is blocked: nothing can slide or merge that way."),
    "try-another": _("Try another move."),
    "not-opened": _("This game cannot be opened."),
}
