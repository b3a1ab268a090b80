"""The served JavaScript engine against the Python one."""

from itertools import product
from math import isqrt
from random import Random

from game.engine.board import draw_tile, is_over, new_board, slide
from game.engine.record import Position, advance
from game.engine.rules import SIZES
from tests.node import run_js
from tests.records import EXPECTED, random_game, reference


def plain(move):
    return move._asdict() | {"board": list(move.board), "slides": list(map(list, move.slides))}


def test_every_line_of_four_cells():
    lines = list(product([0, 2, 4, 8, 16, 2048, 65536, 2**30], repeat=4))
    rows = [((*line, *[0] * 12), way) for line in lines for way in "LR"]
    columns = [(sum(((v, 0, 0, 0) for v in line), ()), way) for line in lines for way in "UD"]
    cases = rows + columns
    moves = run_js("return data.map(([board, way]) => engine.slide(board, way));", cases)
    assert moves == [plain(slide(*case)) for case in cases]


def test_random_games_on_each_size():
    games = [random_game(size, seed) for size in SIZES for seed in range(6)]
    script = """return data.map(({ start, moves }) => {
        let now = { board: start, score: 0, played: 0 };
        return moves.match(/../g).map((code) => {
            now = engine.advance(now, code);
            const again = engine.encodeMove(code[0].toUpperCase(), now.tile);
            return [now.board, now.score, engine.isOver(now.board), again];
        });
    });"""
    for game, steps in zip(games, run_js(script, [g.as_json() for g in games]), strict=True):
        now = Position(game.start)
        assert len(steps) == len(game.moves) // 2
        for index, step in enumerate(steps):
            now = advance(now, code := game.moves[2 * index : 2 * index + 2])
            assert step == [list(now.board), now.score, is_over(now.board), code]


def test_the_same_random_numbers_bring_the_same_tiles():
    random = Random(2)
    numbers = [random.random() for _ in range(6000)]
    script = """const random = () => data.numbers.shift();
        return data.sizes.map((size) => {
            const board = engine.newBoard(size, random);
            return [board, engine.drawTile(board, random)];
        });"""
    drawn, take = run_js(script, {"numbers": numbers, "sizes": SIZES * 250}), iter(numbers).__next__
    assert len(drawn) == 1000
    for board, tile in drawn:
        assert tuple(board) == new_board(isqrt(len(board)), take)
        assert tile == draw_tile(board, take)._asdict()


def test_reference_games():
    script = """return data.map(({ start, moves }) => {
        const earlier = engine.replay({ board: start, score: 0, played: 0 }, moves.slice(0, -2));
        const [one_move_earlier, final] = [earlier, engine.advance(earlier, moves.slice(-2))].map(
            ({ played, score, board }) =>
                ({ moves: played, score, over: engine.isOver(board), board }),
        );
        return { one_move_earlier, final };
    });"""
    assert run_js(script, list(map(reference, EXPECTED))) == list(EXPECTED.values())
