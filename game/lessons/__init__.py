"""The lessons of /learn/, one group a module. docs/lessons.md says how to add one."""

from game.lessons import ahead, basics, order, tidiness

GROUPS = [(group.TITLE, group.LESSONS) for group in (basics, order, tidiness, ahead)]
LESSONS = [lesson for _, lessons in GROUPS for lesson in lessons]
