import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.engine.board import is_over
from game.engine.problems import RecordError
from game.engine.reader import read_record
from game.engine.rules import MAX_BYTES


class Command(BaseCommand):
    help = "Replays a game file and prints its moves, score, state and board as JSON."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> str:
        try:
            with file.open("rb") as stream:
                board, score, played = read_record(stream.read(MAX_BYTES + 1)).end()
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except RecordError as error:
            raise CommandError(error) from error
        return json.dumps({"moves": played, "score": score, "over": is_over(board), "board": board})
