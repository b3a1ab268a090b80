"""The site's addresses as search engines and link previews need them."""

from django.conf import settings
from django.http import HttpRequest

PUBLIC_PATHS = ("/", "/guide/", "/faq/", "/membership/", "/privacy/", "/about/")


def origin(request: HttpRequest) -> str:
    return settings.SITE_URL or f"{request.scheme}://{request.get_host()}"
