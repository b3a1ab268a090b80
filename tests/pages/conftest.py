import pytest

from pages.inventory import inventory, switched_on
from pages.models import AdSenseUnit, HouseAd


@pytest.fixture(autouse=True)
def current_ads(db, monkeypatch):
    """Pages read the ads afresh, inside the test's own transaction."""
    monkeypatch.setattr(inventory, "ads", switched_on)


@pytest.fixture
def house_ad():
    return HouseAd.objects.create(active=True, headline="Fine teas", link="https://example.com/tea")


@pytest.fixture
def adsense():
    return AdSenseUnit.objects.create(active=True, publisher="pub-1234567890123456", slot="42")
