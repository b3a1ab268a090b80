import pytest

from tests.operations.services import Postgres, Redis


@pytest.fixture
def postgres():
    with Postgres() as service:
        yield service


@pytest.fixture
def redis():
    with Redis() as service:
        yield service
