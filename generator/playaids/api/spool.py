"""Keeps a build's pictures on disk until they are saved, so that memory does not grow with them."""

import os
from collections.abc import Iterator, MutableMapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import IO

from playaids.api.saving import unwritable
from playaids.problems import InputError


class Spool(MutableMapping[str, bytes]):
    """Files by name, held in one nameless file that goes when the process does."""

    def __init__(self, out: Path, opened: ExitStack) -> None:
        self._out, self._opened = out, opened
        self._spans: dict[str, tuple[int, int]] = {}

    @cached_property
    def _file(self) -> IO[bytes]:
        from tempfile import TemporaryFile

        # On the output's own disk, as the system's temporary folder may be in memory.
        near = next(filter(Path.is_dir, [self._out, *self._out.parents]), None)
        return self._opened.enter_context(TemporaryFile(dir=near))

    def __setitem__(self, name: str, data: bytes) -> None:
        try:
            self._spans[name] = self._file.seek(0, os.SEEK_END), len(data)
            self._file.write(data)
            self._file.flush()
        except OSError as error:
            raise InputError(unwritable(self._out / name, error)) from error

    def __getitem__(self, name: str) -> bytes:
        start, size = self._spans[name]
        self._file.seek(start)
        return self._file.read(size)

    def __delitem__(self, name: str) -> None:
        del self._spans[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)


@contextmanager
def spool(out: Path) -> Iterator[Spool]:
    """Gives a spool for pictures that will be saved in `out`."""
    opened = ExitStack()
    try:
        yield Spool(out, opened)
    finally:
        with suppress(OSError):  # On a full disk, closing tries the failed write again.
            opened.close()
