"""Removes what an earlier build left beside an aid, which would now be out of date.

A name does not prove that a file is ours, so each must also be just as we wrote it.
"""

import glob
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

PICTURES = ("page-*.png", "card-*.png", "bleed-card*.png", "tabletop-*.png", "screen-*.png")
SHOP_FILES = ("card-*.png", "cards.pdf")


def beside_pdf(aid: str, all_aids: Collection[str]) -> list[str]:
    """Returns patterns for the files that go with an aid's PDF."""
    booklet = [] if f"{aid}-booklet" in all_aids else [f"{glob.escape(aid)}-booklet.pdf"]
    return [*booklet, *within(f"png/{aid}", [*PICTURES, "tabletop.json"])]


def within(folder: str, patterns: Iterable[str]) -> list[str]:
    return [f"{glob.escape(folder)}/{pattern}" for pattern in patterns]


def remove(folder: Path, patterns: Iterable[str], new: Collection[Path]) -> list[Path]:
    """Deletes our files that match and are not new, and any folders that this empties."""
    removed = []
    for path in sorted({path for each in patterns for path in folder.glob(each)} - {*new}):
        inside = [path, *path.parents][: len(path.relative_to(folder).parts)]
        with suppress(OSError):
            if path.is_file() and not any(map(Path.is_symlink, inside)) and _is_ours(path):
                path.unlink()
                removed.append(path)
                for parent in inside[1:]:
                    parent.rmdir()
    return removed


def _is_ours(path: Path) -> bool:
    if path.suffix == ".pdf":
        from playaids.press.pdf.writer import is_as_written
    elif path.suffix == ".png":
        from playaids.press.export.png_writer import is_as_written
    else:
        from playaids.press.export.tabletop import is_as_written
    return is_as_written(path.read_bytes())
