import pytest

from accounts.models import User
from pages.inventory import inventory
from pages.models import HouseAd


@pytest.fixture
def ads(monkeypatch):
    """The running ads, as a list to change. It starts with one."""
    running = [HouseAd(active=True, headline="Fine teas", link="https://example.com/tea")]
    monkeypatch.setattr(inventory, "ads", lambda: running)
    return running


@pytest.fixture
def ada(db, client):
    """A member, signed in on `client`."""
    client.force_login(user := User.objects.create_user("ada"))
    return user
