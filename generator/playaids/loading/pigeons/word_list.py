"""The word list: lower-case words, one a line, gzipped."""

import re
import zlib
from functools import cached_property
from pathlib import Path

from playaids.loading import limits
from playaids.loading.formats.text_file import read_bytes, read_text
from playaids.problems import InputError, Place, Problem, Report

GZIP_WINDOW = zlib.MAX_WBITS | 16


class WordList:
    """Read on first use and searched as bytes: a set of every word would slow each start."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._folder, self._report = folder, report

    @cached_property
    def _lines(self) -> bytes:
        path = self._folder / "words.txt.gz"
        unzipper = zlib.decompressobj(GZIP_WINDOW)
        try:
            data = unzipper.decompress(read_bytes(path), limits.FILE_MB * 1_000_000)
        except zlib.error:
            data = b""
        if not (data and unzipper.eof):
            message = f"the word list is damaged, or unzips past the limit of {limits.FILE_MB} MB"
            raise InputError(Problem(Place(path), message, "Restore it from a fresh copy."))
        return b"\n" + data.replace(b"\r", b"") + b"\n"

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and b"\n%b\n" % word.encode() in self._lines

    def printable(self, length: int) -> list[str]:
        """The words of this length, less the offensive few that count but are not printed."""
        unprinted = read_text(self._folder / "unprinted.txt", self._report).split("\n")
        found = re.findall(rb"\n([a-z]{%d})(?=\n)" % length, self._lines)
        return sorted({word.decode() for word in found}.difference(unprinted))
