from typing import Any

from django.core.management import BaseCommand, call_command

from config import staticfiles


class Command(BaseCommand):
    help = "Brings the database and the static files up to date. `serve` does this first."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        call_command("createcachetable", verbosity=0)
        staticfiles.collect()
