import re

import pytest

from game.engine.board import is_over
from game.engine.record import Record
from tests.coach.reference import Outcome, as_pieces, home_edges, legal, positions, stuck_chance
from tests.node import ROOT, run_js
from tests.records import cells, random_game, shortened

KINDS = "risk corner recovery edge chain merge trapped space pair direction"
REVIEW = """
    const { review } = await load("static/game/coach/review.js");
    return data.map((pieces) => [...review(pieces)]);"""


def check(board, played, better, difference):
    worse, good = Outcome(board, played), Outcome(board, better)
    match difference:
        case {"kind": "risk", "within": within, "chance": chance, "betterChance": better_chance}:
            assert chance == pytest.approx(stuck_chance(board, played, within))
            assert better_chance == pytest.approx(stuck_chance(board, better, within))
            assert chance > better_chance + 0.099
        case {"kind": "corner" | "recovery" as kind, "tile": tile}:
            assert bool(home_edges(board)) == (kind == "corner")
            assert good.cornered == tile == max(board) == max(worse.board)
            assert not worse.cornered
        case {"kind": "edge", "tile": tile}:
            assert good.cornered == worse.cornered == tile
            assert any(all(edge) for edge in good.edges)
            assert any(0 in edge for edge in worse.edges)
        case {"kind": "chain", "count": count, "betterCount": better_count}:
            assert count in worse.chains
            assert better_count in good.chains
            assert count < better_count
        case {"kind": "merge", "tile": tile}:
            assert good.made == tile > worse.made
        case {"kind": "trapped", "count": count, "betterCount": better_count}:
            assert worse.trapped == count > better_count == good.trapped
        case {"kind": "space", "count": count, "betterCount": better_count}:
            assert worse.empty == count < better_count == good.empty
        case {"kind": "pair", "tile": tile}:
            assert tile in good.pairs - worse.pairs
        case _:
            assert difference == {"kind": "direction", "tile": max(board)}
            corners = {0: "UL", 3: "UR", 12: "DL", 15: "DR"}
            homes = [corners[edge[0]] for edge in home_edges(board)]
            assert any(better in home and played not in home for home in homes)


def test_every_kind_of_difference_is_true_and_has_a_section_in_the_guide():
    won = shortened("win-4x4.json", 500)
    records = [Record(tuple(won["start"]), won["moves"]), random_game(4, 2)]
    boards = [now.board for record in records for now in positions(record)[:-1:10]]
    boards.append(cells(". 64 8 2 / . 4 . ."))
    source = """
        const { DIRECTIONS, legalMoves, toGrid } = await load("static/game/coach/grid.js");
        const { differenceOf, TOPICS } = await load("static/game/coach/difference.js");
        return [TOPICS, data.flatMap((board) => {
            const moves = legalMoves(toGrid(board));
            return moves.flatMap((played) => moves.map((better) => [
                board, DIRECTIONS[played.direction], DIRECTIONS[better.direction],
                differenceOf(toGrid(board), played, better),
            ]));
        }).filter((found) => found[3])];"""
    topics, found = run_js(source, boards)
    for board, played, better, difference in found:
        check(tuple(board), played, better, difference)
    assert {difference["kind"] for *_, difference in found} == set(topics) == set(KINDS.split())
    guide = (ROOT / "templates/pages/guide/strategy.html").read_text()
    assert set(topics.values()) <= set(re.findall(r'<section id="([\w-]+)"', guide))


@pytest.fixture(scope="module")
def reviews():
    records = [random_game(3, seed) for seed in range(3)] + [random_game(4, 3)]
    return list(zip(records, run_js(REVIEW, [as_pieces(game) for game in records]), strict=True))


def test_danger_covers_every_position_once_from_the_end_backwards(reviews):
    for record, steps in reviews:
        counts = [n for step in steps[::-1] for n, _ in enumerate(step["danger"], step["from"])]
        assert counts == list(range(len(positions(record))))
        assert [step["done"] for step in steps] == [False] * (len(steps) - 1) + [True]
        danger = [value for step in steps[::-1] for value in step["danger"]]
        assert 0 <= danger[0] < danger[-2] < danger[-1] == 1


def test_turning_points_are_few_in_order_and_true(reviews):
    for record, steps in reviews:
        points = steps[-1]["turningPoints"]
        numbers = [point["move"] for point in points]
        assert numbers == sorted(numbers)
        assert 1 <= len(points) <= 5
        for point in points:
            before = point["move"] - 1
            assert point["played"] == record.moves[2 * before].upper()
            board = positions(record)[before].board
            check(board, point["played"], point["better"], point["difference"])


def test_the_review_does_not_depend_on_where_the_pieces_end():
    record = random_game(4, 0, limit=50)
    whole, *cut = run_js(REVIEW, [as_pieces(record, length) for length in (512, 1, 17)])
    assert cut == [whole, whole]


def test_a_game_without_moves_is_one_position():
    [[step]] = run_js(REVIEW, [as_pieces(Record(cells("2 2 . .")))])
    assert (step["from"], len(step["danger"]), step["done"]) == (0, 1, True)
    assert (step["turningPoints"], step["badLuck"]) == ([], None)


def test_a_loss_is_bad_luck_only_after_the_safest_moves():
    board = cells("4 8 2 / 2 16 8 / 8 2 2")
    # Right loses only to a new 4, left only to a new 2.
    records = [Record(board, "r6"), Record(board, "L8")]
    assert all(is_over(record.end().board) for record in records)
    unlucky, careless = (steps[-1] for steps in run_js(REVIEW, [as_pieces(r) for r in records]))
    chance = min(stuck_chance(board, direction, 5) for direction in legal(board))
    assert unlucky["badLuck"] == {"move": 1, "within": 5, "chance": pytest.approx(chance)}
    assert unlucky["turningPoints"] == []
    assert careless["badLuck"] is None
    assert [point["difference"]["kind"] for point in careless["turningPoints"]] == ["risk"]
