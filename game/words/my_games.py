from game.words import _, ngettext

WORDS = {
    "card-points": ngettext("{count} point", "{count} points"),
    "card-board": _("{size}×{size} · largest tile {largest}"),
    "card-days-left": ngettext("Gone for good in {count} day", "Gone for good in {count} days"),
    # Translators: Which games this page lists: “21–40 of 57”.
    "list-page": _("{first}–{last} of {all}"),
    # Translators: {games} is how many.
    "list-deleted": _("Recently deleted ({games})"),
    "deleted": _("Game deleted."),
    "deleted-counted": _("Game deleted. Its score stays in your statistics."),
    "deleted-bring-back": _("Bring it back"),
    "deleted-uncount": _("Remove from statistics"),
    # Translators: A button: a deleted game counts in the statistics again.
    "deleted-count": _("Count it again"),
    "me": _("Me"),
    "best-tile": _("Your best is {tile}"),
    "not-yet": _("Not yet"),
    # Translators: Read aloud for a chart. {scores} is a list of numbers.
    "chart": _("Recent scores: {scores}"),
    # Translators: The mean score of the last {count} games against that of all earlier ones.
    "trend-up": ngettext(
        "Your last {count} game scored {change} more than before.",
        "Your last {count} games scored {change} more than before.",
    ),
    "trend-down": ngettext(
        "Your last {count} game scored {change} less than before.",
        "Your last {count} games scored {change} less than before.",
    ),
    # Translators: Three narrow columns: all games, the first few, and the last few.
    "trends-all": _("All"),
    "trends-earlier": ngettext("First {count}", "First {count}"),
    "trends-recent": ngettext("Last {count}", "Last {count}"),
    "trends-mean": _("Mean score"),
    # Translators: A row: the share of games that made this tile.
    "trends-reached": _("Reached {tile}"),
    "records-games": ngettext("{count} strict game", "{count} strict games"),
    "records-score": _("Score"),
    "records-time": _("Time to {tile}"),
    "account-room": _("Games in your account: {used} of {games}."),
}
