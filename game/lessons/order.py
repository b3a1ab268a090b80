from django.utils.translation import gettext_lazy as _

from game.lessons.shapes import Lesson, Task

TITLE = _("Keep order")
LESSONS = [
    Lesson(
        id="directions",
        title=_("Play two directions"),
        idea=_(
            "Left and Down keep large tiles on the floor, the bottom row. Up lets small ones in."
        ),
        rule=_("Play Left and Down, Right when it helps, and Up only when you must."),
        teaches=["floor", "everyday"],
        guide="directions",
        # Translators: “the floor” is the bottom row. Left, Right, Up and Down name the moves.
        ask=_("Choose a move that keeps your large tiles on the floor."),
        done=_("Yes. The large tiles stay down, and new ones arrive above them."),
        tasks=[
            Task(
                ". . . . / . . . . / 16 4 . . / 16 8 2 .",
                _("Two directions merge the 16s. Choose the one that keeps them at the bottom."),
                _("Up would have made the same 32, but left the bottom row open to new tiles."),
                make=32,
                ends="32 8 2 .",
            ),
            Task(
                ". . . . / 2 . . . / 8 4 2 . / 128 64 32 8",
                _("Left and Down are both blocked. What now?"),
                _("Right is your third direction. The bottom row did not stir."),
                ends="128 64 32 8",
            ),
            Task(". . . . / . . . . / 8 . 4 4 / 32 16 2 .", moves=2, make=16),
            Task(". . . . / . . . 2 / . . 32 4 / 32 8 2 .", moves=2, make=64),
        ],
    ),
    Lesson(
        id="corner",
        title=_("Choose a home corner"),
        idea=_("Your largest tile is least in the way in a corner. Here, home is the bottom left."),
        rule=_("Take your largest tile to a corner, and leave it there."),
        teaches=["corner"],
        guide="corner",
        ask=_("Choose a move that ends with your largest tile at home."),
        done=_("Yes. The largest tile is in its corner, where it blocks nothing."),
        tasks=[
            Task(
                ". . . . / . . . 2 / . . 8 4 / . 128 32 16",
                _("The corner is free. Take the 128 home."),
                _("Home. Left and Down push towards this corner, so they can never move it out."),
                ends="128 32 16 .",
            ),
            Task(
                ". . . . / . . . . / 4 4 8 4 / 256 64 16 16",
                _("Merge the 16s, and keep the 256 at home."),
                _("Merge towards your corner, and it stays yours."),
                make=32,
                ends="256 64 32 .",
            ),
            Task(". . . . / 2 . . . / 64 4 . . / . 16 8 2", ends="64 * * *"),
            Task(". . . . / 4 . . . / 4 8 16 2 / 512 256 32 .", ends="512 * * *"),
            Task(". . . . / . . . 2 / 2 . 2 4 / 256 16 16 8", ends="256 * * *"),
        ],
    ),
    Lesson(
        id="edge",
        title=_("Lock the bottom row"),
        idea=_("A full row with no equal neighbours cannot slide. Then Right is safe too."),
        rule=_("Fill the bottom row before you play Right."),
        teaches=["edge"],
        guide="edge",
        ask=_("Lock the bottom row."),
        done=_("Locked. Left, Right and Down all leave your corner alone now."),
        tasks=[
            Task(
                ". . . . / 2 . . . / 4 2 . 16 / 256 64 32 .",
                _("The bottom row has a gap. Fill it."),
                ends="256 64 32 16",
            ),
            Task(
                ". . . . / . . . . / 2 8 . . / 128 64 32 8",
                _("This row is locked, so Right is safe. Make a 16 in two moves."),
                _("Right moved only the tiles above. The 128 never stirred."),
                moves=2,
                make=16,
                ends="128 64 32 16",
            ),
            Task("2 . . . / . . 4 . / 2 4 32 2 / 256 128 16 .", ends="256 128 16 2"),
            Task(". . . . / . . . 4 / . 2 8 . / 512 64 . .", ends="512 64 8 4"),
        ],
    ),
    Lesson(
        id="chain",
        title=_("Build a chain"),
        idea=_("Keep tiles in falling order: along the floor, then back along the row above."),
        rule=_("Keep each large tile next to the one it will grow into."),
        teaches=["chain"],
        guide="chain",
        ask=_("Find the move that does most for your chain."),
        done=_("Yes. Each link of the chain touches the one it will grow into."),
        tasks=[
            Task(
                ". . . . / . . . . / . . . 16 / 128 64 32 16",
                _("A second 16 has reached the end of the chain. Merge the whole row into 256."),
                _("That is why order pays: one small tile, and the whole row folds up."),
                moves=4,
                make=256,
                ends="256 * * *",
            ),
            Task(
                ". . . . / 2 . . . / 4 16 32 . / 512 256 128 64",
                _("The chain turns at the right wall. Put the 32 on top of the 64."),
                _("The chain now snakes back along the second row: 64, 32, 16."),
                ends="16 32 512 256 128 64",
            ),
            Task(". . . 2 / . . 4 8 / . 2 16 16 / 512 256 128 64"),
            Task(
                ". . . 4 / . . 2 8 / . . 64 8 / 256 128 64 16", moves=3, make=512, ends="512 * * *"
            ),
        ],
    ),
]
