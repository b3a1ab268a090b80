"""Reads and writes an account's games. Boards and scores come from the engine alone."""

from itertools import zip_longest
from math import isqrt
from typing import Any

from django.db import transaction
from django.db.models import Count, Sum

from game.engine.record import Position, replay
from game.models import PIECE_MOVES, Library, Piece, Result, SavedGame
from game.sync import limits
from game.sync.bodies import Upload, require
from game.sync.limits import RefusalError

CHANGED = "The game has changed on another device."


def locked(library: Library) -> Library:
    return Library.objects.select_for_update().get(pk=library.pk)


def changes(library: Library, since: int) -> dict[str, Any]:
    games = library.games.values_list("key", "revision", "writer")
    results = library.results.filter(revision__gt=since).order_by("revision")
    page = list(results[: limits.RESULTS_A_REQUEST])
    more = len(page) == limits.RESULTS_A_REQUEST
    return {
        "revision": page[-1].revision if more else library.revision,
        "more": more,
        "games": {key: {"revision": revision, "writer": writer} for key, revision, writer in games},
        "results": {result.key: result.numbers for result in page},
        "bests": library.bests,
    }


def download(game: SavedGame, since: int, offset: int) -> dict[str, Any]:
    """Moves from `offset`, or from earlier if any there were written after revision `since`."""
    changed = game.pieces.filter(revision__gt=since).values_list("played", flat=True).first()
    offset = min(offset, game.length if changed is None else changed)
    later = game.pieces.filter(played__gte=game.piece_at(max(offset, game.first)).played)
    pieces = list(later[: limits.DOWNLOAD_PIECES])
    return {
        **{name: getattr(game, name) for name in ("revision", "size", "length", "played")},
        **game.facts,
        "changed": changed is not None,
        "offset": pieces[0].played,
        "start": pieces[0].board,
        "start_score": pieces[0].score,
        "moves": "".join(piece.moves for piece in pieces),
    }


def upload(library: Library, key: str, sent: Upload, digest: str) -> SavedGame:
    game = library.games.filter(key=key).first() or SavedGame(library=library, key=key, revision=0)
    if game.digest == digest:
        return game
    if game.revision != sent.base:
        raise RefusalError(409, CHANGED)
    # The replay comes before the transaction, which on SQLite holds up every other writer.
    pieces = verified_pieces(game, sent)
    game.first = sent.offset if sent.start else game.first
    game.length = sent.offset + len(sent.moves) // 2
    require(game.first <= sent.played <= game.length, '"played" is outside the game.')
    holding = [piece for piece in pieces if piece.played <= sent.played]
    piece = holding[-1] if holding else game.piece_at(sent.played)
    game.board, game.score, game.played = piece.position(sent.played)
    game.size = isqrt(len(game.board))
    game.facts, game.writer, game.digest = sent.facts, sent.writer, digest

    with transaction.atomic():
        library = locked(library)
        if (
            library.games.filter(key=key).values_list("revision", flat=True).first() or 0
        ) != sent.base:
            raise RefusalError(409, CHANGED)
        check_room(library, game)
        game.revision = library.revision = library.revision + 1
        library.save(update_fields=["revision"])
        game.save()
        if pieces:
            game.pieces.filter(played__gte=0 if sent.start else pieces[0].played).delete()
        for piece in pieces:
            piece.game, piece.revision = game, game.revision
        Piece.objects.bulk_create(pieces)
    return game


def verified_pieces(game: SavedGame, sent: Upload) -> list[Piece]:
    """The pieces that the upload adds or rewrites, replayed from the last verified position."""
    if sent.start:
        position, moves = sent.start, sent.moves
    else:
        require(game.pk, 'A new game needs a "start".')
        require(game.first <= sent.offset <= game.length, '"offset" is outside the game.')
        if not sent.moves and sent.offset == game.length:
            return []
        last = game.piece_at(sent.offset)
        position = Position(tuple(last.board), last.score, last.played)
        moves = last.moves[: 2 * (sent.offset - last.played)] + sent.moves
    pieces = []
    for index in range(0, len(moves) or 1, 2 * PIECE_MOVES):
        pieces.append(Piece(**position._asdict(), moves=moves[index : index + 2 * PIECE_MOVES]))
        position = replay(position, pieces[-1].moves)
    return pieces


def check_room(library: Library, game: SavedGame) -> None:
    others = library.games.exclude(key=game.key)
    used = others.aggregate(games=Count("pk"), moves=Sum("length", default=0))
    if used["games"] >= limits.GAMES or used["moves"] + game.length > limits.MOVES:
        cause = f"An account holds at most {limits.GAMES} games and {limits.MOVES:,} moves."
        raise RefusalError(413, cause)


@transaction.atomic
def merge(
    library: Library, bests: dict[str, int], results: dict[str, tuple[int, list[int]]]
) -> None:
    """Every number only grows, so this can be repeated, and in any order."""
    library = locked(library)
    for size, score in bests.items():
        library.bests[size] = max(score, library.bests.get(size, 0))
    known = dict(library.results.filter(key__in=results).values_list("key", "numbers"))
    if results and library.results.count() + len(results) - len(known) > limits.RESULTS:
        raise RefusalError(413, f"An account holds at most {limits.RESULTS:,} results.")
    rows = []
    for key, (base, numbers) in results.items():
        if base:
            # Unless another device has played it since.
            library.games.filter(key=key, revision=base).delete()
        library.revision += 1
        merged = [max(pair) for pair in zip_longest(numbers, known.get(key, []), fillvalue=0)]
        rows.append(Result(library=library, key=key, revision=library.revision, numbers=merged))
    Result.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["library", "key"],
        update_fields=["revision", "numbers"],
    )
    library.save(update_fields=["revision", "bests"])
