"""Waits for a file to be saved. A GM's few files are quicker to poll than a library is to load."""

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

POLL_SECONDS = 0.2

Snapshot = dict[Path, tuple[int, int]]


def snapshot(paths: Iterable[Path]) -> Snapshot:
    """Returns each file's time and size. A folder stands for its templates, icons and fonts."""
    found = {}
    for path in paths:
        with suppress(OSError, ValueError):
            inside = path.rglob("*.*") if path.is_dir() else []
            for file in [
                path,
                *(f for f in inside if f.suffix in (".xml", ".svg", ".ttf", ".otf")),
            ]:
                if not file.is_dir():
                    status = file.stat()
                    found[file] = (status.st_mtime_ns, status.st_size)
    return found


def wait_for_change(paths: set[Path], since_ns: int) -> None:
    """Returns when a file is saved, or at once if one was saved during the last build."""
    seen = snapshot(paths)
    if not any(since_ns < saved <= time.time_ns() for saved, _ in seen.values()):
        while snapshot(paths) == seen:
            time.sleep(POLL_SECONDS)
    time.sleep(POLL_SECONDS)  # Editors save in several steps.
