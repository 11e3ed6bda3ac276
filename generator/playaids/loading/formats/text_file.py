"""The one way a user's file becomes text, whatever saved it."""

import codecs
import re
import stat
from pathlib import Path

from playaids.loading import file_access, limits
from playaids.problems import InputError, Place, Problem, Report

SAVE_AS_UTF8 = 'Save it as UTF-8 (in Excel, "CSV UTF-8").'
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_bytes(path: Path, named_at: Place | None = None, most_mb: int = limits.FILE_MB) -> bytes:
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
    return data


def read_text(path: Path, report: Report, named_at: Place | None = None) -> str:
    text = _decoded(read_bytes(path, named_at), path, report)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if control := re.search(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffd-\uffff]", text):
        place = Place(path, text.count("\n", 0, control.start()) + 1)
        message = f"the unreadable character U+{ord(control[0]):04X} is in the file"
        raise InputError(Problem(place, message, f"Retype that line. {SAVE_AS_UTF8}"))
    return text


def _decoded(data: bytes, path: Path, report: Report) -> str:
    encoding = next((name for mark, name in BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if encoding is None and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        place = Place(path, data.count(b"\n", 0, error.start) + 1)
        text = data.decode("cp1252", "replace")
        if encoding or not _reads_as_western(data, text):
            message = "the file is not UTF-8, and its encoding cannot be told for certain"
            raise InputError(Problem(place, message, SAVE_AS_UTF8)) from error
    letters = " ".join(sorted({char for char in text if not char.isascii()})[:12])
    message = f"the file is not UTF-8, so it was read as Windows-1252, giving {letters}"
    report.warn(place, message, f"If that is wrong: {SAVE_AS_UTF8}")
    return text


def _reads_as_western(data: bytes, text: str) -> bool:
    """Any bytes decode as Windows-1252, so look for what other encodings turn into there."""
    partly_utf8 = re.search("[\u00c0-\u017f\u2013-\u201d]", data.decode("utf-8", "ignore"))
    other_alphabet = re.search("[\u00c0-\u00ff]{4}", text)
    sign_for_letter = re.search(r"[A-Za-z][£³¹¥¿¯±¶ˆ‰‹›†‡ƒ„‚˜][A-Za-z]|[£¥¯][a-z]{2}", text)
    return not (partly_utf8 or other_alphabet or sign_for_letter or "\ufffd" in text)
