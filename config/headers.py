"""The parts of HTTP that Django leaves to us: where a request came from, and what it accepts."""

import logging
import re
from functools import lru_cache
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils.deprecation import MiddlewareMixin

from accounts.middleware import Handler

WEIGHTED = re.compile(r"([\w*-]+)(?:\s*;\s*q=([01](?:\.\d*)?))?")
WRONG_HOST = (
    "This site does not answer for {host!r}. "
    "If you run it, set SITE_URL to the address that people open, such as https://example.com."
)
TOO_FEW_PROXIES = (
    "This request came through {passed} of the site's {expected} proxies. Use its public address. "
    "If you run it and there are fewer proxies, lower PROXY_COUNT."
)

logger = logging.getLogger(__name__)


def is_private_address(domain: str) -> bool:
    """Safe to answer for: only a name can be pointed at this machine by someone else's site."""
    try:
        return not ip_address(domain.strip("[]")).is_global
    except ValueError:
        return False


def is_our_host(request: HttpRequest) -> bool:
    try:
        domain, _ = split_domain_port(request.get_host())
    except DisallowedHost:
        return False
    # Without a SITE_URL, Django has let any host through, as it knows no ranges of addresses.
    return bool(settings.SITE_URL) or domain in settings.ALLOWED_HOSTS or is_private_address(domain)


def refusal(status: int, cause: str) -> HttpResponse:
    logger.warning(cause)
    return HttpResponse(cause, status=status, content_type="text/plain; charset=utf-8")


def check_route(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not is_our_host(request):
            return refusal(400, WRONG_HOST.format(host=request.META.get("HTTP_HOST", "")[:100]))
        if forwarded_for := request.META.get("HTTP_X_FORWARDED_FOR"):
            passed, expected = len(forwarded_for.split(",")), settings.ALLAUTH_TRUSTED_PROXY_COUNT
            if passed < expected:
                return refusal(403, TOO_FEW_PROXIES.format(passed=passed, expected=expected))
        return get_response(request)

    return middleware


class SiteHost(MiddlewareMixin):
    """Gives views the host of SITE_URL, so that a sender has no say in the links that we mail.

    It comes after the CSRF check, which needs the host that the browser really used.
    """

    def process_view(self, request: HttpRequest, *args: Any) -> None:
        if settings.SITE_HOST:
            request.META["HTTP_HOST"] = settings.SITE_HOST


@lru_cache(64)
def wanted_encodings(header: str) -> str:
    """Brotli and gzip, unless refused or ranked below a plainer choice (RFC 9110, 12.5.3)."""
    weights = {name: float(q or 1) for name, q in WEIGHTED.findall(header.lower())}
    br, gzip, identity = (weights.get(n, weights.get("*", 0)) for n in ("br", "gzip", "identity"))
    wanted = {"br": br and br >= max(gzip, identity), "gzip": gzip and gzip >= identity}
    return ", ".join(name for name in wanted if wanted[name])


def weigh_encodings(get_response: Handler) -> Handler:
    """Django and WhiteNoise only look for a name in Accept-Encoding, and so do our views."""

    def middleware(request: HttpRequest) -> HttpResponse:
        header = request.META.get("HTTP_ACCEPT_ENCODING", "")
        request.META["HTTP_ACCEPT_ENCODING"] = wanted_encodings(header)
        return get_response(request)

    return middleware


def omit_body_for_head(get_response: Handler) -> Handler:
    """gunicorn would drop it too, but with a warning in the log for each uptime check."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "HEAD" and not response.streaming:
            response.setdefault("Content-Length", str(len(response.content)))
            response.content = b""
        return response

    return middleware
