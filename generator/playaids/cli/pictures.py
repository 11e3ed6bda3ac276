"""Renders and saves the pictures of `build --png`."""

import gc
from collections.abc import Mapping
from contextlib import closing
from functools import partial
from pathlib import Path

from playaids.aids.builder import BuiltAid
from playaids.cli import workers
from playaids.cli.progress import ProgressBar
from playaids.cli.saving import save_all, save_each, sweep
from playaids.press.export.png_set import OURS, Album
from playaids.problems import InputError

PICTURES_FOR_A_WORKER = 30
"""Fewer are drawn in less time than it takes to start one."""


def save_pictures(aids: Mapping[Path, BuiltAid]) -> dict[Path, int]:
    """Each aid's go in its folder, in place of an earlier build's. Returns how many."""
    albums: dict[Path, Album] = {path: aid.album for path, aid in aids.items() if aid.album}
    saved: dict[Path, set[str]] = {folder: set() for folder in albums}
    expected = sum(map(len, albums.values()))
    tasks = (
        partial(save_each, folder, batch)
        for folder, album in albums.items()
        for batch in album.batches()
    )
    finished = workers.results(tasks, min(workers.cores(), expected // PICTURES_FOR_A_WORKER))
    with ProgressBar(in_logs=True) as progress, closing(finished):
        for folder, written, problems in finished:
            if problems:
                raise InputError(*problems)
            saved[folder].update(written)
            progress(f"{aids[folder].name} pictures", sum(map(len, saved.values())) / expected)
            gc.collect(0)  # Each batch's PDF leaves cycles, and nothing else collects them.
    for folder, album in albums.items():
        objects = album.saved_objects(folder)
        save_all({folder / name: data for name, data in objects.items()})
        for earlier in [path for pattern in OURS for path in folder.glob(pattern)]:
            if earlier.name not in saved[folder] and earlier.name not in objects:
                earlier.unlink(missing_ok=True)
        sweep(folder)
    return {folder: len(names) for folder, names in saved.items()}
