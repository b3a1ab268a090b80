"""Settings and routes of a Django site that does nothing: one view, and no middleware."""

from django.http import HttpResponse
from django.urls import path

from config.settings import *  # noqa: F403

INSTALLED_APPS = ["config", "django.contrib.sessions", "django.contrib.staticfiles"]
MIDDLEWARE = []
ROOT_URLCONF = __name__
urlpatterns = [path("", lambda request: HttpResponse("2048"))]
