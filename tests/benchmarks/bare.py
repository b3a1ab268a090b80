"""Settings and routes of a Django site that does nothing: one view, and no middleware."""

from django.http import HttpResponse
from django.urls import path

from config.settings import *  # noqa: F403

INSTALLED_APPS = ["config", "django.contrib.sessions", "django.contrib.staticfiles"]
MIDDLEWARE = TEMPLATES = []
CSRF_FAILURE_VIEW = "django.views.csrf.csrf_failure"
ROOT_URLCONF = __name__
urlpatterns = [path("", lambda request: HttpResponse("2048"))]
