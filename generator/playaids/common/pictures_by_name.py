"""Finds a picture whose path leads nowhere by its name, as Obsidian does."""

import os
import unicodedata
from itertools import islice
from pathlib import Path

MOST_FOLDERS = 5000
"""How many folders are searched, the least deep first. A note may lie in a home folder."""


def find_picture(typed: str, beside: Path, root: Path) -> Path | None:
    """Returns the file that `typed` names from the folder `beside`, or else one of that name.

    It is always under `root`. Of several, it is the one whose path ends most like the typed one,
    then the least deep. Letter case counts only between equals, and hidden folders are passed over.
    """
    path = typed.replace("\\", "/")
    if _is_file_in(beside / path, root):
        return beside / path
    wanted = [_folded(part) for part in reversed(path.split("/"))]
    found, waiting = [], [root]
    for folder in islice(waiting, MOST_FOLDERS):
        _, inner, names = next(os.walk(folder), ("", [], []))
        waiting += [folder / name for name in sorted(inner) if _is_searched(folder / name)]
        found += [folder / name for name in names if _folded(name) == wanted[0]]

    def rank(file: Path) -> tuple[int, bool, int, Path]:
        alike = sum(a == _folded(b) for a, b in zip(wanted, reversed(file.parts), strict=False))
        return -alike, not path.endswith(file.name), len(file.parts), file

    return min((file for file in found if _is_file_in(file, root)), key=rank, default=None)


def _is_searched(folder: Path) -> bool:
    return not folder.name.startswith(".") and not folder.is_symlink()


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _is_file_in(path: Path, root: Path) -> bool:
    try:
        return path.is_file() and path.resolve().is_relative_to(root.resolve())
    except OSError:  # A name that is too long, for one.
        return False
