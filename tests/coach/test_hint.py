import pytest

from game.engine.record import Record
from game.engine.rules import SIZES
from tests.coach.reference import (
    Outcome,
    crowded_boards,
    home_edges,
    legal,
    positions,
    stuck_chance,
)
from tests.node import run_js
from tests.records import cells, random_game, shortened

KINDS = ["only-move", "safest", "recovery", "merge", "pair", "space", "corner", "edge", "room"]


@pytest.fixture(scope="module")
def hints():
    won = shortened("win-4x4.json", 300)
    records = [Record(tuple(won["start"]), won["moves"]), random_game(3, 1), random_game(4, 1)]
    boards = [now.board for record in records for now in positions(record)[:-1:2]]
    boards += [board for size in SIZES for board in crowded_boards(size, 3, 19)]
    boards.append(cells("2 4 8 / . . . / . . ."))
    source = """
        const { toGrid } = await load("static/game/coach/grid.js");
        const { hint } = await load("static/game/coach/hint.js");
        return data.map((board) => hint(toGrid(board)));"""
    return list(zip(boards, run_js(source, boards), strict=True))


def check(board, direction, reason):
    after = Outcome(board, direction)
    match reason:
        case {"kind": "only-move"}:
            assert legal(board) == [direction]
        case {"kind": "safest", "within": within, "chance": chance, "other": other}:
            chances = {move: stuck_chance(board, move, within) for move in legal(board)}
            assert chance == pytest.approx(chances[direction])
            assert chance == pytest.approx(min(chances.values()))
            assert reason["otherChance"] == pytest.approx(chances[other])
            assert chances[other] > chance + 0.099
        case {"kind": "recovery", "tile": tile}:
            assert not home_edges(board)
            assert after.cornered == tile == max(board)
        case {"kind": "merge", "tile": tile}:
            assert after.made == tile > 0
        case {"kind": "pair", "tile": tile}:
            assert tile in after.pairs
        case {"kind": "space", "freed": freed}:
            assert after.empty - board.count(0) == freed >= 2
        case {"kind": "corner", "tile": tile, "other": other}:
            assert home_edges(board)
            assert after.cornered == tile == max(board) == max(Outcome(board, other).board)
            assert not Outcome(board, other).cornered
        case {"kind": "edge", "tile": tile}:
            assert after.cornered == tile
            assert any(all(edge) for edge in after.edges)
        case _:
            assert reason == {"kind": "room", "empty": after.empty}


@pytest.mark.parametrize("kind", KINDS)
def test_every_reason_is_true(hints, kind):
    given = [(board, hint) for board, hint in hints if hint["reason"]["kind"] == kind]
    assert given
    for board, hint in given:
        check(board, **hint)


def test_no_reason_goes_unchecked(hints):
    assert {hint["reason"]["kind"] for _, hint in hints} <= set(KINDS)
