from game.words import _, ngettext

WORDS = {
    "card-points": ngettext("{count} point", "{count} points"),
    "card-board": _("{size}×{size} · largest tile {largest}"),
    "card-moves": _("Moves: {played}"),
    "card-days-left": ngettext("Gone for good in {count} day", "Gone for good in {count} days"),
    "list-page": _("{first}–{last} of {all}"),
    "list-deleted": _("Recently deleted ({games})"),
    "deleted": _("Game deleted."),
    "deleted-counted": _("Game deleted. Its score stays in your statistics."),
    "deleted-bring-back": _("Bring it back"),
    "deleted-uncount": _("Remove from statistics"),
    "deleted-count": _("Count it again"),
    "storage-full": _("Nothing has changed: this browser’s storage is blocked or full."),
    "chart-title": _("Scores over time, up to {highest}"),
    "trends-all": _("All"),
    "trends-earlier": ngettext("First {count}", "First {count}"),
    "trends-recent": ngettext("Last {count}", "Last {count}"),
    "trends-mean": _("Mean score"),
    "trends-reached": _("Reached {tile}"),
    "records-games": ngettext("{count} strict game", "{count} strict games"),
    "records-score": _("Score"),
    "records-time": _("Time to {tile}"),
    "account-room": _(
        "Games in your account: {used}. It holds up to {games}, with {moves} moves in all."
    ),
    "backup-partial": _(
        "Your account cannot be reached, so this backup has only the games in this browser."
    ),
}
