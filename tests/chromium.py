"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

NAMES = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-gpu", "--disable-software-rasterizer"),
    # The first three features start pop-ups and a spare process for every window, which is slow.
    # This flag replaces Playwright's own --disable-features, so the others are repeated from there.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,MediaRouter,"
    "AimEnabled,LensOverlay,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,"
    "PaintHolding,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable",
]
ADVICE = (
    "The browser tests need Chromium or Chrome. Install one (Debian: apt-get install chromium; "
    "macOS: brew install --cask google-chrome), or set CHROMIUM to its path."
)


def find_on_system():
    names = (os.environ.get("CHROMIUM", ""), *NAMES)
    return next(filter(None, map(shutil.which, names)), None)


def find(playwright):
    return find_on_system() or shutil.which(playwright.chromium.executable_path)


def launch(playwright, *flags):
    # The headless shell starts pages faster than the full browser, so prefer it if it is there.
    shell = None if os.environ.get("CHROMIUM") else shutil.which("chromium-headless-shell")
    path = shell or find(playwright)
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


if __name__ == "__main__" and not find_on_system():
    with sync_playwright() as playwright:
        if not find(playwright):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
        if not find(playwright):
            print(ADVICE, file=sys.stderr)
