"""Hashed, compressed static files, collected again only when they have changed."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

JS_IMPORT = r'(?P<matched>(?P<before>\bfrom |\bimport[ (])"(?P<url>\.[^"]+)"(?P<after>[;)]))'


class ModuleStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also rewrites the imports between ES modules to their hashed names."""

    # Django's own patterns span lines, and rewrite an import twice after a comment with "export".
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("*.js", ((JS_IMPORT, '%(before)s"%(url)s"%(after)s'),)),
    )
    max_post_process_passes = 20
    keep_only_hashed_files = True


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
