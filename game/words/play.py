"""What the play page says around its board."""

from game.words import _, ngettext

WORDS = {
    # Translators: The headline of a first visit. {goal} is a tile. At most 10 letters.
    "opening": _("Make {goal}"),
    "goal": _("Next goal: {goal}"),
    # Translators: Both blanks are tiles. One short line.
    "goal-towards": _("Next goal: {goal}, on the way to {far}"),
    "goal-none": _("The largest tile there is!"),
    # Translators: {largest} is the largest tile that this board can make. Keep it short.
    "largest": _("{size}×{size} ends at {largest}."),
    # Translators: A button after “4×4 ends at 131072.” {summit} is a tile. Keep it short.
    "to-summit": _("Play {size}×{size} for {summit}"),
    "kind-strict": _("Strict game"),
    "kind-practice": _("Practice"),
    "kind-autoplay": _("Autoplay"),
    "uncounted": _("Sets no best score"),
    # Translators: {first} is a tile that the player has never made before.
    "first": _("Your first {first}!"),
    "first-and-best": _("Your first {first}, and a new best!"),
    "result-best": _("A new best score!"),
    "result-only": _("Your first score to beat."),
    "result-level": _("Exactly level with your best."),
    "result-among": ngettext(
        "Better than {beaten} of your {count} other game.",
        "Better than {beaten} of your {count} other games.",
    ),
    "result-short": ngettext("{count} point off your best.", "{count} points off your best."),
    # Translators: How long a strict game took: “Time 12:41.”
    "result-time": _("Time {time}."),
    "replaced": _("Previous game saved."),
    # Translators: A button. “It” is a game.
    "bring-back": _("Bring it back"),
    "diverged": _("Another tab played this game differently. Both are kept on the Me page."),
    "unsaved": _("Your game is not being saved: this browser’s storage is blocked or full."),
    "export": _("Export"),
}
