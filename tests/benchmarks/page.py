"""First load and input latency, beside a peer: python -m tests.benchmarks.page [PEER_URL]

The peer is any 2048 that answers arrow keys and draws `.tile` elements. Serve it on this machine,
with Brotli, so that both sites meet the same network.
"""

import sys
import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.server import Site

LOADS, MOVES = 25, 200
SLOW_NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
WATCH = """
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => shift += entry.value))
        .observe({ type: "layout-shift", buffered: true });
    window.tilesShown = new Promise((resolve) => {
        // A tile that waits to fade in is in the page, but not showing.
        const showing = (tile) => [tile, ...tile.children]
            .every((part) => part.checkVisibility({ opacityProperty: true }));
        const look = () => [...document.querySelectorAll(".tile")].some(showing)
            ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
        look();
    });
    window.timings = [];
    window.created = 0;
    const createElement = document.createElement.bind(document);
    document.createElement = (name) => (created++, createElement(name));
    let pressed;
    addEventListener("keydown", () => pressed = performance.now(), true);
    new MutationObserver((changes) => {
        const nodes = changes.flatMap((change) => [change.target, ...change.addedNodes]);
        if (!pressed || !nodes.some((node) => node.matches?.(".tile"))) return;
        timings.push(performance.now() - pressed);
        pressed = 0;
    }).observe(document, { subtree: true, childList: true });
"""
# The size of everything that was asked for before the first tiles showed.
BODIES = """tilesShown.then((shown) => performance.getEntries()
    .filter((entry) => "encodedBodySize" in entry && entry.startTime < shown)
    .map((entry) => entry.encodedBodySize))"""


def visit(browser, url, slow):
    page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
    page.add_init_script(WATCH)
    if slow:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK | {"offline": False})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(url, wait_until="networkidle")
    page.wait_for_selector(".tile", state="attached")
    return page


def first_load(browser, url):
    page = visit(browser, url, slow=True)
    bodies = page.evaluate(BODIES)
    figures = {
        "bytes": sum(bodies),
        "requests": len(bodies),
        "tiles showing, ms": page.evaluate("tilesShown"),
        "layout shift": page.evaluate("shift"),
    }
    page.context.close()
    return figures


def play(browser, url):
    page = visit(browser, url, slow=False)
    page.evaluate("created = 0")
    for move in range(MOVES):
        page.keyboard.press(("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown")[move % 4])
        page.wait_for_timeout(40)
    timings, created = page.evaluate("[timings, created]")
    page.context.close()
    return {"keydown to DOM, ms": median(timings), "elements a move": created / len(timings)}


def main(peers):
    with tempfile.TemporaryDirectory() as data, Site(data) as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        urls = [site.url, *peers]
        # In turns, so that a busy moment on the machine meets every site alike.
        rounds = [[first_load(browser, url) for url in urls] for _ in range(LOADS)]
        columns = [
            {name: median(load[name] for load in loads) for name in loads[0]} | play(browser, url)
            for url, loads in zip(urls, zip(*rounds, strict=True), strict=True)
        ]
    for name, ours in columns[0].items():
        theirs = [f"{c[name]:10.2f}  ratio {ours / (c[name] or 1):.2f}" for c in columns[1:]]
        print(f"{name:20}{ours:10.2f}", *theirs)


if __name__ == "__main__":
    main(sys.argv[1:])
