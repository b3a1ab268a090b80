"""Opening a file or a link, and what can be wrong with one."""

from game.engine.problems import PROBLEMS
from game.words import _, ngettext

WORDS = {
    "importing": _("Importing…"),
    "refused": _("Not imported. {cause}"),
    "restored": ngettext(
        "Backup restored, with {count} game.", "Backup restored, with {count} games."
    ),
    "imported": _("Game imported."),
    "reopened": _("You had played this game further. Redo goes there, and that line is kept."),
    **{f"problem-{code}": sentence for code, sentence in PROBLEMS.items()},
    "problem-unreadable": _("The file could not be read."),
    "problem-backup_newer": _("The file was made by a newer version of this site."),
    "problem-backup_large": _("The file is larger than any backup."),
    "problem-backup_damaged": _("Part of the backup is missing or damaged."),
    "problem-backup_empty": _("The backup holds no game."),
    "problem-backup_full": _("Storage is blocked or full, so only what fitted was restored."),
    "problem-link_gone": _(
        "That game is not in this browser. To pass a game to someone else, use Share."
    ),
    "problem-link_damaged": _(
        "This link is damaged, and may have been cut short on its way. Ask for it again."
    ),
    "problem-link_large": _("This link is too large: it holds more than any game can."),
    "problem-unreachable": _(
        "That game is kept in your account, which cannot be reached just now. Try again online."
    ),
}
