"""<flow>: content that runs on through columns, and onto as many pages or cards as it needs."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil, fsum

from playaids.press.layout.breaks import Piece, paged, pieces
from playaids.press.layout.context import Overflow, Type
from playaids.press.layout.engine import Layout
from playaids.press.layout.first_fit import pinned
from playaids.press.layout.markdown_fitting import fitted
from playaids.press.layout.splitting import Bond, Slice, Splitter
from playaids.press.layout.widths import sides
from playaids.press.model.display_list import SLACK
from playaids.press.template.xml_tree import FROM_MARKDOWN, HOLDS_MARKDOWN, Element
from playaids.problems import InputError, Problem

BALANCING_STEP = 0.5
BAND_GAP = 3.0
"""The least space above and below a table that spans the columns."""
FEW_PAGES = 3
"""The most pages that whole blocks share evenly. A longer flow fills each in turn."""
BIGGEST_HOLE = 1 / 3
"""The share of a column that may stay empty, so that a section starts the next."""
LEAST_GAIN = 1 / 8
"""The share of a column that a section must fill there, for it to be broken."""
TALLEST_PICTURE = 0.4
"""The tallest picture in Markdown, as a share of the page's or card's height."""

Run = tuple[int, int]


def split_flow(root: Element, layout: Layout, width: float, height: float) -> list[Element]:
    """Returns copies of the page or card, each with its share of the flow."""
    if (key := (root, width, height)) not in layout.shares:
        layout.shares[key] = _shares(root, layout, width, height)
    return layout.shares[key]


def _shares(root: Element, layout: Layout, width: float, height: float) -> list[Element]:
    root = fitted(root, layout, layout.base_type, width, TALLEST_PICTURE * height)
    if not (flows := root.tagged("flow")):
        pages = paged(root)
        for page in pages:
            _refuse_long_markdown(page, layout, width, height)
        return pages
    if len(flows) > 1:
        raise InputError(Problem(flows[1].source, "this is a second <flow>", "Keep one."))
    flow = pinned(flows[0], layout, layout.inherit(layout.base_type, root), width - sides(root))
    across, gap = flow.attrs.get("columns", 1), flow.attrs.get("gap", 0)
    gutter = flow.attrs.get("gutter", 0)

    def column(children: Sequence[Element]) -> Element:
        return Element("box", {"grow": 1, "gap": gap}, tuple(children), flow.source)

    def with_columns(columns: Sequence[Element]) -> Element:
        boxes = (*columns, *[column(())] * (across - len(columns)))
        row = Element("row", {**flow.attrs, "gap": gutter}, boxes, flow.source)
        return root.holding(row if child is flows[0] else child for child in root.children)

    column_width = (width - sides(root) - sides(flow) - gutter * (across - 1)) / across
    type = layout.inherit(layout.inherit(layout.base_type, root), flow)
    try:
        room = height - layout.lay(with_columns([]), layout.base_type, width).height
    except Overflow:
        room = 0
    if room <= 0 or not flow.children:
        return [with_columns([column(flow.children)])]
    whole = column(flow.children).having(**{HOLDS_MARKDOWN: True})
    divided = list(pieces(whole, has_columns=across > 1))
    if any(piece.kind != "text" for piece in divided):
        bands = _Bands(layout, type, flow, width - sides(root) - sides(flow), room)
        for piece in divided:
            bands.add(piece, TALLEST_PICTURE * height)
        return [
            root.holding(box if c is flows[0] else c for c in root.children)
            for box in bands.boxes()
        ]
    splitter = Splitter(layout, room, flow.attrs.get("keep-sections", False))
    slices, part = splitter.column(column(flow.children), type, column_width)
    if any(each.is_tied for each in slices):
        return [with_columns([part(*run) for run in runs]) for runs in _pages(slices, across, room)]
    runs = list(_columns(slices, 0, room, room))
    count = ceil(len(runs) / across)
    is_short = count <= FEW_PAGES and len(slices) == len(flow.children)
    full = 0 if is_short else (count - 1) * across
    runs[full:] = _balanced(slices, runs[full][0], count * across - full, room)
    columns = [part(*run) for run in runs]
    return [with_columns(columns[at : at + across]) for at in range(0, len(columns), across)]


class _Bands:
    """Fills pages with rows of columns, for a flow that has breaks or tables across its columns."""

    def __init__(
        self, layout: Layout, type: Type, flow: Element, width: float, room: float
    ) -> None:
        self.layout, self.type, self.flow, self.width, self.room = layout, type, flow, width, room
        self.across, self.gutter = flow.attrs.get("columns", 1), flow.attrs.get("gutter", 0)
        self.gap = max(flow.attrs.get("gap", 0), BAND_GAP)
        self.pages: list[list[Element]] = [[]]
        self.left = room
        self.open: list[Element] = []
        """The columns of the row that is being filled."""
        self.balanced: list[Element] = []
        """The same columns, as they are if the row ends here."""

    def add(self, piece: Piece, tallest_picture: float) -> None:
        if piece.kind == "text":
            self.pour(piece.element, self.across)
        elif piece.kind == "column":
            self.balanced = self.open
        elif piece.kind == "page":
            self.close(self.balanced, self.across)
            self.turn()
        else:
            self.close(self.balanced, self.across)
            self.pour(fitted(piece.element, self.layout, self.type, self.width, tallest_picture), 1)
            self.close(self.open, 1)

    def pour(self, box: Element, across: int) -> None:
        width = (self.width - self.gutter * (across - 1)) / across
        splitter = Splitter(self.layout, self.room, self.flow.attrs.get("keep-sections", False))
        slices, part = splitter.column(box, self.type, width)
        start = 0
        while start < len(slices):
            free = across - len(self.open)
            runs = list(islice(_columns(slices, start, self.left, self.left), free))
            if not runs or (self.pages[-1] and not all(_fits(slices, r, self.left) for r in runs)):
                self.close(self.open, across)
                self.turn()
                continue
            is_last = runs[-1][1] == len(slices)
            even = _balanced(slices, start, free, self.left) if is_last else runs
            if not all(_fits(slices, run, self.left) for run in even):
                even = runs
            self.balanced = [*self.open, *(part(*run) for run in even)]
            self.open = [*self.open, *(part(*run) for run in runs)]
            start = runs[-1][1]

    def close(self, columns: Sequence[Element], across: int) -> None:
        if columns:
            empty = [Element("box", {"grow": 1})] * (across - len(columns))
            row = Element("row", {"gap": self.gutter}, (*columns, *empty), self.flow.source)
            self.pages[-1].append(row)
            try:
                self.left -= self.layout.lay(row, self.type, self.width).height + self.gap
            except Overflow:
                self.left = 0
        self.open, self.balanced = [], []

    def turn(self) -> None:
        if self.pages[-1]:
            self.pages.append([])
        self.left = self.room

    def boxes(self) -> list[Element]:
        self.close(self.balanced, self.across)
        attrs = {**self.flow.attrs, "gap": self.gap}
        filled = [rows for rows in self.pages if rows] or [[]]
        return [Element("box", attrs, tuple(rows), self.flow.source) for rows in filled]


def _fits(slices: Sequence[Slice], run: Run, room: float) -> bool:
    """Says whether a run fits in the room, and ends where a column may."""
    first, last = slices[run[0]], slices[run[1] - 1]
    height = fsum(each.gap + each.height for each in slices[slice(*run)]) - first.gap
    is_free = run[1] == len(slices) or last.bond == Bond.NONE
    return is_free and first.opening + height + last.closing <= room + SLACK


def _pages(slices: Sequence[Slice], across: int, room: float) -> Iterator[list[Run]]:
    """Yields each page's columns. Tied slices move to the next page if they all fit on it."""

    def page_end(start: int) -> int:
        return max(end for _, end in islice(_columns(slices, start, room, room), across))

    start = 0
    while start < len(slices):
        end = first = last = page_end(start)
        if slices[end - 1].is_tied:
            while first > start and (slices[first - 1].is_tied or slices[first - 1].bond):
                first -= 1
            while slices[last].is_tied:
                last += 1
            end = first if first > start and page_end(first) > last else end
        yield _balanced(slices[:end], start, across, room)
        start = end


