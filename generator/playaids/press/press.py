"""The way in: a template and its data to laid-out sheets."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from playaids.press import markup
from playaids.press.flow import TALLEST_PICTURE, paginate
from playaids.press.folders import Folders
from playaids.press.fonts import Fonts, face_of
from playaids.press.grid import STRIP, grid_for
from playaids.press.icons import Icons
from playaids.press.imposition import impose
from playaids.press.layout import Layout
from playaids.press.markdown_fitting import fitted
from playaids.press.marks import Group
from playaids.press.markup import Element
from playaids.press.sheets import Card, Paper, Placement, Printer, Section, Sheet, Side
from playaids.press.templating import Templates
from playaids.problems import InputError, Place, Problem

DEFAULTS = "shared/defaults.xml"
STATIONERY = "shared/stationery.xml"

Advance = Callable[[int, int], None]
"""Told how many pieces are done, and how many there are."""


class Press:
    def __init__(
        self, folders: Folders, fonts: Path, extra_fonts: Sequence[Path], printer: Printer
    ) -> None:
        self.printer = printer
        self.folders, self._fonts, self._extra_fonts = folders, fonts, extra_fonts
        self._templates, self._icons = Templates(folders), Icons(folders)
        for font in extra_fonts:
            face_of(font)
        self._stationery = self._parse(STATIONERY, {}, "stationery")
        paper = self._named("paper", printer.paper, self._stationery).attrs
        self.paper = Paper(paper["name"], paper["width"], paper["height"], paper["margin"])

    def compose(
        self, template: str, context: Mapping[str, Any], advance: Advance = lambda done, of: None
    ) -> Section:
        shared = {"paper": self.paper, "printer": self.printer}
        root = self._parse(template, {**shared, **context}, "document")
        families = root.tagged("font") or self._defaults.tagged("font")
        fonts = Fonts(families, self.folders, self._fonts, self._extra_fonts)
        layout = Layout(fonts, self._icons)
        sheets: list[Sheet] = []
        pieces: list[Card] = []
        cards: list[Card] = []
        for part in root.children:
            if part.tag == "page":
                sheets += self._pages(part, layout, len(sheets) + 1)
            elif part.tag == "cut":
                stock = self._named("stock", part.attrs["stock"], part, root)
                if stock.attrs.get("cards") and context.get("card_back"):
                    part = _with_backs(part, context["card_back"])
                cut_out, imposed = self._cut(part, stock, layout, advance)
                sheets += imposed
                pieces += cut_out
                cards += cut_out if stock.attrs.get("cards") else []
        if not sheets:
            raise InputError(
                Problem(root.source, "nothing is printed", "Add a <page> or a <card>.")
            )
        title, language = root.attrs["title"], root.attrs.get("lang", "en")
        return Section(title, language, self.paper, sheets, pieces, cards)

    @cached_property
    def _defaults(self) -> Element:
        return self._parse(DEFAULTS, {}, "document")

    def _parse(self, template: str, context: Mapping[str, Any], root: str) -> Element:
        source = Place(self.folders.find(template) or Path(template))
        chunks = self._templates.render(template, context)
        return markup.parse(chunks, root, source, self._templates)

    def _named(self, tag: str, name: str, wanted_by: Element, *own: Element) -> Element:
        lists = (self._stationery, *own)
        known = {each.attrs["name"]: each for listed in lists for each in listed.tagged(tag)}
        if name not in known:
            fix = f"Use one of {', '.join(known)}, or add it to {STATIONERY}."
            raise InputError(Problem(wanted_by.source, f'there is no {tag} "{name}"', fix))
        return known[name]

    def _pages(self, page: Element, layout: Layout, first: int) -> Iterator[Sheet]:
        size = self.paper.width, self.paper.height
        for front, back in _faces(page, layout, *size, backs=True, first_number=first):
            behind = Side([Placement(back)], self.printer.back_offset) if back else None
            yield Sheet(Side([Placement(front)]), behind)

    def _cut(
        self, cut: Element, stock: Element, layout: Layout, advance: Advance
    ) -> tuple[list[Card], list[Sheet]]:
        elements, margins = cut.tagged("card"), cut.tagged("margin")
        margins = margins or [m for each in self._defaults.tagged("cut") for m in each.children]
        if len(margins) > 2:
            raise InputError(Problem(margins[2].source, "this is a third <margin>", "Keep two."))
        backs = self.printer.duplex != "none" and any(
            element.tagged("back") for element in elements
        )
        grid = grid_for(stock, self.paper, self.printer, has_backs=backs)

        def cards_of(element: Element) -> list[Card]:
            name, kind = element.attrs.get("name", "a card"), element.attrs.get("kind", "")
            faces = _faces(element, layout, grid.width, grid.height, backs=backs)
            return [Card(name, kind, *face, element.attrs.get("fill")) for face in faces]

        needed = {}
        for index, element in enumerate(elements):
            advance(index, len(elements))
            if not element.attrs.get("filler"):
                needed[index] = cards_of(element)
        empty_cells = -sum(map(len, needed.values())) % grid.capacity
        fillers = [index for index in range(len(elements)) if index not in needed][:empty_cells]
        needed |= {index: cards_of(elements[index])[:1] for index in fillers}
        cards = [card for index in sorted(needed) for card in needed[index]]
        strips = [_whole(each, layout, grid.strip_length, STRIP) for each in margins]
        return cards, list(impose(cards, strips, grid, self.printer, stock.attrs.get("safe", 0)))


def _with_backs(cut: Element, picture: str) -> Element:
    """The picture fills the back of each card that has none of its own."""
    image = Element("image", {"src": picture, "fit": "cover", "grow": 1}, (), cut.source)
    back = Element("back", {}, (image,), cut.source)
    return cut.holding(
        each.holding([*each.children, back])
        if each.tag == "card" and not each.tagged("back")
        else each
        for each in cut.children
    )


def _numbered(element: Element, number: str) -> Element:
    if element.tag == "page-number":
        return Element("span", {}, (number,), element.source)
    content = tuple(_numbered(c, number) if isinstance(c, Element) else c for c in element.content)
    is_same = content == element.content
    return element if is_same else Element(element.tag, element.attrs, content, element.source)


def _whole(element: Element, layout: Layout, width: float, height: float) -> Group:
    element = fitted(element, layout, layout.base_type, width, TALLEST_PICTURE * height)
    return layout.fit(element, layout.base_type, width, height)


def _faces(
    element: Element,
    layout: Layout,
    width: float,
    height: float,
    *,
    backs: bool,
    first_number: int = 0,
) -> Iterator[tuple[Group, Group | None]]:
    back = None
    if behind := element.tagged("back"):
        if len(behind) > 1:
            raise InputError(Problem(behind[1].source, "this is a second <back>", "Keep one."))
        back = _whole(behind[0], layout, width, height) if backs else None
        element = element.holding(child for child in element.children if child.tag != "back")
    for number, front in enumerate(paginate(element, layout, width, height), first_number):
        front = _numbered(front, str(number)) if first_number else front
        yield layout.fit(front, layout.base_type, width, height), back
