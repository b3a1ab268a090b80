"""Hashed, compressed static files, collected again only when they have changed."""

import hashlib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile
from django.core.files.storage import Storage
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from config.joining import joined, served_as

JS_IMPORT = r'(?P<matched>(?P<before>\bfrom |\bimport[ (])"(?P<url>\.[^"]+)"(?P<after>[;)]))'


class ModuleStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also joins files, and rewrites the imports between ES modules to their hashed names."""

    # Django's own patterns span lines, and rewrite an import twice after a comment with "export".
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("*.js", ((JS_IMPORT, '%(before)s"%(url)s"%(after)s'),)),
    )
    max_post_process_passes = 20
    keep_only_hashed_files = True

    def stored_name(self, name: str) -> str:
        return str(super().stored_name(served_as(name)))

    def post_process(self, paths: dict[str, tuple[Storage, str]], **options: Any) -> Any:
        def read(name: str) -> str:
            storage, path = paths[name]
            return Path(storage.path(path)).read_text(encoding="utf-8")

        served = {served_as(name): found for name, found in paths.items()}
        for name in served:
            if name.endswith((".css", ".js")) and not options["dry_run"]:
                self.delete(name)
                self.save(name, ContentFile(joined(name, read).encode()))
                served[name] = (self, name)
        return super().post_process(served, **options)


def collect() -> None:
    digest = hashlib.sha256()
    sources = {name: found.path(name) for each in get_finders() for name, found in each.list([])}
    for name, path in sorted(sources.items()):
        digest.update(name.encode() + Path(path).read_bytes())
    stamp = settings.DATA_DIR / "static-digest"
    collected = (settings.STATIC_ROOT / ModuleStorage.manifest_name).exists()
    if not (collected and stamp.exists() and stamp.read_text() == digest.hexdigest()):
        # Files of earlier releases stay, for pages that are still open.
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(digest.hexdigest())
