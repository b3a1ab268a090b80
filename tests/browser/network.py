"""Helpers that simulate a slow connection."""

from contextlib import contextmanager

from tests.server import wait_for


@contextmanager
def held_back(page, address):
    """Delays the requests to `address` until the block ends."""
    held, is_over = [], False
    page.route(address, lambda route: route.continue_() if is_over else held.append(route))
    yield
    # Playwright runs route handlers only during one of its calls, hence `page.title()`.
    wait_for(lambda: page.title() and held)
    is_over = True
    for route in held:
        route.continue_()


def never_arrives(route):
    """Imitates a navigation that has no answer yet: a 204 leaves the old page in place."""
    route.fulfill(status=204)
