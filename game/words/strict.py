from game.words import _

WORDS = {
    "strict-sealed": _("A strict game gets no help from the coach until it is over."),
    "strict-give-up": _("Make it classic"),
    "strict-next": _("Your next game will be strict."),
    "strict-stays": _("This game stays strict. The next will be classic."),
    "strict-start": _("Start it"),
    "strict-rules": _("No undo, no hints."),
    "strict-best": _("No undo, no hints. Best: {best}"),
    "strict-time": _("{tile} in {time}"),
    "strict-record": _("{tile} in {time}: your fastest!"),
}
