import pytest

from accounts.models import User
from tests.accounts.people import sign_up
from tests.accounts.stripe_stand_in import StandIn


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def ada(client):
    """Signed up, and signed in on `client`."""
    sign_up(client)
    return User.objects.get(username="ada")


@pytest.fixture
def smtp(settings):
    settings.SMTP = settings.ACCOUNT_EMAIL_NOTIFICATIONS = True
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    settings.MFA_ALLOW_UNVERIFIED_EMAIL = False


@pytest.fixture
def stripe(settings):
    with StandIn() as stand_in:
        settings.PAYMENTS = True
        for name, value in stand_in.environment.items():
            setattr(settings, name, value)
        yield stand_in


@pytest.fixture
def subscription(stripe, ada, client):
    """Ada's, paid for and known to the site."""
    client.post("/membership/join/")
    paid = stripe.pay(*stripe.all("checkout.session"))
    client.get("/membership/return/")
    return paid
