"""Rearranges a page for small paper, so that it takes more sides and keeps legible type.

Columns become one, sections that stood side by side go one under another, and the page flows on.
"""

from collections.abc import Iterator
from functools import cache

from playaids.press.layout.context import NO_PADDING, Engine, Overflow, Type
from playaids.press.layout.engine import Layout
from playaids.press.layout.flow import TALLEST_PICTURE, split_flow
from playaids.press.layout.widths import child_widths, sides
from playaids.press.model.sheets import Paper
from playaids.press.template.vocabulary import SMALLEST_TYPE, USUAL_TYPE
from playaids.press.template.xml_tree import Element

HOLDS_BLOCKS = frozenset({"page", "flow", "box", "row", "grid"})
STACKED, ONLY_ARRANGES = "_stacked", frozenset({"gap", "gutter", "columns", "grow"})
LEAST_PAD, MOST_PAD = 0.5, 3.0
"""How far a small page's padding reaches past the paper's margin."""
SECTION_LETTERS = 60
"""A box with a heading and more text than this is a section, and gets the whole width."""
SECTION_GAP = 3.5
TALL_HEADING = 12.0
"""A heading taller than this is a title, which only the first side needs."""
SHARES, HANDOUT_SHARES = (1, 0.9), (1, 0.9, 0.8, 0.7, 0.6)
"""How far large type and tall pictures may shrink, if that saves a side."""
MANY_SIDES = 16
TALL_PICTURE = 30.0
WRITING_LINES = 6
TIGHT_PAD, WORD_GAP = 0.5, 1.5
BIGGEST_TITLE, DISPLAY_SHARE = 25, 0.6
"""Type over this size shrinks towards this share of itself, as does a picture beside it."""


def narrowed(page: Element, layout: Layout, paper: Paper) -> Element:
    """Returns the page as it is set on this small paper."""
    zoom = page.attrs.get("zoom", 1)
    low, high = ((paper.margin + more) / zoom for more in (LEAST_PAD, MOST_PAD))
    pad = tuple(min(max(side, low), high) for side in page.attrs.get("pad", NO_PADDING))
    width, height = paper.width / zoom, paper.height / zoom
    page = _narrowed(page.having(pad=pad), layout, layout.base_type, width)
    is_handout = page.attrs.get("kind") == "handout"
    choices = [_reduced(page, share) for share in (HANDOUT_SHARES if is_handout else SHARES)]
    if page.tagged("flow"):
        choices = [_with_title_once(each, layout, width) for each in choices]
    else:
        # A picture with no height of its own gives way to the text.
        type = layout.base_type._replace(tallest_picture=TALLEST_PICTURE * height)
        for each in choices:
            if (_height(_front(each), layout, type, width) or 0) <= height:
                return each
        choices = [_flowing(each) for each in choices]

    @cache
    def side_count(each: Element) -> int:
        return len(split_flow(_front(each), layout, width, height))

    if side_count(choices[-1]) > MANY_SIDES:  # Smaller type surely saves one of so many.
        return _with_folio(choices[-1])
    best = min(choices, key=side_count)
    return best if side_count(best) == 1 else min(map(_with_folio, choices), key=side_count)


def _front(page: Element) -> Element:
    if not page.tagged("back"):
        return page
    return page.holding(child for child in page.children if child.tag != "back")


def _reduced(element: Element, share: float) -> Element:
    """Returns it with smaller pictures, and with type that is smaller but no smaller than usual."""
    attrs = dict(element.attrs)
    if attrs.get("size", 0) > USUAL_TYPE:
        attrs["size"] = max(USUAL_TYPE, round(attrs["size"] * share, 1))
    if element.tag == "image" and attrs.get("height", 0) > TALL_PICTURE:
        attrs["height"] *= share
    content = (_reduced(c, share) if isinstance(c, Element) else c for c in element.content)
    return Element(element.tag, attrs, tuple(content), element.source)


def _narrowed(element: Element, engine: Engine, type: Type, width: float) -> Element:
    attrs = element.attrs
    if element.tag == "text" and attrs.get("size", 0) > BIGGEST_TITLE:
        element = element.having(size=max(BIGGEST_TITLE, round(attrs["size"] * DISPLAY_SHARE)))
        return _without(element, "height")
    if element.tag == "row" and _holds_title(element):
        element = element.holding(map(_smaller_icon, element.children))
    if element.tag == "text" and "height" in attrs:
        wrapped = _without(element, "height")
        is_squeezed = (_height(wrapped, engine, type, width) or 0) > 1.5 * attrs["height"]
        return wrapped if is_squeezed else element
    if element.tag == "field" and attrs.get("grow") and "spacing" in attrs:
        return element.having(height=attrs.get("height", WRITING_LINES * attrs["spacing"]))
    if element.tag == "icon" and (natural := engine.natural_width(element, type)) > width > 0:
        return _smaller_icon(element, width / natural)
    if element.tag == "table" and _height(element, engine, type, width) is None:
        return _tightened(element)
    if element.tag == "grid" and (words := _columns_of_words(element, engine, type, width)):
        return element.having(columns=words)
    if element.tag not in HOLDS_BLOCKS or "room" in attrs:
        return element
    if element.tag == "flow":
        element = element.having(columns=1, gap=min(attrs.get("gap", 0), SECTION_GAP))
    for each in _arrangements(element):
        inside, room = engine.inherit(type, each), width - sides(each)
        widths = child_widths(each, engine, inside, room)
        pairs = zip(each.children, widths, strict=True)
        children = [_narrowed(child, engine, inside, wide) for child, wide in pairs]
        if each.tag not in ("row", "grid"):
            # Once stacked, sections are blocks like any other, and a side may end between them.
            children = [s for c in children for s in (c.children if STACKED in c.attrs else [c])]
        each = each.holding(children)
        if each.tag not in ("row", "grid") or _height(each, engine, type, width) is not None:
            break
    return each


