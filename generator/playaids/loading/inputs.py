"""Which files a run has read, so that --watch can wait on them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_records: list[set[Path]] = []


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
