"""Finds the anchor that a link names, in GitHub's spelling, Obsidian's, or a looser one."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from urllib.parse import unquote

from playaids.press.model.display_list import Anchor

LEAD = re.compile(r"^\W*(?:(?:monster|item|table|handout)\W+|\d+[a-z]?(?:\.\d+)*\W+)", re.I)
"""A heading's number or label, which a link or a template may leave off."""
REPEAT = re.compile(r"(.+)-(\d{1,4})")


class AnchorNames:
    def __init__(self, anchors: Sequence[Anchor]) -> None:
        self._slugs: dict[str, Anchor] = {}
        self._whole: dict[str, list[Anchor]] = defaultdict(list)
        self._bare: dict[str, list[Anchor]] = defaultdict(list)
        repeats: Counter[str] = Counter()
        for anchor in sorted(anchors, key=lambda each: not each.level):  # Headings come first.
            slug = first = _slug(anchor.title)
            while slug in self._slugs:
                repeats[first] += 1
                slug = f"{first}-{repeats[first]}"
            self._slugs[slug] = anchor
            self._whole[_letters(anchor.title)].append(anchor)
            self._bare[_letters(LEAD.sub("", anchor.title))].append(anchor)

    def find(self, typed: str) -> Anchor | None:
        """Returns what a link leads to. In `Cellar#Well`, that is the first Well after Cellar."""
        name = unquote(typed).strip().removeprefix("#")
        if found := self._named(name):
            return found[0]
        at = None
        for step in name.split("#"):
            later = [each for each in self._named(step) if not at or each.order > at.order]
            if not later:
                return None
            at = later[0]
        return at

    def _named(self, name: str) -> list[Anchor]:
        """Returns the anchors that a name may mean, the likeliest first."""
        letters = _letters(name)
        same = self._whole.get(letters, []) if letters else []
        if typed := [each for each in same if _folded(each.title) == _folded(name)]:
            return [*typed, *same]
        if exact := self._slugs.get(_slug(name)):
            return [exact, *same] if name else []
        # "hall-1" is the second Hall, unless there is only one.
        if repeat := REPEAT.fullmatch(name):
            key, index = _letters(repeat[1]), int(repeat[2])
            same = same or (self._whole.get(key) or self._bare.get(key, []))[index : index + 1]
        if letters and (found := same or self._bare.get(letters)):
            return found
        # Another number may be another room, so here a guess will not do.
        found = self._bare.get(_letters(LEAD.sub("", name)), [])
        return found if letters and len(found) == 1 else []


def _slug(title: str) -> str:
    return re.sub(r"[^\w -]", "", _folded(title)).replace(" ", "-")


def _letters(title: str) -> str:
    """Returns a title's letters and digits. Room 1.1 stays apart from room 11."""
    return re.sub(r"[\W_]", "", re.sub(r"(?<=\d)[\W_]+(?=\d)", "x", _folded(title)))


def _folded(title: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(title.split())).casefold()
