"""A slow connection."""

from contextlib import contextmanager

from tests.server import wait_for


@contextmanager
def held_back(page, address):
    held = []
    page.route(address, lambda route: held.append(route))
    yield
    wait_for(lambda: page.title() and held)  # Playwright hears of a request only during a call.
    page.unroute(address)  # This lets what it holds go on.


def still_on_its_way(route):
    """No Content leaves the page in place, as a navigation with no answer yet does."""
    route.fulfill(status=204)
