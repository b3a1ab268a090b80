"""What can be wrong with a game record, in the words that both engines use."""

from game.engine import rules

PROBLEMS = {
    "too_large": f"The file is larger than {rules.MAX_BYTES // 2**20} MB, the limit for a game.",
    "too_long": f"The game has more than {rules.MAX_MOVES:,} moves, the limit for a game.",
    "empty": "The file is empty.",
    "not_json": "The file is not valid JSON: it is cut short, or has a stray comma or other text.",
    "not_record": f'The file is not a 2048Z game: it lacks "format": "{rules.FORMAT}".',
    "twice": 'The file has "{key}" twice, with different values.',
    "missing": 'The file has no "{key}".',
    "newer": "The file is of version {version}, which is newer than this site can read.",
    "version": f'"version" must be {rules.VERSION}.',
    "number": '"{key}" must be a whole number, 0 or more, of at most 15 digits.',
    "flag": '"{key}" must be true or false.',
    "size": f'"size" must be from {min(rules.SIZES)} to {max(rules.SIZES)}.',
    "cells": '"start" must be a list of {cells} numbers, one for each cell.',
    "tile": 'Cell {cell} of "start" must be 0 or a power of two from 2 to 2^30.',
    "no_tiles": '"start" has no tiles.',
    "moves": '"moves" must be text, two characters for each move.',
    "cut": "Move {move} is cut short: a move has two characters.",
    "direction": "Move {move} does not begin with a direction: U, R, D or L.",
    "cell": "Move {move} puts its tile in a cell that is not on the board.",
    "blocked": "Move {move} changes nothing on the board.",
    "taken": "Move {move} puts its tile in a cell that is taken.",
}


class RecordError(ValueError):
    def __init__(self, problem: str, **details: object) -> None:
        super().__init__(PROBLEMS[problem].format(**details))
