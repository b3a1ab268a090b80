from django.utils.translation import gettext_lazy as _

from game.lessons.shapes import Lesson, Task

TITLE = _("Stay tidy")
LESSONS = [
    Lesson(
        id="merges",
        title=_("Pick your merges"),
        idea=_(
            "Not every merge is a good one. Ask where the new tile ends up, and what it touches."
        ),
        rule=_("Merge so that the result can join your chain next."),
        teaches=["feed"],
        guide="merges",
        ask=_("Choose the move that lets your chain grow on the move after."),
        done=_("Yes. The tile landed where the chain could use it."),
        tasks=[
            Task(
                ". . . . / 4 . . . / 2 8 32 4 / 512 128 32 32",
                _("Left and Down both make a 64. Only one leaves a perfect bottom row."),
                _("Down used the spare 32, and kept the row full and in order."),
                ends="512 128 64 32",
            ),
            Task(
                ". . . . / 4 . 2 . / 2 4 16 16 / 512 256 128 32",
                _("Merge the 16s on the side where their 32 is needed, then make a 64."),
                moves=2,
                make=64,
                ends="512 256 128 64",
            ),
            Task(". . 2 . / . . 4 4 / 2 4 16 8 / 1024 256 32 16"),
            Task(
                ". . . . / 2 . . . / . 64 . 4 / 256 128 64 16",
                _("Habit says Left. Take a second look, and make 512 in four moves."),
                _("Right put the 64 over its twin, and the rest followed."),
                moves=4,
                make=512,
                ends="512 * * *",
            ),
        ],
    ),
    Lesson(
        id="small-tiles",
        title=_("Clear small tiles early"),
        idea=_("A small tile with larger ones all round it cannot merge. It just wastes a cell."),
        rule=_("Merge small tiles before larger ones wall them in."),
        teaches=["unwall"],
        guide="small-tiles",
        ask=_("Choose the move that leaves no small tile walled in."),
        done=_("Yes. Every small tile can still be reached."),
        tasks=[
            Task(
                ". . . . / . 4 8 . / 8 4 16 32 / 512 256 128 64",
                _("The lower 4 is nearly shut in. Clear it while you can."),
                _("Gone. Left would have slid an 8 over it, and shut it in."),
                ends="8 8 16 32 512 256 128 64",
            ),
            Task("8 4 . . / 8 2 . . / 8 32 64 8 / 1024 512 256 64"),
            Task(". . . . / 4 2 . . / 16 4 4 . / 256 64 8 2"),
            Task("4 . . . / 4 4 . . / 4 16 . . / 1024 512 2 ."),
        ],
    ),
    Lesson(
        id="space",
        title=_("Win back space"),
        idea=_("Each move adds a tile. Each merge removes one, whatever its size."),
        rule=_("With two or fewer cells free, count merges, not points."),
        teaches=["space"],
        guide="space",
        ask=_("The board is crowded. Find the move that starts the most merges."),
        done=_("Yes. That move and the next give you room to breathe."),
        tasks=[
            Task(
                "4 2 . . / 4 2 16 2 / 32 32 4 2 / 512 256 128 64",
                _("Only two cells are free. Forget the score, and merge as many pairs as you can."),
                _("Three small merges freed three cells, and the 32s are still there for later."),
                ends="32 32 4 4 512 256 128 64",
            ),
            Task(". . 2 4 / 2 8 2 4 / 8 16 32 8 / 512 256 128 32"),
            Task(". 2 . 2 / 4 16 8 2 / 8 32 64 16 / 1024 512 256 128"),
            Task("2 . . 2 / 8 16 8 4 / 16 32 64 32 / 1024 256 128 64"),
        ],
    ),
]
