"""Reference games, and frozen samples of version 1 of the record format.

A search program played them with fair tiles. expected.json comes from replaying them through the
rules of the original 2048 (gabrielecirulli/2048), so it does not depend on our engines.
"""

import gzip
import json
from pathlib import Path
from random import Random

from game.engine.board import draw_tile, is_over, new_board, slide
from game.engine.record import Position, Record, advance, encode_move

FOLDER = Path(__file__).parent
EXPECTED = json.loads((FOLDER / "expected.json").read_text())
MARATHON = "524288-5x5.json"


def reference(name):
    if name == MARATHON:
        return json.loads(gzip.decompress((FOLDER / f"{name}.gz").read_bytes()))
    return json.loads((FOLDER / name).read_text())


def shortened(name, moves):
    """A reference game's first `moves` moves, or all but the last if it is negative."""
    record = reference(name)
    return record | {"moves": record["moves"][: 2 * moves], "undos": 0}


def cells(rows):
    """'2 2 . . / . 4 . .' as a board; rows left out are empty."""
    values = [0 if cell == "." else int(cell) for cell in rows.replace("/", " ").split()]
    size = len(rows.split("/")[0].split())
    return (*values, *[0] * (size * size - len(values)))


def position(rows, **fields):
    return Record(cells(rows), **fields).as_json()


def random_game(size, seed, limit=400):
    random = Random(seed)
    start = new_board(size, random.random)
    now, moves = Position(start), ""
    while now.played < limit and not is_over(now.board):
        move = slide(now.board, direction := random.choice("URDL"))
        if move.slides:
            moves += encode_move(direction, draw_tile(move.board, random.random))
            now = advance(now, moves[-2:])
    return Record(start, moves)
