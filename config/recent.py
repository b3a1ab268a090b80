from time import monotonic
from typing import Generic, TypeVar

from django.conf import settings
from django.http import HttpRequest

MOST_PAGES = 64

Page = TypeVar("Page")


def address(request: HttpRequest) -> tuple[str | None, ...]:
    """Without the query string, which none of the kept pages reads."""
    return request.scheme, request.META.get("HTTP_HOST"), request.path


class Recent(Generic[Page]):
    """One process's pages of the last few seconds."""

    def __init__(self) -> None:
        self.pages: dict[tuple[str | None, ...], tuple[float, Page]] = {}

    def get(self, request: HttpRequest) -> Page | None:
        expires, page = self.pages.get(address(request), (0, None))
        return page if monotonic() < expires else None

    def keep(self, request: HttpRequest, page: Page) -> Page:
        if len(self.pages) >= MOST_PAGES:
            self.pages.clear()
        self.pages[address(request)] = (monotonic() + settings.PAGE_SECONDS, page)
        return page
