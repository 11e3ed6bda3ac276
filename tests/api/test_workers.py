"""A build on two cores is the build on one, and no worker outlives it."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from playaids.api import workers
from tests.support import run, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
PAGE = '<document title="T"><page pad="20"><text>{}</text></page></document>'
ON_TWO_CORES = (
    "import sys; from playaids.api import workers; from playaids.cli.main import main; "
    "workers.cores = lambda: 2; sys.exit(main())"
)


@pytest.mark.parametrize(("text", "code"), [("Coo", 0), ("{{ nothing }}", 1)])
def test_the_files_and_messages_are_the_same(text, code, monkeypatch):
    write("mine/pigeons/words.xml", '{% include "extra.xml" %}')
    write("mine/extra.xml", PAGE.format(text))
    command = ["build", "peasants-sheet", "pigeons-words", "--seed", "1", "--templates", "mine"]
    two = subprocess.run(
        [sys.executable, "-c", ON_TWO_CORES, *command], capture_output=True, text=True
    )
    files = {path: path.read_bytes() for path in Path().rglob("*.pdf")}
    monkeypatch.setattr(workers, "cores", lambda: 1)
    assert run(*command) == (code, two.stdout, two.stderr) and two.returncode == code
    assert files == {path: path.read_bytes() for path in Path().rglob("*.pdf")}
    assert len(files) == (0 if code else 2)


def test_a_worker_ends_when_its_build_is_killed():
    code = (
        "import os, time; from playaids.api import workers\n"
        "with workers.pool(1) as pool:\n"
        "    print(pool.submit(os.getpid).result(), flush=True); pool.submit(time.sleep, 600)"
        ".result()"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as build:
        worker = int(build.stdout.readline())
        assert worker not in (build.pid, os.getpid())
        time.sleep(0.1)
        build.kill()
        # The pipe closes only when the worker, which shares it, has gone too.
        assert build.communicate(timeout=60)[0] == b""
