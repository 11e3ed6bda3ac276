"""Records which files are read, and limits which may be. Each thread has its own of both."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Record = dict[Path, int | None]
"""Paths, each with the hash of its bytes if they were read."""

_records: ContextVar[tuple[Record, ...]] = ContextVar("records", default=())
_fence: ContextVar[Path | None] = ContextVar("fence", default=None)


@contextmanager
def recording() -> Iterator[Record]:
    """Gives a record that collects each path noted inside the block."""
    record: Record = {}
    token = _records.set((*_records.get(), record))
    try:
        yield record
    finally:
        _records.reset(token)


def note(path: Path, data: bytes | None = None) -> None:
    """Records a path as read, even one that turns out to be missing: it may be saved later."""
    for record in _records.get():
        record[path] = record.get(path) if data is None else hash(data)


@contextmanager
def confined(folder: Path) -> Iterator[None]:
    """Allows the block to read only inside this folder, which may have come from a stranger."""
    token = _fence.set(folder.resolve())
    try:
        yield
    finally:
        _fence.reset(token)


def is_off_limits(path: Path) -> bool:
    fence = _fence.get()
    return fence is not None and not Path(os.path.realpath(path)).is_relative_to(fence)