def _arrangements(element: Element) -> Iterator[Element]:
    """Yields the ways to arrange its children, the most like the template's first."""
    if element.tag not in ("row", "grid"):
        yield element
        return
    cells = element.children
    are_sections = len(cells) > 1 and all(map(_is_section, cells))
    if not are_sections:
        yield element
        for columns in range(element.attrs.get("columns", 0) - 1, 1, -1):
            yield element.having(columns=columns)
    attrs = {**_without(element, "place", "justify", "lines").attrs, "gap": SECTION_GAP}
    attrs |= {STACKED: True} if are_sections and attrs.keys() <= ONLY_ARRANGES else {}
    yield Element("box", attrs, tuple(_without(cell, "width") for cell in cells), element.source)


def _tightened(element: Element) -> Element:
    """Takes the spare padding from the sides of a table's cells."""
    if "pad" in element.attrs:
        top, right, bottom, left = element.attrs["pad"]
        element = element.having(pad=(top, min(right, TIGHT_PAD), bottom, min(left, TIGHT_PAD)))
    if element.tag == "text":
        return element
    return element.holding(map(_tightened, element.children))


def _columns_of_words(grid: Element, engine: Engine, type: Type, width: float) -> int:
    """Returns how many columns keep its cells apart, if each is one word, or else 0."""
    cells, type = grid.children, engine.inherit(type, grid)
    if not cells or any(cell.tag != "text" or " " in next(cell.texts()) for cell in cells):
        return 0
    gutter = max(WORD_GAP, grid.attrs.get("gutter", 0))
    widest = max(engine.natural_width(cell, type) for cell in cells)
    fitting = int((width - sides(grid)) / (widest + gutter))
    return max(1, min(int(grid.attrs["columns"]), fitting))


def _holds_title(element: Element) -> bool:
    return element.attrs.get("size", 0) > BIGGEST_TITLE or any(map(_holds_title, element.children))


def _smaller_icon(element: Element, share: float = DISPLAY_SHARE) -> Element:
    if element.tag != "icon":
        return element
    sizes = {key: size for key, size in element.attrs.items() if key in ("width", "height")}
    return element.having(**{key: size * share for key, size in sizes.items()})


def _is_section(element: Element) -> bool:
    # Boxes of bare text stay side by side, as their column may be all that says what they are.
    if element.tag != "box" or not element.children:
        return False
    first = element.children[0]
    if len(element.children) == 1:
        return _is_section(first)
    return first.tag != "text" and sum(map(len, element.texts())) > SECTION_LETTERS


def _flowing(page: Element) -> Element:
    """Puts all but the footer in a <flow>."""
    *body, last = _front(page).children
    footer = [last] if body and _holds(last, "fine") else []
    attrs = {"grow": 1, "gap": max(page.attrs.get("gap", 0), SECTION_GAP)}
    flow = Element("flow", attrs, tuple(body if footer else [*body, last]), page.source)
    return page.holding([flow, *footer, *page.tagged("back")])


def _with_title_once(page: Element, layout: Layout, width: float) -> Element:
    title, *rest = page.children
    if not rest or rest[0].tag != "flow":
        return page
    type = layout.inherit(layout.base_type, page)
    if (_height(title, layout, type, width - sides(page)) or 0) < TALL_HEADING:
        return page
    return page.holding([rest[0].holding([title.having(keep=True), *rest[0].children]), *rest[1:]])


def _with_folio(page: Element) -> Element:
    """Numbers the sides, unless the template does."""
    if _holds(page, "page-number"):
        return page
    number = Element("page-number", {}, (), page.source)
    attrs = {"size": SMALLEST_TYPE, "fine": True, "align": "center", "leading": 1}
    folio = Element("text", attrs, (number,), page.source)
    *body, last = _front(page).children
    foot = [last, folio]
    if _holds(last, "fine") and last.tag != "flow":
        foot = [Element("box", {"gap": 0.5}, (last, folio), page.source)]
    return page.holding([*body, *foot, *page.tagged("back")])


def _holds(element: Element, name: str) -> bool:
    """Says whether it, or anything in it, has this tag or attribute."""
    is_it = element.tag == name or element.attrs.get(name)
    return bool(is_it) or any(_holds(child, name) for child in element.children)


def _without(element: Element, *names: str) -> Element:
    attrs = {key: value for key, value in element.attrs.items() if key not in names}
    return Element(element.tag, attrs, element.content, element.source)


def _height(element: Element, engine: Engine, type: Type, width: float) -> float | None:
    """Returns the height that it needs, or None if it is too wide."""
    try:
        return engine.lay(element, type, width).height
    except Overflow:
        return None
