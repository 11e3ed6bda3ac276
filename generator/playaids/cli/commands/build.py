"""The `build` command. For --watch, a GM's few files are quicker to poll than a library to load."""

import gc
import sys
import time
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from playaids.api import workers
from playaids.api.options import fresh_seed
from playaids.api.project import build_keeping
from playaids.api.spool import spool
from playaids.cli.messages import ProgressBar, pages_of, say, show_problems
from playaids.cli.opening import open_project
from playaids.loading import file_access
from playaids.loading.settings import FILE_NAME
from playaids.problems import Report

POLL_SECONDS = 0.2

Snapshot = dict[Path, tuple[int, int]]


def run(arguments: Namespace, report: Report) -> None:
    seed = fresh_seed()
    if not arguments.watch:
        _build(arguments, report, seed)
        return
    watched = {arguments.config or Path(FILE_NAME), *filter(None, [arguments.templates])}
    try:
        while True:
            started, attempt = time.time_ns(), Report()
            with attempt.collecting(), file_access.recording() as read:
                _build(arguments, attempt, seed)
            sys.stdout.flush()
            show_problems(attempt)
            say("Watching for changes. Press Ctrl-C to stop.")
            watched.update(read)
            gc.collect()
            wait_for_change(watched, started)
    except KeyboardInterrupt:
        say("")


def _build(arguments: Namespace, report: Report, spare_seed: str) -> None:
    project, out = open_project(arguments, report, spare_seed), arguments.out
    with spool(out) as pictures:
        with ProgressBar(in_logs=bool(arguments.png or arguments.shop)) as progress:
            result = build_keeping(project, pictures, arguments.aids, progress, workers.cores())
        report.problems += result.warnings
        result.save()
    width = max(len(str(out / made.file)) for made in result.aids)
    for made in result.aids:
        what = f" {made.for_shop}" if made.for_shop else pages_of(made)
        if count := made.pictures:
            what += f"; {count} picture{'s' * (count > 1)} in {out / 'png' / made.name}"
        print(f"{out / made.file!s:<{width}} {what}")
    for made in result.aids:
        if made.adventure:
            print(f"To play {made.adventure}, print {out / made.file}.")
    print(*result.notes, *[f"Seed: {result.seed}"] * result.uses_seed, sep="\n")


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
