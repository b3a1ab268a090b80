"""The analysis board, what can be wrong with a typed board, and drills."""

from game.words import _, ngettext

WORDS = {
    "setup-square": _("Row {row}, column {column}: {tile}"),
    "setup-moved": _("Played {direction}, with a new tile at random."),
    "setup-no-tiles": _("The board is empty. Set at least one tile first."),
    "setup-no-move": _("No move is possible on this board, so there is nothing to drill."),
    "setup-copied": _("Link copied."),
    "setup-by-hand": _("This browser did not let us copy the link. It is this page’s address."),
    "setup-file": _("To open a game’s file, use Import in the game’s menu."),
    "problem-typed_long": _("This is too long to be a board. To open a whole game, use Import."),
    "problem-typed_empty": _("There is no board in this text."),
    "problem-typed_count": ngettext(
        "This has {count} cell, and a board has 9, 16, 25 or 36. An empty one is 0 or a dot.",
        "This has {count} cells, and a board has 9, 16, 25 or 36. An empty one is 0 or a dot.",
    ),
    "problem-typed_row": ngettext(
        "Row {row} has {count} cell, but there are {rows} rows. An empty cell is 0 or a dot.",
        "Row {row} has {count} cells, but there are {rows} rows. An empty cell is 0 or a dot.",
    ),
    "problem-typed_cell": _(
        "Row {row}, column {column} is “{cell}”. A tile is a power of two from 2 to 2^30, written "
        "in full, such as 2048."
    ),
    "problem-typed_digits": ngettext(
        "This has {count} digit, and a hex board has one for each cell: 9, 16, 25 or 36. If it "
        "has lost its leading zeros, put 0x before it.",
        "This has {count} digits, and a hex board has one for each cell: 9, 16, 25 or 36. If it "
        "has lost its leading zeros, put 0x before it.",
    ),
    "problem-typed_digit": _("Row {row}, column {column} is “{cell}”, which stands for no tile."),
    "drill-title": _("Make {target}"),
    "drill-grade-0": _("The last steps"),
    "drill-grade-1": _("Close the chain"),
    "drill-grade-2": _("The long finish"),
    "drill-own": _("Your position"),
    "drill-coach": _("Coach: {rate}"),
    "drill-tally": _("{made} of {count}"),
    "drill-made": _("You made {target}!"),
    "drill-stuck": _("No moves left."),
    "drill-restarted": _("Back at the start. Your tally is {tally}."),
    "drill-reset": _("Your tally starts afresh."),
    "drill-bring-back": _("Bring it back"),
    "drill-unsaved": _("Storage is blocked or full, so your tally is not being saved."),
}
