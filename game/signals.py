from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import collect_data
from game.models import Library, Result, SavedGame

RESULT_NAMES = ("size", "score", "score_without_undo", "largest_tile", "time")


@receiver(collect_data)
def add_games(user: User, **kwargs: Any) -> dict[str, Any]:
    """Each game is a record that the play page can import."""
    games = SavedGame.objects.filter(library__user=user).order_by("updated")
    results = Result.objects.filter(library__user=user).values_list("numbers", flat=True)
    return {
        "games": [game.as_record() for game in games.prefetch_related("pieces")],
        "results": [dict(zip(RESULT_NAMES, each, strict=True)) for each in results if each],
        "bests": Library.objects.filter(user=user).values_list("bests", flat=True).first() or {},
    }
