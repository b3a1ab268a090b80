"""What a player who syncs keeps in their account. docs/formats.md describes the protocol."""

from typing import Any

from django.conf import settings
from django.db import models

from game.engine.record import Position, Record, replay

PIECE_MOVES = 512


class Library(models.Model):
    """One for each account. Every write locks it and takes its next revision."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    revision = models.BigIntegerField(default=0)
    bests = models.JSONField(default=dict)
    minute = models.BigIntegerField(default=0)
    requests = models.IntegerField(default=0)

    class Meta:
        verbose_name_plural = "libraries"

    def __str__(self) -> str:
        return str(self.user)


class SavedGame(models.Model):
    library = models.ForeignKey(Library, models.CASCADE, related_name="games")
    key = models.CharField(max_length=16)
    revision = models.BigIntegerField()
    writer = models.CharField(max_length=16)
    # Of the last upload, to know it if it is sent again.
    digest = models.CharField(max_length=64)
    updated = models.DateTimeField(auto_now=True)

    size = models.SmallIntegerField()
    first = models.IntegerField()  # more than 0 if the oldest history was trimmed
    length = models.IntegerField()  # with the moves that can be redone
    played = models.IntegerField("moves")
    board = models.JSONField()
    score = models.BigIntegerField()
    facts = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["library", "key"], name="one_game_a_key")]

    def __str__(self) -> str:
        return f"{self.size}×{self.size} game {self.key}"

    def piece_at(self, played: int) -> "Piece":
        return self.pieces.filter(played__lte=played).latest("played")

    def as_record(self) -> dict[str, Any]:
        pieces = list(self.pieces.all())
        moves = "".join(piece.moves for piece in pieces)[: 2 * (self.played - self.first)]
        tallies = {name: self.facts[name] for name in ("undos", "hints", "assisted")}
        return Record(tuple(pieces[0].board), moves, pieces[0].score, **tallies).as_json()


class Piece(models.Model):
    """Up to PIECE_MOVES moves, with the verified position at which they start."""

    game = models.ForeignKey(SavedGame, models.CASCADE, related_name="pieces")
    revision = models.BigIntegerField()
    played = models.IntegerField()
    board = models.JSONField()
    score = models.BigIntegerField()
    moves = models.TextField()

    class Meta:
        ordering = ["played"]
        constraints = [models.UniqueConstraint(fields=["game", "played"], name="one_piece_a_place")]

    def __str__(self) -> str:
        return f"Moves from {self.played}"

    def position(self, played: int) -> Position:
        start = Position(tuple(self.board), self.score, self.played)
        return replay(start, self.moves[: 2 * (played - self.played)])


class Result(models.Model):
    """What is left of a game that is no longer kept."""

    library = models.ForeignKey(Library, models.CASCADE, related_name="results")
    key = models.CharField(max_length=16)
    revision = models.BigIntegerField()
    numbers = models.JSONField()  # empty if the game did not count

    class Meta:
        constraints = [models.UniqueConstraint(fields=["library", "key"], name="one_result_a_key")]
        indexes = [models.Index(fields=["library", "revision"])]

    def __str__(self) -> str:
        return f"Result of {self.key}"
