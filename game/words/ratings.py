"""The four moves, rated side by side."""

from game.words import _, ngettext

WORDS = {
    "ratings-makes": _("Makes {target}"),
    "ratings-margin": _("± {margin}"),
    "ratings-at-once": _("at once"),
    "ratings-played": _("Played next: {direction}"),
    "ratings-best": _("best"),
    "ratings-blocked": _("blocked"),
    "ratings-running": ngettext("{count} game so far", "{count} games so far"),
    "ratings-done": ngettext("{count} game", "{count} games"),
}
