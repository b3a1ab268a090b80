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
    "--disable-gpu",
    # The address bar's pop-ups are pages, which every window would otherwise load. This flag
    # replaces Playwright's own, so the rest repeats what matters of that.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,MediaRouter,"
    "AimEnabled,LensOverlay,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,"
    "PaintHolding,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable",
]
ADVICE = (
    "The browser tests need Chromium or Chrome. Install one (Debian: apt-get install chromium; "
    "macOS: brew install --cask google-chrome), or set CHROMIUM to its path."
)


def find(playwright):
    names = (os.environ.get("CHROMIUM", ""), *NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *flags):
    # The shell makes the tests a quarter quicker. One test needs the whole browser's caches.
    shell = None if os.environ.get("CHROMIUM") else shutil.which("chromium-headless-shell")
    path = shell or find(playwright)
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
        if not find(playwright):
            print(ADVICE, file=sys.stderr)
