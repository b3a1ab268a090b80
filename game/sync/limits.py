"""What one account may send and keep. Far above real use; docs/formats.md states them."""

BODY_BYTES = 64 * 1024
REQUESTS_A_MINUTE = 600
UPLOAD_MOVES = 4096
DOWNLOAD_PIECES = 64
RESULTS_A_REQUEST = 500

GAMES = 500
MOVES = 10_000_000
RESULTS = 100_000


class RefusalError(Exception):
    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status
