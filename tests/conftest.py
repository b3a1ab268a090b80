import shutil
from contextlib import ExitStack

import pytest

from tests.server import Site


@pytest.fixture(scope="session")
def prepared_data(tmp_path_factory):
    """A data directory with its database and static files ready, for sites to copy."""
    folder = tmp_path_factory.mktemp("prepared")
    Site(folder).manage("prepare")
    return folder


@pytest.fixture(scope="session")
def site(prepared_data, tmp_path_factory):
    """One site with default settings, shared by tests that leave nothing others can see."""
    with Site(shutil.copytree(prepared_data, tmp_path_factory.mktemp("site") / "data")) as site:
        yield site


@pytest.fixture
def start_site(prepared_data, tmp_path_factory):
    """Starts a site of the test's own, with the given environment variables."""
    with ExitStack() as stack:

        def start(**environment):
            folder = shutil.copytree(prepared_data, tmp_path_factory.mktemp("site") / "data")
            return stack.enter_context(Site(folder, **environment))

        yield start
