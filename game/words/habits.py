"""The habits that a review and My games count, and what to do about each topic of the guide."""

from game.words import _, ngettext

WORDS = {
    "habit-corner": _("Corner"),
    "habit-directions": _("Directions"),
    "habit-edge": _("Edge row"),
    "habit-chain": _("Chain"),
    "habit-space": _("Free space"),
    # Translators: {share} is a percentage.
    "held": _("Your largest tile held a corner for {share} of the moves."),
    "held-early": _("There was no tile large enough to need a corner."),
    # Translators: “it” is the largest tile, from the sentence before.
    "tally-corner": ngettext(
        "{count} move took it out of a corner, or missed a chance to put it in one.",
        "{count} moves took it out of a corner, or missed a chance to put it in one.",
    ),
    "tally-directions": ngettext(
        "You made {count} needless move away from the edge that held your large tiles. The move "
        "to avoid was usually {direction}.",
        "You made {count} needless moves away from the edge that held your large tiles. The move "
        "to avoid was usually {direction}.",
    ),
    "tally-directions-none": _("You made no needless move away from your large tiles’ edge."),
    "tally-edge": _(
        "When you could fill the edge beside your largest tile, you did so {share} of the time."
    ),
    "tally-chain": _(
        "When a move could split up your large tiles, you kept them together {share} of the time."
    ),
    "tally-space": _(
        "When the board was nearly full and you could merge, you did so {share} of the time."
    ),
    "focus": _("Work on this"),
    "focus-none": _("No bad habit stood out. Try this lesson next."),
    "trend": ngettext(
        "Your last game on {size}×{size}. Taller is better, and "
        "red marks a game in which the habit needed work.",
        "Your last {count} games on {size}×{size}, the oldest first. Taller is better, and "
        "red marks a game in which the habit needed work.",
    ),
    "trend-slipped": ngettext("Needed work in {count} game", "Needed work in {count} games"),
    # Translators: said of a habit.
    "trend-sound": _("Well kept"),
    "trend-untested": _("Did not come up"),
    "topic-corner": _("Choose a home corner"),
    "topic-directions": _("Play two directions"),
    "topic-chain": _("Build a chain"),
    "topic-edge": _("Lock the bottom row"),
    "topic-small-tiles": _("Clear small tiles early"),
    "topic-merges": _("Pick your merges"),
    "topic-space": _("Win back space"),
    "topic-look-ahead": _("Expect the worst tile"),
    "topic-recovery": _("Repair a slip"),
    "tip-corner": _(
        "Put your largest tile in a corner early, and pass up any merge that moves it."
    ),
    "tip-directions": _(
        "One direction lifts your large tiles off their edge. Play it only when nothing else moves."
    ),
    "tip-edge": _(
        "A full edge cannot slide. Refill it after each merge, before you move along it."
    ),
    "tip-chain": _(
        "Keep each large tile next to a larger one, so that it can merge when it grows."
    ),
    "tip-space": _("When only a cell or two is free, merge whatever you can, and tidy up later."),
    "tip-look-ahead": _("Before a tight move, picture the worst new tile. Is a good move left?"),
    "tip-recovery": _("One slip need not end a game. Stop, and repair before you play for points."),
}
