"""Syncing the 245,784-move game, beside a short one: python -m tests.benchmarks.sync"""

import tempfile
import time
from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.browser.accounts import sign_up
from tests.browser.play import make_moves, start
from tests.browser.test_sync import saved
from tests.records import MARATHON, reference, shortened
from tests.server import Site

ROUNDS = 9  # Blind moves soon lose the marathon's crowded board.
# How long the server took over each upload since the last call.
UPLOADS = """() => {
    const entries = performance.getEntriesByType("resource");
    performance.clearResourceTimings();
    return entries.filter(({ name }) => name.includes("/sync/games/"))
        .map((entry) => entry.responseStart - entry.requestStart);
}"""


def first_sync(browser, url, name, record):
    page = browser.new_page(base_url=url, service_workers="block")
    page.goto("/accounts/signup/")
    sign_up(page, name)
    start(page, record)
    began = time.perf_counter()
    saved(page)
    seconds, times = time.perf_counter() - began, page.evaluate(UPLOADS)
    print(f"{name}: {len(times)} uploads in {seconds:.1f} s;", end=" ")
    print(f"median {median(times):.0f} ms, slowest {max(times):.0f} ms")
    return page


def one_move(page):
    make_moves(page, 1)
    with page.expect_request("**/sync/games/**") as upload:
        saved(page)
    return {"server, ms": page.evaluate(UPLOADS)[-1], "bytes sent": len(upload.value.post_data)}


def main():
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as data, Site(data) as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        short = first_sync(browser, site.url, "short", shortened(MARATHON, 24))
        long = first_sync(browser, site.url, "marathon", reference(MARATHON))
        rounds = [(one_move(short), one_move(long)) for _ in range(ROUNDS)]
    print(f"{'one more move':14}{'short':>8}{'marathon':>10}")
    for name in rounds[0][0]:
        little, marathon = (median(pair[side][name] for pair in rounds) for side in (0, 1))
        print(f"{name:14}{little:8.1f}{marathon:10.1f}  ratio {marathon / little:.2f}")


if __name__ == "__main__":
    main()