def _balanced(slices: Sequence[Slice], start: int, allowed: int, room: float) -> list[Run]:
    least = fsum(each.height for each in slices[start:]) / allowed

    def runs(step: int) -> list[Run]:
        limit = min(room, least + step * BALANCING_STEP)
        return list(islice(_columns(slices, start, limit, room), allowed + 1))

    steps = range(max(0, ceil((room - least) / BALANCING_STEP)))
    step = bisect_left(steps, True, key=lambda step: len(runs(step)) <= allowed)
    return runs(step) if step in steps else list(_columns(slices, start, room, room))


def _columns(slices: Sequence[Slice], start: int, limit: float, room: float) -> Iterator[Run]:
    while start < len(slices):
        end = column_end(slices, start, limit, room)
        yield start, end
        start = end


def column_end(slices: Sequence[Slice], start: int, limit: float, room: float) -> int:
    """Returns the last free break in `limit`, else the first in `room`, else the least bad.

    It goes back to the start of a section that is held together, unless that leaves a big hole.
    """
    used = slices[start].opening - slices[start].gap
    ends: dict[Bond, int] = {}
    between, hole, left_at = 0, 0.0, dict[int, float]()
    for index in range(start, len(slices)):
        each = slices[index]
        used += each.gap + each.height
        if between and used + each.closing > limit:
            break
        if index > start and used + each.closing > room + SLACK:
            # A heading stays with a big block even so, and the page shrinks both to fit.
            if list(ends) == [Bond.KEEP] and each.height > room / 2:
                return index + 1
            break
        is_last = index + 1 == len(slices)
        ends[Bond.NONE if is_last else each.bond] = index + 1
        left_at[index + 1] = limit - used
        if is_last or not (each.bond or each.is_held):
            between, hole = index + 1, limit - used
    end = ends[min(ends)]
    is_worth_breaking = hole > BIGGEST_HOLE * room and hole - left_at[end] > LEAST_GAIN * room
    return between if between and not is_worth_breaking else end


def _refuse_long_markdown(root: Element, layout: Layout, width: float, height: float) -> None:
    if root.tag != "page" or HOLDS_MARKDOWN not in root.attrs:
        return
    try:
        is_long = layout.lay(root, layout.base_type, width).height > height
    except Overflow:
        return
    longest = max(_markdowns(root), key=lambda each: sum(map(len, each.texts())), default=None)
    if is_long and longest and layout.fit(root, layout.base_type, width, height).problems:
        fix = "Wrap it in <flow>, directly in the <page>, and it runs on to more pages."
        raise InputError(Problem(longest.source, "this <markdown> is too long for its page", fix))


def _markdowns(element: Element) -> Iterator[Element]:
    for child in element.children:
        yield from [child] if FROM_MARKDOWN in child.attrs else _markdowns(child)
