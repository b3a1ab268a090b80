from collections import Counter
from math import isqrt, sqrt
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.board import draw_tile, is_over, new_board, slide
from game.engine.rules import SIZES
from tests.records import cells

seeded = settings(derandomize=True, deadline=None, database=None)
tiles = st.sampled_from([0, 0, 0, 2, 2, 4, 4, 8, 16, 2**30])
boards = st.sampled_from(SIZES).flatmap(lambda size: st.tuples(*[tiles] * size**2))
directions = st.sampled_from("URDL")


@pytest.mark.parametrize(
    ("before", "direction", "after", "points"),
    [
        ("8 8 16 .", "L", "16 16 . .", 16),
        ("2 2 4 .", "R", ". . 4 4", 4),
        (". 4 4 4", "R", ". . 4 8", 8),
        ("2 2 2 2", "R", ". . 4 4", 8),
        ("2 . . 2", "L", "4 . . .", 4),
        ("2 . . / 2 . . / 2 . .", "D", ". . . / 2 . . / 4 . .", 4),
        ("2 . . / 2 . . / 2 . .", "U", "4 . . / 2 . . / . . .", 4),
    ],
)
def test_merging(before, direction, after, points):
    move = slide(cells(before), direction)
    assert (move.board, move.points) == (cells(after), points)


def test_a_blocked_direction_slides_nothing():
    assert slide(cells("2 4 . ."), "L").slides == []


def test_a_full_board_is_over_only_without_equal_neighbours():
    assert is_over(cells("2 4 2 / 4 2 4 / 2 4 2"))
    assert not is_over(cells("2 4 2 / 4 2 4 / 2 8 4"))


@seeded
@given(boards, directions)
def test_the_tile_sum_is_conserved(board, direction):
    assert sum(slide(board, direction).board) == sum(board)


@seeded
@given(boards, directions)
def test_points_equal_the_merges(board, direction):
    move = slide(board, direction)
    assert move.points == sum(move.board[cell] for cell in move.merges)
    assert move.board.count(0) == board.count(0) + len(move.merges)


@seeded
@given(boards, directions)
def test_the_slides_explain_the_move(board, direction):
    move = slide(board, direction)
    targets, rebuilt = dict(move.slides), [0] * len(board)
    for cell, value in enumerate(board):
        rebuilt[targets.get(cell, cell)] += value
    assert tuple(rebuilt) == move.board


def turned(board):
    size = isqrt(len(board))
    return tuple(board[(size - 1 - x) * size + y] for y in range(size) for x in range(size))


@seeded
@given(boards, directions)
def test_turning_the_board_turns_the_move(board, direction):
    clockwise = dict(zip("URDL", "RDLU", strict=True))[direction]
    assert slide(turned(board), clockwise).board == turned(slide(board, direction).board)


@pytest.mark.parametrize("size", SIZES)
def test_a_game_starts_with_two_small_tiles(size):
    board = new_board(size, Random(size).random)
    assert len(board) == size**2
    assert [value in (2, 4) for value in board if value] == [True, True]


def test_tiles_are_a_tenth_fours_and_land_anywhere_empty():
    board, draws, random = cells("2 . 4 . / . 8 . . / 2 2 2 2 / . 4 4 4"), 60_000, Random(1).random
    drawn = [draw_tile(board, random) for _ in range(draws)]

    def likely(count, chance):
        return abs(count - draws * chance) < 4 * sqrt(draws * chance * (1 - chance))

    assert likely(sum(tile.value == 4 for tile in drawn), 0.1)
    by_cell = Counter(tile.cell for tile in drawn)
    assert sorted(by_cell) == [1, 3, 4, 6, 7, 12]
    assert all(likely(count, 1 / 6) for count in by_cell.values())
