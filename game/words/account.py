"""For someone who is signed in: whose games these are, and how sync stands."""

from game.words import _, ngettext

WORDS = {
    "welcome": _("Keep your games in your account, to find them on every device?"),
    "welcome-moved": _("Your games came with you. Keep them in your account, for every device?"),
    "welcome-sync": _("Switch on sync"),
    "welcome-hand-back": _("They are not mine"),
    "guest-games": ngettext(
        "{count} game was played here without signing in. Is it yours?",
        "{count} games were played here without signing in. Are they yours?",
    ),
    "guest-add": _("Add to my account"),
    "guest-leave": ngettext("Leave it", "Leave them"),
    "guest-no-room": _("This browser’s storage is full, so some games stayed where they were."),
    "leaving-incomplete": ngettext(
        "{count} game could not be fetched from your account, and would be lost with it. "
        "Download your data first, or press the button again to go on.",
        "{count} games could not be fetched from your account, and would be lost with it. "
        "Download your data first, or press the button again to go on.",
    ),
    "sync-saved": _("Saved to your account"),
    "sync-saving": _("Saving…"),
    "sync-offline": _("Offline: your account will catch up"),
    "sync-paused": _("Not saving to your account"),
    "sync-signed-out": _(
        "Sign in again to keep saving to your account. Your games are safe in this browser."
    ),
    "sync-down": _("Your account cannot be reached just now. Your games are safe in this browser."),
    "sync-refused": _("Not saved to your account, but safe in this browser. {cause}"),
    "sync-storage": _(
        "This browser’s storage is blocked or full, so it cannot take your account’s games."
    ),
    "sync-not-switched": _("Your account cannot be reached just now, so nothing has changed."),
    "sync-diverged": _("Another device played this game differently. Both are kept in My games."),
    "sync-switched": _("This is your latest game from another device. The other is in My games."),
    "sync-nearly-full": _(
        "Your account is {percent}% full: it holds up to {games} games and {moves} moves. "
        "Delete some in My games to make room."
    ),
}
