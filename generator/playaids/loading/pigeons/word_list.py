"""Reads our word list: lower-case words, one a line, gzipped."""

import re
import zlib
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

from playaids.loading import limits
from playaids.loading.formats.text_file import read_bytes, read_text
from playaids.problems import InputError, Place, Problem, Report

GZIP_WINDOW = zlib.MAX_WBITS | 16


@lru_cache(maxsize=2)
def _unzipped(zipped: bytes) -> bytes:
    """The words, each between line breaks. Empty if the file is damaged or too large."""
    unzipper = zlib.decompressobj(GZIP_WINDOW)
    with suppress(zlib.error):
        if (data := unzipper.decompress(zipped, limits.FILE_MB * 1_000_000)) and unzipper.eof:
            return b"\n%b\n" % data.replace(b"\r", b"")
    return b""


class WordList:
    """Looks words up. It is read on first use and kept as bytes, as a set is slow to make."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def _lines(self) -> bytes:
        path = self._folder / "words.txt.gz"
        if not (lines := _unzipped(read_bytes(path))):
            message = f"the word list is damaged, or unzips past the limit of {limits.FILE_MB} MB"
            raise InputError(Problem(Place(path), message, "Restore it from a fresh copy."))
        return lines

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and b"\n%b\n" % word.encode() in self._lines

    @property
    def checksum(self) -> int:
        return zlib.crc32(self._lines)

    def every(self) -> frozenset[str]:
        """The words as a set, for when there are many to look up."""
        return frozenset(self._lines.decode(errors="replace").split())

    def printable(self, length: int) -> list[str]:
        """The words of this length, less the offensive few that count but are not printed."""
        # Only a to z can match, so no doubt about the encoding matters.
        unprinted = read_text(self._folder / "unprinted.txt", Report()).split("\n")
        found = re.findall(rb"\n([a-z]{%d})(?=\n)" % length, self._lines)
        return sorted({word.decode() for word in found}.difference(unprinted))
