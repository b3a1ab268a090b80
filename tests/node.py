"""Runs JavaScript in the Node that Playwright carries, beside the engine as it is served."""

import json
import os
import subprocess
from base64 import b64encode
from functools import cache
from pathlib import Path

import django
import playwright
from django.test import Client

ROOT = Path(__file__).parent.parent
NODE = Path(playwright.__file__).parent / "driver" / "node"


@cache
def served_url(name):
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from game.rendered import rendered

    source = Client(SERVER_NAME="localhost").get(rendered(name).url).content
    return f"data:text/javascript;base64,{b64encode(source).decode()}"


def run_js(source, data=None):
    """Runs `source` as the body of an async function and returns its result, through JSON.

    In scope: `engine`, `data`, and `load(path)`, which imports a project file.
    """
    script = f"""
        import {{ readFileSync }} from "node:fs";
        const data = JSON.parse(readFileSync(0, "utf8"));
        const load = (path) => import({json.dumps(ROOT.as_uri() + "/")} + path);
        const {{ engine }} = await load("tests/engine.js");
        await load("tests/coach/network.js");
        console.log(JSON.stringify((await (async () => {{ {source} }})()) ?? null));
    """
    done = subprocess.run(
        [NODE, "--input-type=module", "--eval", script],
        input=json.dumps(data),
        env=os.environ | {"ENGINE_URL": served_url("engine.js")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


if __name__ == "__main__":
    print(served_url("engine.js"), end="")
