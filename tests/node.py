"""Runs JavaScript in the Node that Playwright carries, beside the engine as it is served."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

import django
import playwright
from django.test import Client

from game.rendered import rendered

ROOT = Path(__file__).parent.parent
NODE = Path(playwright.__file__).parent / "driver" / "node"


def run_js(source, data=None):
    """Runs `source` as the body of an async function and returns its result, through JSON.

    In scope: `engine`, `engineUrl`, `data`, and `load(path)`, which imports a project file.
    """
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    with tempfile.TemporaryDirectory() as folder:
        engine = Path(folder, "engine.mjs")
        engine.write_bytes(Client(SERVER_NAME="localhost").get(rendered("engine.js").url).content)
        script = f"""
            import {{ readFileSync }} from "node:fs";
            const engineUrl = {json.dumps(engine.as_uri())};
            // Where the site's modules look for the engine's address.
            const root = {{ getAttribute: () => engineUrl }};
            globalThis.document = {{ querySelector: () => root }};
            const engine = await import(engineUrl);
            const data = JSON.parse(readFileSync(0, "utf8"));
            const load = (path) => import({json.dumps(ROOT.as_uri() + "/")} + path);
            await load("tests/coach/network.js");
            console.log(JSON.stringify((await (async () => {{ {source} }})()) ?? null));
        """
        command = [NODE, "--input-type=module", "--eval", script]
        done = subprocess.run(command, input=json.dumps(data), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
