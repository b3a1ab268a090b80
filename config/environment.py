"""Reads settings from the environment, and stops the start on a value it cannot use."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def number(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal():
        raise SystemExit(f"{name} is {value!r}. Set it to a whole number, such as {default}.")
    return int(value)


def flag(name: str) -> bool:
    value = text(name, "false").lower()
    if value not in {"1", "true", "yes", "on", "0", "false", "no", "off"}:
        raise SystemExit(f"{name} is {value!r}. Set it to true or false.")
    return value in {"1", "true", "yes", "on"}


def directory(name: str, default: Path) -> Path:
    path = Path(text(name, str(default))).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(f"{name}: cannot make {path} ({error.strerror}).") from error
    return path


def stored_secret(path: Path) -> str:
    if not path.exists():
        # Linked into place whole, so that two first starts agree on one secret.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()
