import os
import sys
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command


class Command(BaseCommand):
    help = "Prepares the site and serves it with gunicorn at HOST and PORT."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("prepare")
        address = f"{settings.HOST}:{settings.PORT}"
        self.stdout.write(f"2048Z is at http://{address}/ (data in {settings.DATA_DIR})")
        self.stdout.flush()
        gunicorn = [
            *(sys.executable, "-m", "gunicorn", "config.wsgi", "--preload", "--no-control-socket"),
            *(f"--bind={address}", f"--workers={settings.WORKERS}"),
            *(f"--threads={settings.THREADS}", "--log-level=warning"),
            f"--pythonpath={settings.PACKAGE_DIR.parent}",
        ]
        os.execv(sys.executable, gunicorn)
