"""For someone who is signed in: whose games these are, and how sync stands."""

from game.words import _, ngettext

WORDS = {
    "welcome": _("Keep your games in your account, to find them on every device?"),
    "welcome-moved": _("Your games came with you. Keep them in your account, for every device?"),
    "welcome-sync": _("Switch on sync"),
    # Translators: A button. “They” are the games.
    "welcome-hand-back": _("They are not mine"),
    "guest-games": ngettext(
        "{count} game was played here without signing in. Is it yours?",
        "{count} games were played here without signing in. Are they yours?",
    ),
    "guest-add": _("Add to my account"),
    # Translators: A button: the games stay out of the account.
    "guest-leave": ngettext("Leave it", "Leave them"),
    "guest-no-room": _("This browser’s storage is full, so some games stayed where they were."),
    "leaving-fetching": _("Fetching your games…"),
    "leaving-incomplete": ngettext(
        "{count} game could not be fetched from your account, and would be lost with it. "
        "Download your data first.",
        "{count} games could not be fetched from your account, and would be lost with it. "
        "Download your data first.",
    ),
    # Translators: A button: the account is deleted although some games will be lost.
    "leaving-anyway": _("Delete anyway"),
    "sync-saved": _("Saved to your account"),
    "sync-saving": _("Saving…"),
    # Translators: The account gets the latest moves once there is a connection.
    "sync-offline": _("Offline: your account will catch up"),
    "sync-paused": _("Not saving to your account"),
    "sync-signed-out": _(
        "Sign in again to keep saving to your account. Your games are safe in this browser."
    ),
    "sync-down": _("Your account cannot be reached just now. Your games are safe in this browser."),
    "sync-refused": _("Your account refused a change. Your games are safe in this browser."),
    "sync-full": _(
        "Your account is full, so new moves stay in this browser. To make room, delete some games."
    ),
    "sync-storage": _(
        "This browser’s storage is blocked or full, so it cannot take your account’s games."
    ),
    "sync-not-switched": _("Your account cannot be reached just now, so nothing has changed."),
    "sync-diverged": _("Another device played this game differently. Both are kept in My games."),
    "sync-switched": _("This is your latest game from another device. The other is in My games."),
    # Translators: {percent} comes with its sign, such as “92%”.
    "sync-nearly-full": _("Your account is {percent} full. To make room, delete some games."),
}
