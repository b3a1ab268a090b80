from threading import Event
from unittest.mock import Mock

import pytest
from django.db import OperationalError

from pages import inventory as module
from pages.inventory import REFRESH_SECONDS, Inventory, Stock
from pages.models import Operator


def stock(ad):
    return Stock([ad], Operator())


@pytest.fixture
def clock(monkeypatch):
    clock = Mock(return_value=1000)
    monkeypatch.setattr(module, "monotonic", clock)
    return clock


@pytest.fixture
def database(monkeypatch):
    database = Mock(return_value=stock("old"))
    monkeypatch.setattr(module, "take_stock", database)
    return database


@pytest.fixture
def inventory(monkeypatch):
    monkeypatch.setattr(module, "PATIENCE_SECONDS", 60)
    inventory = Inventory()
    yield inventory
    inventory.reader.shutdown()


def test_ads_are_read_once_a_period_and_the_next_request_sees_a_change(inventory, database, clock):
    assert inventory.ads() == ["old"]
    database.return_value = stock("new")
    clock.return_value += REFRESH_SECONDS - 1
    assert inventory.ads() == ["old"]
    clock.return_value += 1
    assert inventory.ads() == ["new"]
    assert database.call_count == 2


def test_the_last_known_ads_outlast_a_failing_database(inventory, database, clock, caplog):
    inventory.ads()
    database.side_effect = OperationalError("connection refused")
    clock.return_value += REFRESH_SECONDS
    assert inventory.ads() == inventory.ads() == ["old"]
    assert database.call_count == 2
    assert "connection refused" in caplog.text

    database.side_effect = [stock("new")]
    clock.return_value += REFRESH_SECONDS
    assert inventory.ads() == ["new"]


def test_a_hanging_database_is_waited_for_once(inventory, database, clock, monkeypatch):
    answered, wait = Event(), Mock()
    monkeypatch.setattr(module, "wait", wait)
    database.side_effect = lambda: answered.wait(60) and stock("late")
    for _ in range(3):
        assert inventory.ads() == []
        clock.return_value += 100
    answered.set()
    inventory.reader.shutdown()
    assert (wait.call_count, database.call_count, inventory.known.ads) == (1, 1, ["late"])


@pytest.mark.parametrize("path", ["/", "/guide/", "/faq/", "/privacy/", "/about/"])
def test_a_visitors_page_makes_no_query(
    client, inventory, database, house_ad, monkeypatch, django_assert_num_queries, path
):
    database.return_value = stock(house_ad)
    monkeypatch.setattr(module.inventory, "stock", inventory.stock)
    with django_assert_num_queries(0):
        response = client.get(path)
    assert ("Fine teas" in response.text) == (path in ("/", "/guide/"))
