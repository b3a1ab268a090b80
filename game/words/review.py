"""The review page."""

from game.words import _, ngettext

WORDS = {
    "summary": ngettext("{count} point", "{count} points"),
    "summary-moves": ngettext("{count} move", "{count} moves"),
    "unfinished": _("Unfinished"),
    "undos": ngettext("{count} undo", "{count} undos"),
    "hints": ngettext("{count} hint", "{count} hints"),
    "summary-practice": _("Practice"),
    "summary-autoplay": _("Autoplay"),
    "summary-duel": _("Duel"),
    "summary-daily": _("The daily"),
    "luck-good": _("The new tiles helped you."),
    "luck-even": _("Your luck was about even."),
    "luck-bad": _("The new tiles were against you."),
    # Translators: as in “Move 12 of 340: Left”.
    "place": _("Move {move} of {last}: {direction}"),
    "place-start": _("The start"),
    "place-earliest": _("Move {move}, the earliest kept"),
    # Translators: {direction} is the move that was played.
    "place-before": _("Before {direction}"),
    "place-after": _("After {direction}"),
    # Translators: the title of a few moves that were not played. {direction} is the first.
    "place-line": _("How {direction} could go"),
    "place-line-played": _("How {direction} went"),
    # Translators: read aloud. {place} is a title, such as “Before move 12”.
    "spoken": _("{place}. Score {score}."),
    # Translators: a button that plays the game back.
    "watch": _("Watch"),
    "pause": _("Pause"),
    # Translators: the title of a graph. {tile} is the number on a tile.
    "chance-of": _("Chance of {tile}"),
    # Translators: the same, for a player who already has a larger tile.
    "chance-of-another": _("Chance of another {tile}"),
    "working": _("Analysing…"),
    "stopped": _("Not analysed"),
    # Translators: a title. {move} is the move’s number.
    "point-move": _("Move {move}"),
    # Translators: read aloud. {goal} is “Chance of 2048”, and the others are percentages.
    "spoken-drop": _("{goal}: from {before} to {after}."),
    "try": _("Find a better move than {direction}."),
    # Translators: {chance} and {other} are percentages.
    "try-right": _("Yes! {direction} leaves you {chance}, against {other} after {played}."),
    "try-shown": _("{direction} leaves you {chance}, against {other} after {played}."),
    "try-safer": _("{direction} runs much less risk of that trap."),
    "try-wrong": _("{direction} leaves you only {chance}. Try another."),
    "try-unsafe": _("{direction} is not the way out. Try another."),
    "try-blocked": _("{direction} is blocked: nothing can slide or merge that way."),
    # Translators: a button. {direction} is the move that was played, or a better one.
    "line-played": _("Watch your move, {direction}"),
    "line-better": _("Watch the better move, {direction}"),
    "kept-puzzles": ngettext(
        "Solve {count} puzzle from this game", "Solve {count} puzzles from this game"
    ),
    "puzzles-return": ngettext(
        "This game’s puzzles return in {count} day.", "This game’s puzzles return in {count} days."
    ),
    "not-opened": _("This game cannot be opened."),
}
