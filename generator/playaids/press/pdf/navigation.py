"""What a reader can click in a PDF: its links, and the bookmarks of its parts and headings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from playaids.press.layout.contents import depths
from playaids.press.model.display_list import PT, Anchor, Group
from playaids.press.model.sheets import Page

Box = tuple[float, float, float, float]
Target = tuple[Anchor, int]
"""An anchor in one of the copies of its document, which count from 0."""
HEADROOM = 12
"""How many points of the page show above a link's target."""


class Navigation:
    def __init__(self, pages: Sequence[Page], height: float) -> None:
        self._pages = pages
        self._targets: dict[Target, int] = {}
        self._boxes: dict[int, list[tuple[Target, Box, bool]]] = defaultdict(list)
        copies: Counter[Group] = Counter()
        for number, (side, _) in enumerate(pages):
            for placement in (each for each in side.placements if each.group.links):
                copy = copies[placement.group]
                copies[placement.group] += 1
                for bounds, anchor, is_target in placement.group.links:
                    left, top, right, bottom = placement.on_sheet(bounds).moved(*side.offset)
                    box = left * PT, (height - bottom) * PT, right * PT, (height - top) * PT
                    self._boxes[number].append(((anchor, copy), box, is_target))
                    if is_target:
                        self._targets[anchor, copy] = number
        self._keys = {target: f"a{index}" for index, target in enumerate(self._targets)}

    def mark_page(self, canvas: Any, number: int) -> None:
        """Puts the links and their targets on the page that is open."""
        side, bookmark = self._pages[number]
        if bookmark:
            canvas.bookmarkPage(str(number))
        for target, box, is_target in self._boxes.get(number, ()):
            if is_target and side.sideways:
                canvas.bookmarkPage(self._keys[target])
            elif is_target:
                top = round(box[3] + HEADROOM)
                canvas.bookmarkPage(
                    self._keys[target], "XYZ", round(box[0] - HEADROOM), top, zoom=0
                )
            elif target in self._keys:
                corners = [round(each, 1) for each in box]
                canvas.linkAbsolute("", self._keys[target], corners, Border="[0 0 0]")

    def add_bookmarks(self, canvas: Any) -> None:
        """Lists each part, and under it the headings of its first copy, in reading order."""
        documents: dict[object, list[Anchor]] = defaultdict(list)
        for anchor, copy in self._targets:
            if anchor.level and not copy:
                documents[anchor.document].append(anchor)
        marks = [
            (n, 0, page.bookmark, str(n)) for n, page in enumerate(self._pages) if page.bookmark
        ]
        for anchors in documents.values():
            start = min(self._targets[anchor, 0] for anchor in anchors)
            anchors.sort(key=lambda anchor: anchor.order)
            marks += [(start, each.level, each.title, self._keys[each, 0]) for each in anchors]
        marks.sort(key=lambda mark: mark[0])
        for (*_, title, key), depth in zip(marks, depths([m[1] for m in marks]), strict=True):
            canvas.addOutlineEntry(title, key, depth)
            canvas.showOutline()
