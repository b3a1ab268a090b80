"""What all the coach's sentences share, and autoplay."""

from game.words import _

WORDS = {
    "direction-U": _("Up"),
    "direction-R": _("Right"),
    "direction-D": _("Down"),
    "direction-L": _("Left"),
    "percent": _("{percent}%"),
    "percent-least": _("under 1%"),
    "percent-most": _("over 99%"),
    "coach-failed": _("The coach could not work this out. Your game is not affected."),
    "autoplay-start": _("Start"),
    "autoplay-stop": _("Stop"),
    "autoplay-playing": _("Playing on a copy. Any key or tap stops it."),
    "autoplay-racing": _("Top speed, on a copy. Any key or tap stops it."),
    "autoplay-stopped": _("Stopped. This is a copy: it sets no best score."),
    "autoplay-waiting": _("Autoplay waits here. Keep going lets it carry on."),
    "autoplay-over": _("There is no move left for autoplay to make."),
}
