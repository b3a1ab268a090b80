import json

import pytest
from django.core.management import CommandError, call_command

from tests.records import EXPECTED, reference


@pytest.mark.parametrize("name", EXPECTED)
def test_reference_games_end_as_in_the_original(name, tmp_path, capsys):
    (tmp_path / name).write_text(json.dumps(reference(name)))
    call_command("replay", tmp_path / name)
    assert json.loads(capsys.readouterr().out) == EXPECTED[name]["final"]


def test_an_illegal_move_exits_1_with_its_number(tmp_path):
    record = reference("win-3x3.json") | {"moves": "R4D4D8"}
    (tmp_path / "game").write_text(json.dumps(record))
    with pytest.raises(CommandError, match="Move 3 ") as raised:
        call_command("replay", tmp_path / "game")
    assert raised.value.returncode == 1


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*nowhere"):
        call_command("replay", tmp_path / "nowhere")
