"""The habits that a review and My games count, and what to do about each topic of the guide."""

from game.words import _, ngettext

WORDS = {
    "habit-corner": _("Corner"),
    "habit-directions": _("Fourth direction"),
    "habit-edge": _("Edge row"),
    "habit-chain": _("Chain"),
    "habit-space": _("Crowding"),
    "held": _("Your largest tile held a corner for {share} of the moves."),
    "held-early": _("There was no tile large enough to need a corner."),
    "tally-corner": ngettext(
        "You let a corner go, or passed one by, in {lapses} of {count} chance.",
        "You let a corner go, or passed one by, in {lapses} of {count} chances.",
    ),
    "tally-directions": ngettext(
        "The way off your main edge was mostly {fourth}. You chose it in {lapses} of {count} move.",
        "The way off your main edge was mostly {fourth}. You chose it in {lapses} of {count} "
        "moves.",
    ),
    "tally-edge": ngettext(
        "You filled a gap in your main edge in {kept} of {count} chance.",
        "You filled a gap in your main edge in {kept} of {count} chances.",
    ),
    "tally-chain": ngettext(
        "You kept your large tiles together in {kept} of {count} move that could part them.",
        "You kept your large tiles together in {kept} of {count} moves that could part them.",
    ),
    "tally-space": ngettext(
        "With the board nearly full, you merged in {kept} of {count} chance.",
        "With the board nearly full, you merged in {kept} of {count} chances.",
    ),
    "focus": _("Work on this"),
    "focus-none": _("No bad habit stood out. Your next lesson"),
    "trend": ngettext(
        "Your last {count} game on {size}×{size}, the oldest first. Taller is better, and "
        "red marks a game in which the habit slipped.",
        "Your last {count} games on {size}×{size}, the oldest first. Taller is better, and "
        "red marks a game in which the habit slipped.",
    ),
    "trend-slipped": ngettext("Slipped in {count} game", "Slipped in {count} games"),
    "trend-sound": _("Sound"),
    "trend-untested": _("Not tested"),
    "topic-corner": _("Choose a home corner"),
    "topic-directions": _("Play two directions"),
    "topic-chain": _("Build a chain"),
    "topic-edge": _("Keep the edge row full"),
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
    "tip-space": _("When only a cell or two is free, merge whatever you can before you arrange."),
    "tip-look-ahead": _("Before a tight move, picture the worst new tile. Is a good move left?"),
    "tip-recovery": _("One slip need not end a game. Stop, and repair before you play for points."),
}
