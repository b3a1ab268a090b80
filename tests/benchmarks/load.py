"""Requests a second beside a bare Django view, and memory: python -m tests.benchmarks.load

It needs wrk and Linux's /proc, and takes about three and a half minutes. An argument shortens the
two minutes over which memory is watched, in seconds.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.operations.player import Player
from tests.server import Site

ROUNDS, SECONDS, CONNECTIONS = 7, 2, 200
ACCOUNTS = """
from accounts.models import User
User.objects.bulk_create(User(username=f"other-{n}") for n in range(100_000))
"""


def wrk(url, cookie="", seconds=SECONDS):
    """Requests a second, and how many failed."""
    headers = ["-H", "Accept-Encoding: gzip, br", *(["-H", f"Cookie: {cookie}"] if cookie else [])]
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout=10s", *headers, url]
    report = subprocess.check_output(command, text=True)
    failures = " ".join(re.findall(r"(?:Socket errors|3xx responses):(.*)", report))
    rate = float(re.search(r"Requests/sec: +(\S+)", report)[1])
    return rate, sum(map(int, re.findall(r"\d+", failures)))


def megabytes(site):
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in site.workers())
    return sum(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) / 1024


def compare(targets):
    """In turns, so that whatever else the machine is doing slows all of them alike."""
    rounds = [{name: wrk(*target) for name, target in targets.items()} for _ in range(ROUNDS + 1)]
    for name in targets:
        rates = [each[name][0] for each in rounds[1:]]  # The first round warms up.
        ratios = [each[name][0] / each["bare view"][0] for each in rounds[1:]]
        print(
            f"{name:10} {median(rates):6,.0f} requests a second, {median(ratios):.2f}× bare "
            f"({min(ratios):.2f} to {max(ratios):.2f}), "
            f"{sum(each[name][1] for each in rounds)} errors"
        )


def watch_memory(site, cookie, seconds):
    samples, errors = [megabytes(site)], 0
    for who in ["", cookie] * 3:
        errors += wrk(site.url, who, max(1, seconds // 6))[1]
        samples.append(megabytes(site))
    print(
        f"workers' MB over {seconds} s:", *(f"{each:.1f}" for each in samples), f"({errors} errors)"
    )


def main(seconds=120):
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder) / "site")
        site.manage("prepare")
        site.manage("loaddata", "sample_ads")
        site.manage("shell", "-c", ACCOUNTS)
        bare_data = shutil.copytree(site.data_dir, Path(folder) / "bare")
        with site, Site(bare_data, DJANGO_SETTINGS_MODULE="tests.benchmarks.bare") as bare:
            member = Player(site.url).sign_up("member")
            assert "member-star" in member.get("/").text
            cookie = f"sessionid={member.cookies['sessionid']}"
            compare({"bare view": [bare.url], "visitor": [site.url], "member": [site.url, cookie]})
            watch_memory(site, cookie, seconds)
        print(site.output().partition("\n")[2], end="")  # whatever the site logged


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
