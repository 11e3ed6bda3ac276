"""Which files a run has read, so that --watch can wait on them, and which it may read."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_records: list[set[Path]] = []
_fences: list[Path] = []


@contextmanager
def recording() -> Iterator[set[Path]]:
    _records.append(set())
    try:
        yield _records[-1]
    finally:
        _records.pop()


def note(path: Path) -> None:
    """Also for a file that turns out to be missing: it may be saved later."""
    for record in _records:
        record.add(path)


@contextmanager
def confined(folder: Path) -> Iterator[None]:
    """For a folder that may have come from a stranger."""
    _fences.append(folder.resolve())
    try:
        yield
    finally:
        _fences.pop()


def is_off_limits(path: Path) -> bool:
    return bool(_fences) and not Path(os.path.realpath(path)).is_relative_to(_fences[-1])
