"""Hashed, compressed static files, collected again only when they have changed."""

import hashlib
import re
from collections.abc import Iterable
from itertools import filterfalse
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Scripts import a chunk by the hashed name that esbuild gave it. Under a second name of Django's,
# the browser would load and run the module twice.
CHUNK = re.compile(r"built/chunks/")
# The unbuilt scripts and styles are served only because the source maps point to them.
SOURCE = re.compile(r"(game|site)/.+\.(js|css)$")
# Brotli would delay the first start by 20 seconds, to save a sixth of this one download.
GZIP_ONLY = re.compile(r"game/data/network-4x4\.")


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    keep_only_hashed_files = True

    def file_hash(self, name: str | None, content: Any = None) -> Any:
        keeps_its_name = CHUNK.match(str(name)) or SOURCE.match(str(name))
        return None if keeps_its_name else super().file_hash(name, content)

    def compress_files(self, paths: Iterable[str]) -> Any:
        chosen = list(filter(is_worth_compressing, paths))
        for path in filter(GZIP_ONLY.match, chosen):
            Compressor(use_brotli=False, quiet=True).compress(self.path(path))
        return super().compress_files(filterfalse(GZIP_ONLY.match, chosen))


def is_worth_compressing(path: str) -> bool:
    """Few people load the admin's files or the sources, and compressing them slows the start."""
    return not (path.startswith("admin/") or path.endswith(".map") or SOURCE.match(path))


def collect() -> None:
    """After an upgrade, the previous release's files stay for pages that are still open."""
    digest = hashlib.sha256()
    sources = [(name, found.path(name)) for each in get_finders() for name, found in each.list([])]
    for name, path in sorted(sources):
        digest.update(name.encode() + Path(path).read_bytes())
    digest_file = settings.DATA_DIR / "static-digest"
    previous = Storage().hashed_files
    if previous and digest_file.exists() and digest_file.read_text() == digest.hexdigest():
        return
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["*.ts"])
    prune_static({*previous.values(), *Storage().hashed_files.values(), Storage.manifest_name})
    if digest_file.exists():
        prune_rendered(before=digest_file.stat().st_mtime)
    digest_file.write_text(digest.hexdigest())


def prune_static(kept: set[str]) -> None:
    for path in settings.STATIC_ROOT.rglob("*"):
        name = path.relative_to(settings.STATIC_ROOT).as_posix()
        if path.is_file() and name.removesuffix(".br").removesuffix(".gz") not in kept:
            path.unlink()


def prune_rendered(before: float) -> None:
    """Each release writes the files of game/rendered.py again, so older ones are out of use."""
    for path in (settings.DATA_DIR / "rendered").glob("*"):
        if path.stat().st_mtime < before:
            path.unlink()
