"""Icons: the SVG files in the templates' icons/, drawn in the ink of the text around them."""

import re
from html import unescape
from pathlib import Path

from playaids.press.images.image_files import MOST_MB, Pictures, svg_artwork
from playaids.press.images.simple_svg import PlainDrawing, plain_icon
from playaids.press.images.svg_fallback import at_scale, svg_warnings
from playaids.press.model.display_list import Artwork, Bounds, Group, Picture, Undrawable
from playaids.press.template.search_path import Folders
from playaids.press.template.xml_tree import Element
from playaids.problems import Cell, InputError, Located, Place, Problem

CREDIT = re.compile(r"""<svg\b[^<>]*?\sdata-credit\s*=\s*(?:"([^"]*)"|'([^']*)')""")


class Icons:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self.pictures = Pictures(folders)
        self._icons: dict[tuple[str, str], Artwork] = {}
        self._drawn: dict[tuple[str, float, str], Group] = {}
        self.credits: dict[str, str] = {}
        """By name, for each icon so far whose file has one."""

    def get(self, element: Element, ink: str = "black") -> Artwork:
        key = (element.attrs["name"], ink)
        if key not in self._icons:
            black = None if ink == "black" else self.get(element)
            self._icons[key] = (
                black.in_ink(ink) if isinstance(black, PlainDrawing) else self._read(element, ink)
            )
        return self._icons[key]

    def drawn(self, element: Element, scale: float, ink: str) -> Group:
        """The icon as a group, at this scale. In white ink, black and white change places."""
        key = (element.attrs["name"], scale, ink)
        if key not in self._drawn:
            icon = self.get(element, ink)
            box = Bounds(0, 0, icon.width * scale, icon.height * scale)
            artwork, problems = at_scale(icon, scale), []
            if not isinstance(icon, PlainDrawing):
                path = self._path(element)
                problems = svg_warnings(icon, "the icon", Place(path) if path else None)
            pictures = [Picture(box, box, artwork, credit=self.credits.get(key[0], ""))]
            self._drawn[key] = Group(box.right, box.bottom, pictures=pictures, problems=problems)
        return self._drawn[key]

    def _path(self, element: Element) -> Path | None:
        name = element.attrs["name"]
        return self._folders.icon(name, name.place if isinstance(name, Located) else None)

    def _read(self, element: Element, ink: str) -> Artwork:
        name = element.attrs["name"]
        if (path := self._path(element)) is None:
            fix = "Use one that `playaids template` lists, or add it to your templates' icons/."
            place = name.place if isinstance(name, Cell) else element.source
            raise InputError(Problem(place, f'there is no icon "{name}"', fix))
        svg = self._folders.read_text(path)
        if found := CREDIT.search(svg):
            self.credits[name] = " ".join(unescape(found[1] or found[2] or "").split())
        if plain := plain_icon(svg):
            return plain
        try:
            return svg_artwork(self._folders.read_bytes(path, element.source, MOST_MB), ink)
        except Undrawable as fault:
            raise InputError(Problem(Place(path), f"the icon {fault.reason}", fault.fix)) from fault
