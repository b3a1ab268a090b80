"""The account as an archive: what devices are told, and what it never gives up."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from game.engine.reader import check_record
from game.models import Library, Note, SavedGame
from game.sync import limits
from tests.game.test_sync import GAME, NEW, Device
from tests.records import shortened


@pytest.fixture
def old_page(django_user_model):
    return Device(django_user_model.objects.create_user("owner"))


@pytest.fixture
def phone(old_page):
    device = Device(old_page.user)
    device.headers["X-Device"] = "phone"
    assert device.put(NEW | {"stamp": "s1", "time": 1}).status_code == 200
    return device


def changes(device, since=0):
    return device.call("get", f"changes/?since={since}").json()


def note(device, key, rank, value):
    return device.call("post", "", {"notes": {key: {"rank": rank, "value": value}}})


def from_move(offset, end):
    """As a browser sends a game whose earlier history it has given up."""
    board, score, _ = check_record(shortened("win-4x4.json", offset)).end()
    moves = GAME["moves"][2 * offset : 2 * end]
    return {"size": 4, "start": board, "start_score": score, "offset": offset, "moves": moves}


def test_a_listed_games_figures_come_from_its_moves(phone):
    phone.put(NEW | {"played": 5, "peak": 10**6, "top": 4096}, key="b")
    game = changes(phone, since=1)["games"]["b"]
    assert (game["peak"], game["top"], game["played"], game["length"]) == (25216, 2048, 5, 1261)


def test_history_that_a_browser_gave_up_stays(phone, old_page):
    assert old_page.put(from_move(1024, 1200) | {"base": 1, "played": 1200}).status_code == 200
    assert SavedGame.objects.get().moves() == GAME["moves"][:2400]


def test_moves_that_do_not_join_are_kept_beside_those_that_are_there(phone, old_page):
    old_page.put({"base": 1, "offset": 1000, "moves": "", "played": 1000})
    old_page.put(from_move(1024, 1200) | {"base": 2, "played": 1200})
    lines = {(g.facts.get("origin", g.key), g.first, g.moves()) for g in SavedGame.objects.all()}
    assert lines == {("a", 0, GAME["moves"][:2000]), ("a", 1024, GAME["moves"][2048:2400])}


def test_an_old_pages_housekeeping_deletes_nothing(phone, old_page):
    for number in range(42):
        old_page.put(NEW | {"moves": GAME["moves"][:4], "played": 2, "time": 2}, key=f"n{number}")
    old_page.call("post", "", {"results": {"a": {"base": 1}}})
    assert "a" not in old_page.call("get").json()["games"]
    assert SavedGame.objects.kept().get(key="a").moves() == GAME["moves"]
    assert old_page.put(NEW).status_code == 200, "to that page it is a new game"
    assert SavedGame.objects.count() == 43


def test_a_deleted_game_goes_after_thirty_days_and_devices_hear(phone, old_page):
    note(phone, "deleted:s1", 5, 5)
    assert old_page.call("get").json()["games"] == {}
    for days, left in ((29, 1), (31, 0)):
        since = changes(phone)["revision"]
        Note.objects.update(updated=timezone.now() - timedelta(days=days))
        call_command("clearsessions")
        assert SavedGame.objects.count() == left
    assert changes(phone, since)["gone"] == ["a"]


def test_a_game_that_is_played_on_or_brought_back_is_not_deleted(phone):
    note(phone, "deleted:s1", 5, 5)
    note(phone, "deleted:s1", 6, 0)
    assert SavedGame.objects.kept().count() == 1
    note(phone, "deleted:s1", 7, 7)
    phone.put({"base": 1, "offset": 1261, "moves": "", "played": 9, "stamp": "s2"})
    assert SavedGame.objects.kept().count() == 1


def test_only_deleted_games_make_room_in_a_full_account(phone, monkeypatch):
    monkeypatch.setattr(limits, "GAMES", 1)
    assert phone.put(NEW, key="b").status_code == 413
    note(phone, "deleted:s1", 5, 5)
    assert phone.put(NEW, key="b").status_code == 200
    listing = changes(phone)
    assert (list(listing["games"]), listing["used"]) == (["b"], {"games": 1, "moves": 1261})


def test_the_higher_rank_stands_and_a_tie_goes_to_the_account(phone):
    for rank, value in ((2, "second"), (1, "first"), (2, "other")):
        note(phone, "lesson:corner", rank, value)
    assert changes(phone)["notes"] == {"lesson:corner": {"rank": 2, "value": "second"}}


@pytest.mark.parametrize(
    ("key", "rank", "value", "status"),
    [("a b", 1, 1, 400), ("a", -1, 1, 400), ("a", 1, "\0", 400), ("a", 1, "x" * 5000, 413)],
    ids=["key", "rank", "nul", "long"],
)
def test_a_bad_note_is_refused(phone, key, rank, value, status):
    assert note(phone, key, rank, value).status_code == status


def test_pages_of_changes_leave_nothing_out(phone, monkeypatch):
    monkeypatch.setattr(limits, "RESULTS_A_REQUEST", 2)
    for number in range(5):
        note(phone, f"n{number}", 1, 1)
        phone.call("post", "", {"results": {f"r{number}": {"numbers": [4, 1, 1, 2, 1]}}})
    seen, page = [], {"revision": 0, "more": True}
    while page.get("more"):
        page = changes(phone, page["revision"])
        seen += [key for kind in ("games", "results", "notes") for key in page.get(kind, ())]
    assert len(seen) == len(set(seen)) == 11


def test_a_restore_is_noticed_whatever_the_revision_has_become(phone, old_page):
    backup = Library.objects.get().devices
    phone.headers["X-Seen"] = str(changes(phone)["seen"])
    Library.objects.update(devices=backup, revision=99)
    assert phone.call("get", "changes/").status_code == 410
    assert phone.put(NEW, key="b").status_code == 410
    phone.headers["X-Seen"] = "0"
    assert changes(phone)["revision"] == 99


def test_a_closing_page_need_not_wait_for_its_last_answer(phone):
    def undo(time, **more):
        body = {"base": 1, "offset": 1261, "moves": "", "played": time, "stamp": f"s{time}"}
        return phone.put(body | {"time": time} | more).status_code

    assert [undo(2), undo(4), undo(3), undo(5, writer="other")] == [200, 200, 409, 409]


def test_sync_is_the_accounts_setting(phone, old_page):
    def page_says():
        return '"syncing": true' in phone.client.get("/").text

    assert page_says(), "a browser that syncs has switched it on"
    phone.call("post", "switch/", {"on": False})
    old_page.call("get")
    assert (page_says(), phone.call("get", "changes/").status_code) == (False, 412)
    phone.call("post", "switch/", {"on": True})
    assert (page_says(), list(changes(phone)["games"])) == (True, ["a"])


def test_a_leaving_account_can_be_read_but_not_written_while_sync_is_off(phone):
    phone.call("post", "switch/", {"on": False})
    phone.headers["X-Leaving"] = "1"
    assert list(changes(phone)["games"]) == ["a"]
    assert phone.call("get", "games/a/").json()["moves"] == GAME["moves"]
    assert phone.put(NEW, key="b").status_code == 412
    assert phone.call("get", "switch/").json()["on"] is False


def test_reading_a_leaving_account_does_not_switch_sync_on(old_page):
    old_page.headers |= {"X-Device": "phone", "X-Leaving": "1"}
    assert old_page.call("get", "changes/").status_code == 200
    assert old_page.call("get", "switch/").json()["on"] is False


@pytest.mark.parametrize(("method", "path"), [("get", "changes/"), ("post", "switch/")])
def test_a_stranger_gets_nothing(phone, django_user_model, method, path):
    stranger = Device(django_user_model.objects.create_user("stranger"))
    assert "a" not in stranger.call(method, path).json().get("games", {})
    stranger.headers = phone.headers
    assert stranger.call(method, path).status_code == 401


def test_an_upload_takes_few_queries_however_many_games_there_are(
    phone, django_assert_max_num_queries
):
    body = {"base": 1, "offset": 1250, "moves": "", "played": 1250, "stamp": "s2"}
    phone.put(body)
    with django_assert_max_num_queries(11):
        more = {"base": 2, "moves": GAME["moves"][2500:], "played": 1261, "stamp": "s3"}
        assert phone.put(body | more).json()["score"] == 25216
