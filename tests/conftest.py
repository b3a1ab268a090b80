import os
import shutil
import sqlite3
from contextlib import ExitStack, closing

import pytest
from django.conf import settings
from django.core.cache import cache

from tests.server import Site


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Nothing may skip in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _empty_redis():
    """The built-in cache is a table, which each test's transaction rolls back."""
    if "redis" in settings.CACHES["default"]["BACKEND"]:
        cache.clear()


@pytest.fixture(scope="session")
def prepared_data(tmp_path_factory):
    """A data directory with its database and static files ready, for sites to copy."""
    folder = tmp_path_factory.mktemp("prepared")
    Site(folder).manage("prepare")
    return folder


@pytest.fixture(scope="session")
def running_site(prepared_data, tmp_path_factory):
    with Site(shutil.copytree(prepared_data, tmp_path_factory.mktemp("site") / "data")) as site:
        yield site


@pytest.fixture
def site(running_site, prepared_data):
    """A site with default settings. Tests share its server, and each gets its database as new."""
    new, used = (
        sqlite3.connect(data / "db.sqlite3") for data in (prepared_data, running_site.data_dir)
    )
    with closing(new), closing(used):
        new.backup(used)
    return running_site


@pytest.fixture
def start_site(prepared_data, tmp_path_factory):
    """Starts a site of the test's own, with the given environment variables."""
    with ExitStack() as stack:

        def start(**environment):
            folder = shutil.copytree(prepared_data, tmp_path_factory.mktemp("site") / "data")
            return stack.enter_context(Site(folder, **environment))

        yield start
