"""Finds the icons and pictures that a sheet names."""

import os
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from playaids.common.pictures_by_name import find_picture
from playaids.loading import bundled, file_access
from playaids.problems import Cell, Located, Place, Problem, derived, quoted

ICON_NAME = re.compile(r"[^\W_][\w-]{0,60}")
PICTURE = re.compile(r"(?i)(?!(?:https?:)?//|data:)[^\n]{1,300}\.(?:png|jpe?g|svg|webp)")
EMBEDDED = re.compile(r"!\[[^\]]*\]\(<?(.+?)>?\)|!?\[\[([^|\]]+)(?:\|[^\]]*)?\]\]")
OUR_PREFIXES = ("", "gear-", "monster-", "tool-")
MOST_NAMED = 8
EMOJI = re.compile("([★⭐⚔⚡❤✅✔❌✖✗✘\U0001f300-\U0001faff])\ufe0f?")
TYPED_AS = {**dict.fromkeys("✅✔", "✓"), **dict.fromkeys("❌✖✗✘", "×")}
DRAWN_AS = {
    **dict.fromkeys("★⭐🌟", "card-star"),
    "❤": "heart",
    "⚡": "bolt",
    "⚔": "sword",
    "🗡": "dagger",
    "🏹": "bow",
    "🔥": "flame",
    "💰": "sack",
    "🎲": "d6",
    "🍀": "clover",
    "💡": "bulb",
}
"""The emoji whose icon is not called by their name in Unicode."""


def icon_name(cell: str) -> str:
    """Returns a cell as an icon's file is named, as in `:Broken sword:`, or nothing."""
    name = "-".join(cell.strip(": ").lower().removesuffix(".svg").split())
    return name if ICON_NAME.fullmatch(name) else ""


class Icons:
    """The icons of the templates, and then those in icons/ beside each of some files."""

    def __init__(self, templates: Path | None, beside: Sequence[Path]) -> None:
        self._files: dict[str, tuple[Path, Path | None]] = {}
        homes = [(each, None) for each in (templates, bundled.TEMPLATES) if each]
        for folder, file in [*homes, *((each.parent, each) for each in beside)]:
            if folder != bundled.TEMPLATES:
                file_access.note(folder / "icons")
            for path in sorted((folder / "icons").glob("*.svg")):
                self._files.setdefault(icon_name(path.stem), (path, file))
        self.missing: dict[str, Place | None] = {}

    def has(self, cell: str) -> bool:
        return self._find(cell) is not None

    def get(self, cell: str) -> str:
        """Returns the name by which the press finds it, or nothing, and notes a missing one."""
        place = cell.place if isinstance(cell, Located) else None
        if not (found := self._find(cell)):
            if cell:
                self.missing.setdefault(icon_name(cell) or str(cell), place)
            return ""
        path, beside = found
        if beside is None:
            return path.stem
        return Cell.at(place if place and place.file == beside else Place(beside), path.stem)

    def for_emoji(self, markdown: str) -> str:
        """Returns a text with an icon for each emoji that has one, as our fonts have none."""

        def drawn(found: re.Match[str]) -> str:
            name = DRAWN_AS.get(found[1]) or unicodedata.name(found[1], "")
            return f":{self.get(name)}:" if self.has(name) else TYPED_AS.get(found[1], found[0])

        return markdown if markdown.isascii() else derived(EMOJI.sub(drawn, markdown), markdown)

    def warnings(self) -> list[Problem]:
        if not (names := [*self.missing]):
            return []
        listed = ", ".join(map(quoted, names[:MOST_NAMED]))
        listed += f" and {len(names) - MOST_NAMED:,} more" if names[MOST_NAMED:] else ""
        message = f"there is no icon {listed}, so {'they are' if names[1:] else 'it is'} left out"
        fix = f"Save it as icons/{names[0]}.svg beside the sheet, or use one of ours."
        return [Problem(self.missing[names[0]], message, fix, "warning")]

    def _find(self, cell: str) -> tuple[Path, Path | None] | None:
        names = (
            prefix + name for name in filter(None, [icon_name(cell)]) for prefix in OUR_PREFIXES
        )
        return next(filter(None, map(self._files.get, names)), None)


def picture_in(cell: str) -> str:
    """Returns the picture file that a cell names, by itself or in Markdown, or nothing."""
    found = EMBEDDED.fullmatch(cell)
    name = unquote(found[1] or found[2]) if found else cell
    return derived(name, cell) if PICTURE.fullmatch(name) else ""


def picture_path(name: str, folder: Path) -> str:
    """Returns a picture's path, which for one that leads nowhere is that of one with its name."""
    if os.path.isfile(folder / name) or not (found := find_picture(name, folder, folder)):  # noqa: PTH113
        return name
    return derived(os.path.relpath(found, folder), name)
