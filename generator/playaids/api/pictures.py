"""Draws the pictures of `build --png`."""

import gc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from playaids.aids.builder import BuiltAid, OnProgress
from playaids.api import workers
from playaids.api.result import Output
from playaids.press.export.png_set import Album

PICTURES_FOR_A_WORKER = 30
"""Fewer are drawn in less time than it takes to start one."""

Pictures = Iterable[tuple[str, bytes]]


def draw(tasks: Iterable[Callable[[], Pictures]], expected: int, cores: int) -> Iterator[Pictures]:
    """Yields batches of named pictures, from as many workers as are worth starting."""
    with closing(workers.results(tasks, min(cores, expected // PICTURES_FOR_A_WORKER))) as finished:
        for batch in finished:
            yield batch
            gc.collect(0)  # Each batch's PDF leaves cycles, and the command collects no others.


def add_pictures(
    output: Output, aids: Sequence[BuiltAid], cores: int, progress: OnProgress
) -> None:
    """Adds each aid's pictures under png/AID."""
    albums = {f"png/{aid.name}": aid.album for aid in aids if aid.album}
    expected, drawn = sum(map(len, albums.values())), output.pictures
    tasks = (
        partial(_in_folder, folder, batch)
        for folder, album in albums.items()
        for batch in album.batches()
    )
    for batch in draw(tasks, expected, cores):
        for name, data in batch:
            drawn[name] = data
        progress(f"{name.split('/')[1]} pictures", len(drawn) / expected)
    counts = Counter(name.split("/")[1] for name in drawn)
    output.aids = [each._replace(pictures=counts[each.name]) for each in output.aids]
    output.placed += [partial(_saved_objects, folder, album) for folder, album in albums.items()]


def _in_folder(folder: str, batch: Callable[[], Pictures]) -> Pictures:
    return [(f"{folder}/{name}", data) for name, data in batch()]


def _saved_objects(folder: str, album: Album, out: Path) -> dict[str, bytes]:
    return {f"{folder}/{name}": data for name, data in album.saved_objects(out / folder).items()}
