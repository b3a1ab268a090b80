from django.utils.translation import gettext_lazy as _

from game.lessons.shapes import Lesson, Task

TITLE = _("First moves")
LESSONS = [
    Lesson(
        id="sliding",
        title=_("Slide the tiles"),
        idea=_("A move slides every tile as far as it can go. Then one new tile appears."),
        rule=_("Every move slides all the tiles, and adds one."),
        teaches=[],
        guide="sliding",
        ask=_("Three directions are blocked here. Find the one that moves something."),
        done=_("Yes. A blocked direction costs nothing, and brings no new tile."),
        tasks=[
            Task(
                ". . . . / . 2 . . / . . 4 . / . . . .",
                _("Swipe on the board in any direction, or press an arrow key."),
                _("Both tiles slid to the wall, and a new 2 appeared. Choose Next to go on."),
                tiles=(5,),
            ),
            Task(
                ". . . . / . 8 . . / . . 32 . / . 128 . .",
                _("Make three moves, and watch the board fill."),
                _("Each move added a tile. When the board is full and stuck, the game is over."),
                moves=3,
                tiles=(5, 10, 6),
            ),
            Task(". . . . / . . . . / 2 4 8 4 / 16 8 4 2"),
            Task("2 4 . . / 8 2 . . / 4 16 . . / 32 8 . ."),
        ],
    ),
    Lesson(
        id="merging",
        title=_("Merge equal tiles"),
        idea=_("Two equal tiles that slide together become one, worth both, and score points."),
        rule=_("Push equal tiles together. Every merge frees a cell."),
        teaches=["merge"],
        guide="merging",
        ask=_("Find the move that scores most."),
        done=_("Yes. Each merge scores the number on the tile that it makes."),
        tasks=[
            Task(
                ". . . . / . . . . / . 2 . 2 / . . . .",
                _("Push the two 2s together to make a 4."),
                _("Two 2s make a 4. Keep doubling, and you reach 2048."),
                make=4,
            ),
            Task(
                ". 8 . . / . . . 2 / . 8 . . / 4 . . .",
                _("Columns work like rows. Make a 16."),
                _("Yes. Empty cells between two tiles do not stop them."),
                make=16,
            ),
            Task(
                ". . . . / . . . . / . . . . / 4 4 4 4",
                _("A tile merges only once in a move. Make a 16 in two moves."),
                _("The first move made two 8s, and the second joined them."),
                moves=2,
                make=16,
            ),
            Task(". . . . / 2 2 . 16 / . . . . / 8 . 4 16"),
            Task("4 . . . / 4 . 8 8 / . 2 . . / 16 . . 16"),
        ],
    ),
    Lesson(
        id="lining-up",
        title=_("Line up a merge"),
        idea=_("Equal tiles in different rows and columns need two moves: line up, then merge."),
        rule=_("Choose the move that sets up the next merge."),
        teaches=["prepare"],
        guide="merging",
        ask=_("Line them up first."),
        done=_("Yes. The first move put them in one line, and the second joined them."),
        tasks=[
            Task(
                ". . . . / . . 16 2 / . . . . / 16 . . .",
                _("Get the 16s into one line, then make a 32."),
                moves=2,
                make=32,
            ),
            Task(
                ". . . . / . . . . / 4 4 4 . / 32 16 2 8",
                _("Of three in a row, the two nearest the wall merge. Make a 16 in two moves."),
                # Translators: Right and Left name the moves.
                _("Right put the new 8 above its twin. Left would have put it at the other end."),
                moves=2,
                make=16,
            ),
            Task(". . . . / 32 . . . / . . . . / . 8 4 32", moves=2, make=64),
            Task(". . . . / . . . . / . 8 . 8 / 16 4 2 64", moves=2, make=32),
        ],
    ),
]
