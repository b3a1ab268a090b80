"""The real client in Node against the real server. SEEDS=0-2000 runs more seeds."""

import os
from contextlib import closing

import pytest

from game.sync import access, downloads, limits
from tests.sync.server import run_script

pytestmark = pytest.mark.django_db(transaction=True)

FIRST, END = map(int, os.environ.get("SEEDS", "0-6").split("-"))


@pytest.fixture(autouse=True)
def _small_pages_and_no_rate_limit(monkeypatch):
    """The model's devices make their own 429s, which can then be seeded."""
    monkeypatch.setattr(limits, "REQUESTS_A_MINUTE", 10**6)
    monkeypatch.setattr(limits, "PAGE_ROWS", 5)
    monkeypatch.setattr(limits, "BATCH_DOWNLOAD_MOVES", 500)


def test_devices_agree_and_nothing_is_lost_invented_or_shared():
    reports = list(run_script("model.js", FIRST, END))
    assert [(each["seed"], each["failure"]) for each in reports if each["failure"]] == []
    assert len(reports) == END - FIRST
    steps = {step.split()[1] for each in reports for step in each["steps"]}
    assert {"killTab", "restore", "breakStorage", "loseAnswer", "transfer"} <= steps
    assert {"signIn", "endSignIn", "handOverAndBack", "deleteAccount"} <= steps


def test_a_full_account_gets_a_refused_game_again_only_once_it_has_room(monkeypatch):
    monkeypatch.setattr(limits, "GAMES", 2)
    assert list(run_script("full-account.js")) == [True]


def test_an_import_or_a_restore_keeps_moves_that_another_device_has_played_over():
    assert dict(run_script("played-over.js")) == {
        "nothing": [1, 1],
        "import on Play": [2, 2],
        "import on Me": [2, 2],
        "hand-over": [2, 2],
        "restore": [2, 2],
        "restore off the board": [2, 2],
    }


def never_notice_a_restore(monkeypatch):
    check_device = access.Access.check_device

    def trusting(self, *arguments):
        self.seen = 0
        check_device(self, *arguments)

    monkeypatch.setattr(access.Access, "check_device", trusting)


def keep_what_was_handed_back(monkeypatch):
    monkeypatch.setattr("game.sync.views.withdraw", lambda *arguments: None)


def lose_the_rest_of_a_page(monkeypatch):
    whole_games = downloads.whole_games

    def calling_the_rest_gone(library, keys):
        return dict.fromkeys(keys) | whole_games(library, keys)

    monkeypatch.setattr(downloads, "whole_games", calling_the_rest_gone)


@pytest.mark.slow
@pytest.mark.parametrize(
    "fault",
    [
        never_notice_a_restore,
        keep_what_was_handed_back,
        lose_the_rest_of_a_page,
        "a failed save counts as stored",  # in model.js
    ],
)
def test_the_model_finds_a_planted_fault(fault, monkeypatch):
    if callable(fault):
        fault(monkeypatch)
    with closing(run_script("model.js", 0, 200, "" if callable(fault) else fault)) as reports:
        failed = next((each for each in reports if each["failure"]), None)
    assert failed
    print(failed["seed"], failed["failure"][:200])
