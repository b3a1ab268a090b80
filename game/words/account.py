"""For someone who is signed in: whose games these are, and how sync stands."""

from game.words import _, ngettext

WORDS = {
    "guest-moved": ngettext(
        "{count} game that was played here is now yours.",
        "{count} games that were played here are now yours.",
    ),
    "progress-moved": _("The progress that was made here is now yours."),
    # Translators: A button. “Them” is the games.
    "guest-keep": _("Keep them"),
    # Translators: A button. “They” are the games.
    "guest-hand-back": _("They are not mine"),
    "guest-progress": _("Someone played here without signing in. Was it you?"),
    "guest-games": ngettext(
        "{count} game was played here without signing in. Is it yours?",
        "{count} games were played here without signing in. Are they yours?",
    ),
    "guest-add": _("Add to my account"),
    # Translators: A button: the games stay out of the account.
    "guest-leave": ngettext("Leave it", "Leave them"),
    "guest-no-room": _("This browser’s storage is blocked or full, so the games have not moved."),
    "sign-in": _("Sign in"),
    "waiting-ended": _("You are no longer signed in."),
    "waiting": _("The games of {name} are waiting in this browser."),
    "waiting-unnamed": _("An account’s games are waiting in this browser."),
    # Translators: A button. “Them” is the games.
    "waiting-remove": _("Remove them"),
    "waiting-unsent": ngettext(
        "{count} game is only in this browser, and would be lost.",
        "{count} games are only in this browser, and would be lost.",
    ),
    "waiting-remove-anyway": _("Remove anyway"),
    "waiting-not-removed": _("This browser’s storage is blocked, so the games are still here."),
    "cancel": _("Cancel"),
    "sync-fetching": _("Fetching your games…"),
    "sync-transferring": _("Syncing your games…"),
    "sync-stopped": _("Sync is paused"),
    "sync-resume": _("Resume sync"),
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
    "sync-diverged": _(
        "Another device played this game differently. Both are kept on the Me page."
    ),
    "sync-switched": _(
        "This is your latest game from another device. The other is on the Me page."
    ),
    # Translators: {percent} comes with its sign, such as “92%”.
    "sync-nearly-full": _("Your account is {percent} full. To make room, delete some games."),
}
