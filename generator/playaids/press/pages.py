"""Turns a document's <page>s into numbered sheets, among those of its cuts."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from playaids.press.impose.preflight import Preflight
from playaids.press.layout.card_layouts import settled
from playaids.press.layout.credit_line import credits_on, with_room
from playaids.press.layout.engine import Layout
from playaids.press.layout.narrowing import narrowed
from playaids.press.layout.paginate import Space, shares_and_back
from playaids.press.layout.scaling import least_type
from playaids.press.model.display_list import Group
from playaids.press.model.sheets import Paper, Placement, Printer, Sheet, Side
from playaids.press.template.xml_tree import Element

SPARE_MARGIN = 4
"""How far inside the printable area a page with no pad is set, in millimetres."""


class _Share(NamedTuple):
    """One sheet's share of a <page>."""

    front: Element
    back: Group | None
    layout: Layout
    space: Space
    reader: str
    kind: str

    def laid_out(self, number: int) -> Group:
        front = _numbered(self.front, str(number))
        return self.layout.side(front, *self.space.inside, self.space.zoom)


class Pager(NamedTuple):
    """`layout` gives the layout for a least type size, and `reader` is the document's."""

    paper: Paper
    printer: Printer
    layout: Callable[[float], Layout]
    reader: str
    credits: Sequence[str] = ()
    """The credits of icons that each page leaves room for."""

    def sheets(self, parts: Sequence[Element | Sheet]) -> list[Sheet]:
        """Returns the sheets, with those of each <page> in its place."""
        sheets = self._sheets(parts)
        if not self.layout(0).icons.credits:
            return sheets
        sides = (side for x in sheets if not x.cutting for side in (x.front, x.back) if side)
        credits = credits_on(each.group for side in sides for each in side.placements)
        return self._replace(credits=credits)._sheets(parts) if credits else sheets

    def _sheets(self, parts: Sequence[Element | Sheet]) -> list[Sheet]:
        pages = [part for part in parts if isinstance(part, Element)]
        if not any("links" in page.attrs for page in pages):
            shares = enumerate(self._shared_out(parts, pages), 1)
            return [s if isinstance(s, Sheet) else self._sheet(s, s.laid_out(n)) for n, s in shares]
        from playaids.press.layout.cross_references import CrossReferences

        references = CrossReferences(pages)
        while True:
            numbered = list(enumerate(self._shared_out(parts, references.with_blanks()), 1))
            if references.settle([(n, s.front) for n, s in numbered if isinstance(s, _Share)]):
                break

        def linked(share: _Share, number: int) -> Sheet:
            front = share._replace(front=references.filled_in(share.front)).laid_out(number)
            return self._sheet(share, references.gathered(front, number))

        return [s if isinstance(s, Sheet) else linked(s, n) for n, s in numbered]

    def _shared_out(
        self, parts: Sequence[Element | Sheet], pages: Sequence[Element]
    ) -> Iterator[_Share | Sheet]:
        waiting = iter(pages)
        for part in parts:
            yield from [part] if isinstance(part, Sheet) else self._shares(next(waiting))

    def _shares(self, page: Element) -> list[_Share]:
        layout = self.layout(least_type(self.printer, page.attrs.get("zoom", 1), on_card=False))
        reader, kind = page.attrs.get("reader", self.reader), page.attrs.get("kind", "")
        (page,) = settled([page], layout, (self.paper.width, self.paper.height))
        page = narrowed(page, layout, self.paper) if self.paper.is_small else page
        space = Space(self.paper.width, self.paper.height, page.attrs.get("zoom", 1))

        def roomy(side: Element) -> Element:
            safe = (self.paper.margin + 1) / space.zoom
            return with_room(side, self.credits, layout, space.inside[0], safe)

        def shares_of(page: Element) -> list[_Share]:
            if self.credits:
                page = roomy(
                    page.holding(roomy(x) if x.tag == "back" else x for x in page.children)
                )
            fronts, back = shares_and_back(page, layout, space, backs=True)
            return [_Share(front, back, layout, space, reader, kind) for front in fronts]

        shares = shares_of(page)
        sides = (side for n, s in enumerate(shares, 1) for side in (s.laid_out(n), s.back))
        if "pad" not in page.attrs and any(map(self._strays, sides)):
            return shares_of(
                page.having(pad=((self.paper.margin + SPARE_MARGIN) / space.zoom,) * 4)
            )
        return shares

    def _strays(self, side: Group | None) -> bool:
        ink = Preflight(self.paper).survey(side).ink if side else None
        return bool(ink and not self.paper.printable.holds(ink))

    def _sheet(self, share: _Share, front: Group) -> Sheet:
        behind = Side([Placement(share.back)], self.printer.back_offset) if share.back else None
        return Sheet(Side([Placement(front)]), behind, share.reader, share.kind)


def _numbered(element: Element, number: str) -> Element:
    if element.tag == "page-number":
        return Element("span", {}, (number,), element.source)
    content = tuple(_numbered(c, number) if isinstance(c, Element) else c for c in element.content)
    return element if content == element.content else element.holding(content)
