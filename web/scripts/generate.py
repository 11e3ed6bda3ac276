"""Writes web/generated: the Python that the page runs, and what it shows while that loads."""

import json
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor

import libraries
from bundle import write_engine
from inputs import OURS, ROOT, WEB, files_in, fingerprint
from licences import write_licences

OUT = WEB / "generated"
MANIFEST = OUT / "engine.json"
"""Names the engine's files for Vite. It is written last, with a fingerprint of the inputs."""


def main() -> None:
    """Writes the folder afresh, unless it was made from these same inputs."""
    folders = [*OURS.values(), WEB / "scripts", WEB / "licences", ROOT / "scripts"]
    sources = [path for folder in folders for path in files_in(folder).values()]
    sources += files_in(ROOT / "examples").values()
    sources += [ROOT / "LICENSE", ROOT / "pyproject.toml", WEB / "package-lock.json"]
    inputs = fingerprint(*sources, *libraries.versions())
    if MANIFEST.exists() and json.loads(MANIFEST.read_bytes()).get("inputs") == inputs:
        return
    sys.path.insert(0, str(WEB / "python"))
    from example_zips import write_examples
    from opening import write_opening

    shutil.rmtree(OUT, ignore_errors=True)
    OUT.mkdir()
    # Not a thread: the opening kit is built in another working folder, which then goes.
    with ProcessPoolExecutor(1) as beside:
        engine = beside.submit(write_engine, OUT)
        write_licences(OUT)
        write_opening(OUT)
        write_examples(OUT)
    MANIFEST.write_text(json.dumps(engine.result() | {"inputs": inputs}), encoding="utf-8")


if __name__ == "__main__":
    main()
