import os
import socket
import sys
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

NO_PROXY = (
    "Warning: other machines can reach it with no proxy in front, so a few slow clients can hang "
    "it. A public site needs a buffering proxy, such as nginx: see docs/deployment.md."
)


class Command(BaseCommand):
    help = "Prepares the site and serves it with gunicorn at HOST and PORT."
    requires_system_checks = []  # `prepare` runs them.

    def handle(self, *args: Any, **options: Any) -> None:
        address = f"{settings.HOST}:{settings.PORT}"
        family = socket.AF_INET6 if settings.HOST.startswith("[") else socket.AF_INET
        try:
            socket.create_server((settings.HOST.strip("[]"), settings.PORT), family=family).close()
        except OSError as error:
            hint = "Stop what is using it, or set another HOST or PORT."
            raise CommandError(f"Cannot listen on {address}: {error.strerror}. {hint}") from error
        call_command("prepare")
        self.stdout.write(f"2048Z is at http://{address}/ (data in {settings.DATA_DIR})")
        is_local = settings.HOST.startswith("127.") or settings.HOST in ("localhost", "[::1]")
        if not (is_local or settings.ALLAUTH_TRUSTED_PROXY_COUNT):
            self.stdout.write(NO_PROXY)
        self.stdout.flush()
        gunicorn = [
            *(sys.executable, "-m", "gunicorn", "config.wsgi", "--preload", "--no-control-socket"),
            *(f"--bind={address}", f"--workers={settings.WORKERS}"),
            *(f"--threads={settings.THREADS}", "--log-level=warning"),
            f"--pythonpath={settings.PACKAGE_DIR.parent}",
            "--forwarded-allow-ips=",  # Django reads X-Forwarded-Proto, if there is a proxy.
        ]
        os.execv(sys.executable, gunicorn)
