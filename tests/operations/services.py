"""PostgreSQL, Redis and nginx on free loopback ports, with their data in temporary folders.

As a module, it runs a test command on the first two, in place of SQLite.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.server import children, free_port, listening, wait_for

SECRET = "service-password"
MANUAL = Path(__file__).parents[2] / "docs/deployment.md"


def program(name):
    debian = ["/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    found = shutil.which(name, path=os.pathsep.join([*debian, os.environ["PATH"]]))
    return found or pytest.skip(f"{name} is not installed")


class Service:
    user = None
    stop_signal = signal.SIGTERM

    def __enter__(self):
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp(prefix="2048z-"))
        self.command = self.set_up()
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def launch(self, command):
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                command, user=self.user, cwd=self.folder, stdout=log, stderr=log
            )

    def is_ready(self):
        return listening(self.port)

    def start(self):
        self.process = self.launch(self.command)
        wait_for(lambda: self.is_ready() or self.process.poll() is not None)
        assert self.process.poll() is None, (self.folder / "log").read_text()

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Connections stay open and new ones are accepted, but nothing is answered."""
        self.process.send_signal(signal.SIGSTOP)
        family = [self.process.pid, *children(self.process.pid)]
        try:
            for pid in family:
                os.kill(pid, signal.SIGSTOP)
            yield
        finally:
            for pid in reversed(family):
                os.kill(pid, signal.SIGCONT)


class Postgres(Service):
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    stop_signal = signal.SIGINT

    def set_up(self):
        self.url = f"postgres://site:{SECRET}@127.0.0.1:{self.port}/postgres"
        (self.folder / "password").write_text(SECRET)
        if self.user:
            shutil.chown(self.folder, self.user)
        options = "-D data -U site -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync"
        assert self.launch([program("initdb"), *options.split()]).wait() == 0
        options = f"-D data -F -h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        return [program("postgres"), *options.split()]

    def is_ready(self):
        return subprocess.call([program("pg_isready"), "-q", "-d", self.url]) == 0


class Redis(Service):
    def set_up(self):
        self.url = f"redis://:{SECRET}@127.0.0.1:{self.port}/0"
        options = f"--bind 127.0.0.1 --port {self.port} --requirepass {SECRET}"
        return [program("redis-server"), *options.split(), "--save", ""]


class Nginx(Service):
    """Takes the sites in turn, with the manual's own logs and `location` block."""

    def __init__(self, *sites):
        self.sites = sites

    def set_up(self):
        self.url = f"http://127.0.0.1:{self.port}"
        servers = "".join(f"server 127.0.0.1:{site.port};" for site in self.sites)
        documented = re.search(
            r"access_log off;.*?location / \{.*?\}", MANUAL.read_text(), re.DOTALL
        )[0]
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid pid; error_log stderr; events {{}}
            http {{
                access_log log; {"".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                upstream site {{ {servers} }}
                server {{
                    listen 127.0.0.1:{self.port};
                    add_header X-Instance $upstream_addr always;
                    {documented}
                }}
            }}""")
        return [program("nginx"), "-p", self.folder, "-c", "nginx.conf"]


if __name__ == "__main__":
    with Postgres() as postgres, Redis() as redis:
        urls = {"TEST_DATABASE_URL": postgres.url, "TEST_CACHE_URL": redis.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | urls))
