import pytest
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection

from tests.accounts.people import sign_in

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _built_in_cache(settings):
    table = {"BACKEND": "config.cache.DatabaseCache", "LOCATION": "cache"}
    settings.CACHES = settings.CACHES | {"default": table}
    call_command("createcachetable")


def keys():
    with connection.cursor() as cursor:
        cursor.execute("SELECT cache_key FROM cache")
        return str(cursor.fetchall())


@pytest.mark.parametrize(
    "later", [lambda client: call_command("clearsessions"), sign_in], ids=["upkeep", "next-limit"]
)
def test_a_visitors_address_goes_once_its_limit_has_expired(client, later):
    sign_in(client, REMOTE_ADDR="192.0.2.1")
    later(client)
    assert "192.0.2.1" in keys()
    with connection.cursor() as cursor:
        cursor.execute("UPDATE cache SET expires = '2020-01-01 00:00:00'")
    later(client)
    assert "192.0.2.1" not in keys()


def test_a_key_that_is_taken_is_no_failure():
    assert [cache.add("lock", True), cache.add("lock", True)] == [True, False]
