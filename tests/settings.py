"""The real settings, with throwaway data and without the slow parts."""

import atexit
import os
import shutil
import tempfile

os.environ["DATA_DIR"] = tempfile.mkdtemp(prefix="2048z-")
atexit.register(shutil.rmtree, os.environ["DATA_DIR"], ignore_errors=True)
# Under other names, so that the tests can never empty a real site's Redis.
for name in ("DATABASE_URL", "CACHE_URL"):
    os.environ[name] = os.environ.get(f"TEST_{name}", "")

from config.settings import *  # noqa: E402, F403
from config.settings import STATIC_ROOT  # noqa: E402

STATIC_ROOT.mkdir()
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
PAGE_SECONDS = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
