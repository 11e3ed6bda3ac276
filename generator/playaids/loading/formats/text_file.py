"""Reads a file as bytes or as text, whatever program saved it."""

import re
import stat
from contextlib import suppress
from math import inf
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from playaids.loading import file_access, limits
from playaids.problems import InputError, Place, Problem, Report

SAVE_AS_UTF8 = 'Save it as UTF-8 (in Excel, "CSV UTF-8").'
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
UNMARKED_UTF16 = ["utf_16_le", "utf_16_be"]


def read_bytes(path: Path, named_at: Place | None = None, most_mb: int = limits.FILE_MB) -> bytes:
    """Reads a file, unless it is too large or outside the folder that may be read."""
    file_access.note(path)
    place = named_at or Place(path)
    most = most_mb * 1_000_000
    try:
        if file_access.is_off_limits(path):
            fix = "Copy it into the folder, and name it by a path from the file that names it."
            raise InputError(Problem(place, f"{Place(path)} is outside the folder", fix))
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(Problem(place, f"{Place(path)} is not a file", "Name a file."))
        with path.open("rb") as file:
            # Asking for the limit at once would set aside that much memory for every small file.
            data = file.read(min(status.st_size, most) + 1)
            if len(data) > status.st_size:
                data += file.read(most + 1 - len(data))
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "not a usable path"
        hint = " A path is relative to the file that names it." if named_at else ""
        problem = Problem(place, f"cannot read {Place(path)}: {reason}", f"Check the path.{hint}")
        raise InputError(problem) from error
    if len(data) > most:
        message = f"the file is over the limit of {most_mb} MB"
        raise InputError(Problem(Place(path), message, "Make it smaller."))
    file_access.note(path, data)
    return data


def read_text(path: Path, report: Report, named_at: Place | None = None) -> str:
    """Reads a text file, and refuses one with a character that cannot be printed."""
    text = to_text(read_bytes(path, named_at), path, report)
    if control := re.search(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffd-\uffff]", text):
        place = Place(path, text.count("\n", 0, control.start()) + 1)
        message = f"the unreadable character U+{ord(control[0]):04X} is in the file"
        raise InputError(Problem(place, message, f"Retype that line. {SAVE_AS_UTF8}"))
    return text


def to_text(data: bytes, path: Path, report: Report) -> str:
    """Decodes a file's bytes, with plain line ends. Warns if they are not Unicode."""
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):  # Weighing up readings is slow, and here there is one.
            return _plain(data.decode())
    # Any even number of bytes can pass for UTF-16, but real text in it has zeros.
    is_wide = b"\0" in data
    encodings = ENCODINGS + UNMARKED_UTF16 if is_wide else ENCODINGS
    # The library ranks readings by how like prose they are, which misjudges a few short names.
    readings = from_bytes(data, cp_isolation=encodings, threshold=inf, preemptive_behaviour=False)
    best = min(readings, key=_unusual_characters if is_wide else _is_legacy, default=None)
    if best is None:
        message = "the file is not UTF-8, and its encoding cannot be told for certain"
        raise InputError(Problem(Place(path), message, SAVE_AS_UTF8))
    text = _plain(str(best))
    if _is_legacy(best) and (letters := re.findall(r"[^\0-\x7f]", text)):
        place = Place(path, text.count("\n", 0, text.index(letters[0])) + 1)
        shown = " ".join(sorted(set(letters))[:12])
        message = f"the file is not UTF-8, so it was read as Windows-1252, giving {shown}"
        report.warn(place, message, f"If that is wrong: {SAVE_AS_UTF8}")
    return text


def _plain(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").rstrip("\x1a")


def _is_legacy(reading: CharsetMatch) -> bool:
    return reading.encoding == "cp1252"


def _unusual_characters(reading: CharsetMatch) -> int:
    return len(re.sub(r"[\t\n\r -~\xa0-\xff]+", "", str(reading)))
