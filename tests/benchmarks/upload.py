"""The server's CPU for an upload of 10 moves: python -m tests.benchmarks.upload [CHECKOUT]

CHECKOUT is another release's, to measure in turns with this one. Its listing is measured too, as
a page of the first protocol asks for that before each upload. It needs Linux's /proc.
"""

import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.load import cpu_seconds
from tests.operations.player import GAME, Player
from tests.server import MANAGE, Site

# A piece a round, as an upload's cost may depend on how full its piece is.
ROUNDS, UPLOADS, MOVES = 5, 51, 10


class Uploader:
    def __init__(self, site):
        self.site, self.player = site, Player(site.url).sign_up("ada")
        self.player.headers["X-Device"] = "w"
        self.revision = self.player.save(0, 0, MOVES)
        self.played, self.seconds, self.listing_seconds = MOVES, 0, 0

    def round(self):
        before = cpu_seconds(self.site)
        for _ in range(UPLOADS):
            first, self.played = self.played, self.played + MOVES
            body = {"base": self.revision, "writer": "w", "offset": first, "played": self.played}
            body |= {"moves": GAME["moves"][2 * first : 2 * self.played], "stamp": f"s{first}"}
            body |= {"bests": {"4": self.played}, "time": self.played}
            response = self.player.request("PUT", "/sync/games/g/", json.dumps(body))
            self.revision = json.loads(response.text)["revision"]
        self.seconds += (between := cpu_seconds(self.site)) - before
        for _ in range(UPLOADS):
            assert self.player.get(f"/sync/?since={self.revision}").status == 200
        self.listing_seconds += cpu_seconds(self.site) - between


def main(checkouts):
    commands = [MANAGE, *([sys.executable, str(Path(each, "manage.py"))] for each in checkouts)]
    with ExitStack() as stack:
        folders = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in commands]
        sites = [Site(*pair, WORKERS="1") for pair in zip(folders, commands, strict=True)]
        uploaders = [Uploader(stack.enter_context(site)) for site in sites]
        for _ in range(ROUNDS):
            for uploader in uploaders:
                uploader.round()
    each = 1000 / (ROUNDS * UPLOADS)
    ours, *others = uploaders
    print(f"An upload: {each * ours.seconds:.1f} ms")
    for other in others:
        both = other.seconds + other.listing_seconds
        print(f"Against {each * other.seconds:.1f} ms: {ours.seconds / other.seconds:.2f}×")
        print(f"Against {each * both:.1f} ms with the listing: {ours.seconds / both:.2f}×")


if __name__ == "__main__":
    main(sys.argv[1:])
