"""Hashed, compressed static files, collected again only when they have changed."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    keep_only_hashed_files = True

    def file_hash(self, name: str | None, content: Any = None) -> Any:
        # The build has hashed these itself, since scripts hold their addresses.
        return None if str(name).startswith("built/parts/") else super().file_hash(name, content)

    def compress_files(self, paths: Iterable[str]) -> Any:
        # Few ever load the admin's, and they would take most of the first start's time.
        return super().compress_files(path for path in paths if not path.startswith("admin/"))


def collect() -> None:
    digest = hashlib.sha256()
    sources = [(name, found.path(name)) for each in get_finders() for name, found in each.list([])]
    for name, path in sorted(sources):
        digest.update(name.encode() + Path(path).read_bytes())
    stamp = settings.DATA_DIR / "static-digest"
    collected = (settings.STATIC_ROOT / Storage.manifest_name).exists()
    if not (collected and stamp.exists() and stamp.read_text() == digest.hexdigest()):
        # Files of earlier releases stay, for pages that are still open.
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["*.ts"])
        stamp.write_text(digest.hexdigest())
