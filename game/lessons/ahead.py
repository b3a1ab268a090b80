from django.utils.translation import gettext_lazy as _

from game.lessons.shapes import Lesson, Task

TITLE = _("Think ahead")
LESSONS = [
    Lesson(
        id="look-ahead",
        title=_("Expect the worst tile"),
        idea=_(
            "Picture the board after your move. Put a 2 in the gap, then a 4. Can you still move?"
        ),
        rule=_("On a full board, check where the new tile will land before you move."),
        teaches=["survive"],
        guide="look-ahead",
        ask=_("Find the move after which no new tile can end the game."),
        done=_("Safe. Whichever tile arrives, you still have a move."),
        tasks=[
            Task(
                "2 4 16 8 / . 32 8 4 / 8 16 32 64 / 1024 512 256 128",
                _("One cell is free. Move so that the gap touches both a 2 and a 4."),
                _("Safe. The gap touched a 2 and a 4, so either new tile could merge."),
            ),
            Task("8 8 2 4 / 16 32 16 8 / 32 64 256 64 / 512 128 8 4"),
            Task("2 4 . 2 / 4 8 16 8 / 8 32 128 32 / 1024 512 64 2"),
            Task("4 2 8 2 / 2 16 4 . / 8 32 64 16 / 512 256 128 64"),
        ],
    ),
    Lesson(
        id="trap",
        title=_("Avoid a forced Up"),
        idea=_("If a new tile completes a solid block with no merges, only a bad move is left."),
        rule=_("Before you move, check that no new tile can block Left, Down and Right."),
        teaches=["trap"],
        guide="look-ahead",
        ask=_("Find the move after which no new tile can force a bad move."),
        done=_("Yes. Wherever the new tile lands, you keep a safe move."),
        tasks=[
            Task(
                ". . . . / 2 2 2 4 / 8 16 32 16 / 512 256 64 32",
                _("Merging the 2s leaves one gap in three full rows. Which side is safe for it?"),
            ),
            Task(". . . 4 / . 2 16 4 / 32 64 32 2 / 512 256 128 64"),
            Task(". . . 2 / . 2 8 2 / 2 8 32 16 / 1024 512 256 128"),
            Task("4 . . . / 4 8 2 . / 4 16 64 8 / 1024 512 256 64"),
        ],
    ),
    Lesson(
        id="recovery",
        title=_("Repair a slip"),
        idea=_("When a small tile takes your corner, draw it out. If it will not leave, grow it."),
        rule=_("After a slip, stop and win the corner back before anything else."),
        teaches=["return", "near", "grow"],
        guide="recovery",
        ask=_("Bring your largest tile home in two moves."),
        done=_("Home again. A slip need not cost you the game."),
        tasks=[
            Task(
                "2 4 2 4 / 8 16 4 2 / 256 128 64 16 / 2 . . .",
                _("A 2 slipped in under your 256. Its row is locked, so slide the 2 away first."),
                moves=2,
                ends="256 * * *",
            ),
            Task(
                ". . . . / 2 . . . / 16 4 . . / 16 256 64 .",
                _("The corner is taken. Do not let the 256 drift further away."),
                _("Yes. Right would have dragged the 256 another step from home."),
                ends="32 256 64 .",
            ),
            Task(
                ". . . . / 2 . . . / 8 8 . 2 / 16 256 64 32",
                _("This 16 is stuck in the corner, so grow it. Make a 32 there in two moves."),
                _("Keep feeding the corner. Once it matches the 256, they merge there."),
                moves=2,
                make=32,
                ends="32 256 64 32",
            ),
            Task(
                ". . . . / 2 4 . . / 128 8 2 . / 128 256 64 16",
                _("The tile in the corner has nearly caught up. Finish the repair in two moves."),
                moves=2,
                make=512,
                ends="512 * * *",
            ),
            Task(". 2 . . / 4 8 2 . / 512 128 32 8 / 4 2 . .", moves=2, ends="512 * * *"),
        ],
    ),
    Lesson(
        id="last-merges",
        title=_("Make 2048"),
        idea=_("Near the end, hurry is the danger. Trace the whole run of merges, then play it."),
        rule=_("Trace the whole run from the chain’s tail, then fold it without a pause."),
        teaches=["fold"],
        guide="patience",
        ask=_("Start at the chain’s tail."),
        done=_("2048! You know all it takes to do that in a game of your own."),
        tasks=[
            Task(
                ". . . . / 2 . . . / 4 128 . . / 1024 512 256 128",
                _("Everything is here. Bring the 128s together, and make 2048 in five moves."),
                _("2048! Each merge made the twin of the next tile along."),
                moves=5,
                make=2048,
            ),
            Task(
                ". . . . / . . . . / 16 16 32 64 / 1024 512 256 128",
                done=_("2048! One extra 16 was all that this chain needed."),
                moves=7,
                make=2048,
            ),
            Task("2 . . . / 4 . 32 . / 8 2 32 64 / 1024 512 256 128", moves=6, make=2048),
        ],
    ),
]
