"""The Share dialog, and the ways to the review."""

from game.words import _, ngettext

WORDS = {
    "review-early": _("There is nothing to review until you have made a move."),
    "review-in-tab": _("The review opens in a new tab, so that your game stays here."),
    # Translators: A button. “It” is the review.
    "review-open": _("Open it"),
    "review-by-file": _(
        "This game is not being saved, and is too long to pass to the review. Export it, "
        "then open the file at {address}"
    ),
    "share-title": _("A game of 2048"),
    "picture-score": ngettext("{count} point", "{count} points"),
    "picture-strict": _("Strict game"),
    # Translators: Sent to a friend with a picture. 2048 is the game’s name.
    "share-boast": ngettext(
        "{count} point in 2048. Your turn: {address}",
        "{count} points in 2048. Your turn: {address}",
    ),
    "share-picture-saved": _("Picture saved."),
    "share-copied": _("Link copied."),
    "share-by-hand": _("This browser did not let us copy it. Here it is, to copy yourself:"),
    "share-saved": _("Send the file. It can be opened at {address}"),
}
