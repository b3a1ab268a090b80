"""What all the coach's sentences share, and autoplay."""

from game.words import _

WORDS = {
    # Translators: Up, Right, Down and Left name the four moves. They fill {direction} elsewhere.
    "direction-U": _("Up"),
    "direction-R": _("Right"),
    "direction-D": _("Down"),
    "direction-L": _("Left"),
    # Translators: {move} is a move’s number.
    "headline": _("It turned at move {move}"),
    "headline-small": _("Worth a look: move {move}"),
    # Translators: the largest tile was seldom in a corner. Keep it short.
    "headline-no-corner": _("No corner: lost at move {move}"),
    "headline-luck": _("Bad luck at move {move}"),
    "headline-none": _("No clear mistake"),
    "coach-failed": _("The coach could not work this out. Your game is not affected."),
    # Translators: Start and Stop are the button of autoplay.
    "autoplay-start": _("Start"),
    "autoplay-stop": _("Stop"),
    "autoplay-playing": _("Playing on a copy. Any key or tap stops it."),
    "autoplay-stopped": _("Stopped. This is a copy: it sets no best score."),
    "autoplay-waiting": _("Autoplay waits here for you."),
    # Translators: {goal} is a tile.
    "autoplay-win": _("The coach made {goal}!"),
    "autoplay-over": _("There is no move left for autoplay to make."),
}
