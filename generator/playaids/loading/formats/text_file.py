"""Reads a file as bytes or as text, whatever program saved it."""

import codecs
import re
import stat
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from playaids.loading import file_access, languages, limits
from playaids.problems import InputError, Place, Problem, Report, did_you_mean, one_of, quoted

SAVE_AS_UTF8 = 'Save it as UTF-8 (in Excel, "CSV UTF-8").'
WESTERN = "windows-1252"
LATIN = (WESTERN, "windows-1250", "cp850")
CODE_PAGES = (*LATIN, "windows-1251", "windows-1253")
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
PARTLY_UTF8 = re.compile(rb"\A\xef\xbb\xbf|\xc3[\xa0-\xbf]|\xc5[\x81-\xbe]|\xe2\x80[\x93-\xa6]")
"""Its mark, common letters and punctuation, which a Western code page would print as Ã©."""
NEVER_TYPED = re.compile(r"[\u2500-\u259f\ufffd]")
OWN_LANGUAGE = re.compile(rb"""(?im)^language: *["']?([a-z]{2,3})\b""")


class UnsureEncoding(InputError):
    """A file's bytes give different letters in several encodings, and any might be meant."""

    def __init__(self, problem: Problem, encodings: Sequence[str]) -> None:
        super().__init__(problem)
        self.args = problem, encodings
        self.encodings = list(encodings)
        """The names to offer, the likeliest first."""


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


def read_text(
    path: Path,
    report: Report,
    named_at: Place | None = None,
    encoding: str = "",
    most_mb: int = limits.FILE_MB,
) -> str:
    """Reads a text file, and refuses one with a character that cannot be printed."""
    data = read_bytes(path, named_at, most_mb)
    text = to_text(data, path, encoding and _known(encoding, named_at or Place(path)))
    if control := re.search(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffd-\uffff]", text):
        place = Place(path, text.count("\n", 0, control.start()) + 1)
        message = f"the unreadable character U+{ord(control[0]):04X} is in the file"
        raise InputError(Problem(place, message, f"Retype that line. {SAVE_AS_UTF8}"))
    return text


def to_text(data: bytes, path: Path, encoding: str = "") -> str:
    """Decodes a file's bytes, with plain line ends. A file that is Unicode ignores a code page.

    That is so that the GM can save it again as UTF-8, and leave `encoding` as it was.
    """
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):  # Nearly every file, so chardet is seldom loaded.
            return _plain(data.decode())
    if not encoding or b"\0" in data:
        encoding = _detected(data, path)
    try:
        return _plain(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = _plain(data[: error.start].decode(encoding, "replace")).count("\n") + 1
        message = f"this line cannot be read as {encoding}"
        problem = Problem(Place(path, line), message, f"Retype that line. {SAVE_AS_UTF8}")
        raise InputError(problem) from None


def _detected(data: bytes, path: Path) -> str:
    """Returns chardet's answer, unless it is one that a short text gets by chance."""
    import chardet

    declared = OWN_LANGUAGE.search(data)
    expected = languages.code_page(declared[1].decode() if declared else languages.current())
    # Cyrillic and Greek come in whole words, and chardet would take a lone à for one.
    pages = CODE_PAGES if re.search(rb"[\xc0-\xff]{3}", data) else LATIN
    names = {_codec(name): name for name in (*UNICODE, *pages, expected)}
    found = chardet.detect(data, max_bytes=len(data), include_encodings=names, compat_names=False)
    best = names.get(found["encoding"] or "", WESTERN)
    if best in LATIN and PARTLY_UTF8.search(data):
        return "utf-8"
    if best not in LATIN or best == expected or b"\0" in data:
        return best
    texts = {name: _plain(data.decode(name, "replace")) for name in (best, expected, *LATIN)}
    if texts[best] == texts[expected] == texts[WESTERN]:
        return best
    raise _question(texts, path)


def _question(texts: dict[str, str], path: Path) -> UnsureEncoding:
    """Offers one encoding for each text that the file may be, and always the Western one."""
    offered: dict[str, list[str]] = {}
    for name, text in texts.items():
        is_new = text != texts[WESTERN] and text.split("\n") not in offered.values()
        if name == WESTERN or (is_new and not NEVER_TYPED.search(text)):
            offered[name] = text.split("\n")
    lines = list(zip(*offered.values(), strict=True))
    # A line that the two likeliest read alike is not what is in doubt.
    number = next((n for n, each in enumerate(lines) if len({*each[:2]}) > 1), 0)
    words = zip(*(line.split(" ") for line in lines[number]), strict=True)
    shown = next((each for each in words if len({*each[:2]}) > 1), lines[number])
    readings = [f"{quoted(word)} ({name})" for word, name in zip(shown, offered, strict=True)]
    message = f"the file is not UTF-8, so this may be {' or '.join(readings)}"
    fix = SAVE_AS_UTF8
    best = next(iter(offered))
    if best != WESTERN and (code := languages.first_using(best)):
        fix += f' Or, if {best} is right, set its language, as in "language: {code}".'
    return UnsureEncoding(Problem(Place(path, number + 1), message, fix), list(offered))


def _known(encoding: str, place: Place) -> str:
    """Returns the name of an encoding that text files are saved in, or refuses it."""
    with suppress(LookupError, ValueError):
        if b"a, b\n".decode(name := _codec(encoding), "replace") == "a, b\n" or "utf-" in name:
            return encoding
    usual = ("utf-8", *CODE_PAGES)
    fix = f"{did_you_mean(encoding, usual)}Use one such as {one_of(usual)}, or leave it out."
    raise InputError(Problem(place, f"there is no encoding {quoted(encoding)}", fix))


def _codec(name: str) -> str:
    return codecs.lookup(name).name


def _plain(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").rstrip("\x1a")
