"""The way in: a template and its data to laid-out sheets."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from playaids.press import markup
from playaids.press.faults import Fault, PressError, Source
from playaids.press.flow import paginate
from playaids.press.fonts import Fonts, face_of
from playaids.press.grid import STRIP, grid_for
from playaids.press.icons import Icons
from playaids.press.imposition import impose
from playaids.press.layout import Layout
from playaids.press.marks import Group
from playaids.press.markup import Node
from playaids.press.sheets import Card, Paper, Placement, Printer, Section, Sheet, Side
from playaids.press.templating import Folders, Templates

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
        if not root.tagged("font"):
            fix = "Include a game's styles.xml, or define one with <font>."
            raise PressError(Fault(root.source, "the document has no font", fix))
        fonts = Fonts(root.tagged("font"), self.folders, self._fonts, self._extra_fonts)
        layout = Layout(fonts, self._icons)
        sheets: list[Sheet] = []
        pieces: list[Card] = []
        cards: list[Card] = []
        for part in root.children:
            if part.tag == "page":
                sheets += self._pages(part, layout)
            elif part.tag == "cut":
                stock = self._named("stock", part.attrs["stock"], part)
                cut_out, imposed = self._cut(part, stock, layout, advance)
                sheets += imposed
                pieces += cut_out
                cards += cut_out if stock.attrs.get("cards") else []
        if not sheets:
            raise PressError(Fault(root.source, "nothing is printed", "Add a <page> or a <card>."))
        title, language = root.attrs["title"], root.attrs.get("lang", "en")
        return Section(title, language, self.paper, sheets, pieces, cards)

    def _parse(self, template: str, context: Mapping[str, Any], root: str) -> Node:
        source = Source(self.folders.find(template) or Path(template))
        chunks = self._templates.render(template, context)
        return markup.parse(chunks, root, source, self._templates)

    def _named(self, tag: str, name: str, wanted_by: Node) -> Node:
        known = {node.attrs["name"]: node for node in self._stationery.tagged(tag)}
        if name not in known:
            fix = f"Use one of {', '.join(known)}, or add it to {STATIONERY}."
            raise PressError(Fault(wanted_by.source, f'there is no {tag} "{name}"', fix))
        return known[name]

    def _pages(self, page: Node, layout: Layout) -> Iterator[Sheet]:
        for front, back in _faces(page, layout, self.paper.width, self.paper.height, backs=True):
            behind = Side([Placement(back)], self.printer.back_offset) if back else None
            yield Sheet(Side([Placement(front)]), behind)

    def _cut(
        self, cut: Node, stock: Node, layout: Layout, advance: Advance
    ) -> tuple[list[Card], list[Sheet]]:
        nodes, margins = cut.tagged("card"), cut.tagged("margin")
        if len(margins) > 2:
            raise PressError(Fault(margins[2].source, "this is a third <margin>", "Keep two."))
        backs = self.printer.duplex != "none" and any(node.tagged("back") for node in nodes)
        grid = grid_for(stock, self.paper, self.printer, has_backs=backs)

        def cards_of(node: Node) -> list[Card]:
            name, kind = node.attrs.get("name", "a card"), node.attrs.get("kind", "")
            faces = _faces(node, layout, grid.width, grid.height, backs=backs)
            return [Card(name, kind, *face, node.attrs.get("fill")) for face in faces]

        needed = {}
        for index, node in enumerate(nodes):
            advance(index, len(nodes))
            if not node.attrs.get("filler"):
                needed[index] = cards_of(node)
        empty_cells = -sum(map(len, needed.values())) % grid.capacity
        fillers = [index for index in range(len(nodes)) if index not in needed][:empty_cells]
        needed |= {index: cards_of(nodes[index])[:1] for index in fillers}
        cards = [card for index in sorted(needed) for card in needed[index]]
        strips = [layout.fit(each, layout.base_type, grid.strip_length, STRIP) for each in margins]
        return cards, list(impose(cards, strips, grid, self.printer, stock.attrs.get("safe", 0)))


def _faces(
    node: Node, layout: Layout, width: float, height: float, *, backs: bool
) -> Iterator[tuple[Group, Group | None]]:
    back = None
    if behind := node.tagged("back"):
        if len(behind) > 1:
            raise PressError(Fault(behind[1].source, "this is a second <back>", "Keep one."))
        back = layout.fit(behind[0], layout.base_type, width, height) if backs else None
        node = node.holding(child for child in node.children if child.tag != "back")
    for front in paginate(node, layout, width, height):
        yield layout.fit(front, layout.base_type, width, height), back
