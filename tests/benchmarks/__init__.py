"""Run by hand, on a quiet machine. docs/performance.md has the commands and their figures."""

import os

import django

# Some share the tests' helpers, which import models.
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()
