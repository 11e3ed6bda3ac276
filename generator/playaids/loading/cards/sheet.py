"""A table file as columns of cells under their headings, with nothing taken for odds."""

from collections.abc import Sequence
from typing import NamedTuple

from playaids.loading.adventure.markdown.gm_notes import with_labels_hidden
from playaids.loading.cards.card import Column
from playaids.loading.cards.shown_cells import formula_error, shown_cells
from playaids.loading.cards.typed_rows import typed_rows
from playaids.loading.cards.words import is_secret, known_headings, label_of, meaning, rank
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.delimited import HEADER_WITHIN, UNREADABLE, Row
from playaids.loading.formats.markdown_rows import Sheet
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar, is_empty
from playaids.loading.tables.readers.structured import listed, unwrapped
from playaids.loading.tables.reading import Reading
from playaids.loading.tables.rolls import is_roll_heading
from playaids.loading.tables.words import forms, heading, is_headed
from playaids.problems import Cell, Place, Report

LONGEST_HEADING = 40
TOP_ROWS = 20
"""A hidden column is known by its cells in these."""
SHORT_ITEM = 30


class Grid(NamedTuple):
    title: str
    columns: list[Column]
    places: list[Place]
    """Where each row is."""


def sheet_grid(sheet: Sheet, reading: Reading) -> Grid:
    """Reads rows of cells. The header is the first row that is no title, and a list has none."""
    rows = typed_rows(sheet, reading)
    start, has_header = (0, True) if sheet.headed or not rows else _start(rows, reading)
    has_header = bool(rows) and (has_header if reading.header is None else reading.header)
    for row in rows[:start]:
        reading.skip(row.line, " ".join(row.filled), "title")
    head = rows[start] if has_header else Row(0, [])
    reading.head, body = head, _without_asides(rows[start + has_header :], head, reading)
    places = [reading.at(row.line) for row in body]
    cells: dict[int, dict[int, Scalar]] = {at: {} for at in range(head.width) if head.cell(at)}
    for number, (row, place) in enumerate(zip(body, places, strict=True)):
        for at, cell in enumerate(row.cells):
            if cell.strip():
                cells.setdefault(at, {})[number] = Scalar(place, cell)
    columns = [
        _column(at + 1, Scalar(reading.at(head.line), head.cell(at)), cells[at], len(body), reading)
        for at in sorted(cells)
    ]
    titles = [x for x in reading.skipped if x.reason == "title"]
    typed = titles[0].text if titles else sheet.name if reading.suffix == ".md" else ""
    title = text_of(Scalar(reading.place, typed), "the title", Report())
    return Grid(title, columns, places)


def node_items(node: Node, reading: Reading) -> Sequence[Node]:
    """Returns the rows of a YAML or JSON file: a list's items, or a mapping's by their names."""
    if isinstance(node, Pairs) and not reading.wanted:
        values = [value for _, value in node.pairs]
        if isinstance(cards := node.get("cards"), Items):
            return cards.items
        are_records = len(values) > 1 and all(isinstance(each, Pairs) for each in values)
        if are_records or all(isinstance(each, Scalar) for each in values):
            return [_named(name, value) for name, value in node.pairs]
    if reading.wanted or not isinstance(node, Items):
        node = unwrapped(node, reading)
    return [] if is_empty(node) else [x for x in listed(node, reading) if not is_empty(x)]


def node_grid(items: Sequence[Node], reading: Reading) -> Grid:
    """Reads records, whose keys are the headings, or else rows of cells."""
    if not any(isinstance(item, Pairs) for item in items):
        cells = [item.items if isinstance(item, Items) else [item] for item in items]
        rows = [Row(x.place.line or 1, [*map(_flat, y)]) for x, y in zip(items, cells, strict=True)]
        return sheet_grid(Sheet([row for row in rows if row.filled]), reading)
    found: dict[tuple[str, bool], tuple[Scalar, dict[int, Scalar]]] = {}
    for number, item in enumerate(items):
        pairs = item.pairs if isinstance(item, Pairs) else [(Scalar(item.place, "name"), item)]
        for key, value in pairs:
            is_second = number in found.get((key.text.casefold(), False), (key, {}))[1]
            column = found.setdefault((key.text.casefold(), is_second), (key, {}))[1]
            column[number] = value if isinstance(value, Scalar) else Scalar(key.place, _flat(value))
    columns = [
        _column(at, key._replace(text=label_of(key.text)), cells, len(items), reading)
        for at, (key, cells) in enumerate(found.values(), 1)
    ]
    return Grid("", columns, [item.place for item in items])


def text_of(node: Node | None, what: str, report: Report) -> str:
    """Returns a cell's text, less its notes and secrets."""
    return (node and Decoder(report).decode(node, Cell, what)) or ""


def _column(
    number: int, head: Scalar, cells: dict[int, Scalar], rows: int, reading: Reading
) -> Column:
    own = Reading(reading.shape, reading.place, Report())
    title, texts = " ".join(text_of(head, "a heading", own.report).split()), [""] * rows
    decoder, what = Decoder(own.report), title or f"column {number}"
    top = [x.text for x in (head, *filter(None, map(cells.get, range(TOP_ROWS)))) if x.text]
    is_hidden = bool(top) and all(x.strip() in reading.hidden_cells for x in top)
    cells = shown_cells(title, cells)
    for at, node in cells.items():
        if error := formula_error(node.text):
            texts[at], cells[at] = Cell.at(node.place, error), node._replace(text=error)
        elif not own.is_spoilt([node.text], node.place.line or 1):
            texts[at] = decoder.cell(node._replace(text=with_labels_hidden(node.text)), what)
    typed = {at: node.text for at, node in cells.items()} | {-1: head.text}
    return Column(number, Cell.at(head.place, title), texts, is_hidden, own.report.problems, typed)


def _start(rows: Sequence[Row], reading: Reading) -> tuple[int, bool]:
    """Returns the index of the first row that is no title, and whether it is a header."""
    top = rows[:HEADER_WITHIN]
    first = next((at for at, row in enumerate(top) if len(row.filled) > 1), None)
    if first is None:
        return _start_of_list(top, reading)
    for at in range(first + 1, min(first + 4, len(top))):
        is_wider = all(len(row.filled) < len(top[at].filled) for row in top[:at])
        if is_wider and _known(top[at]) > max(1, *map(_known, top[:at])):
            return at, True
    if _known(top[first]) * 2 > len(top[first].filled) or not _is_data(
        top[first], top[first + 1 :]
    ):
        return first, len(rows) > first + 1 or bool(_known(top[first]))
    # With no header, a short row above may be a card as well as a title.
    return 0, bool(first and _known(top[0]))


def _start_of_list(top: Sequence[Row], reading: Reading) -> tuple[int, bool]:
    """In a text, a first line such as "Weapon" is an entry. In a sheet it is a heading."""
    names = forms([reading.place.file.stem])

    def is_heading(row: Row) -> bool:
        cell = row.filled[0]
        if reading.suffix not in (".txt", ".md"):
            return heading(cell) in names or bool(_known(row))
        is_bare = reading.typed.get(row.line, "").strip() == cell.strip()
        return is_bare and (heading(cell) in names or (meaning(cell) == "title" and rank(cell) < 2))

    is_apart = top[2:] and (top[1].line > top[0].line + 1 or heading(top[0].filled[0]) in names)
    if is_apart and is_heading(top[1]):
        return 1, True
    return 0, bool(top[1:]) and is_heading(top[0])


def _known(row: Row) -> int:
    return known_headings(row.filled)


def _is_data(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is like those under it, with a number, a sentence or a value that recurs."""
    if meaning(row.filled[0]) == "title" and not any(x.endswith(".") for x in row.filled):
        return False
    for at in range(row.width):
        cell, under = row.cell(at), [text for x in below if (text := x.cell(at))]
        is_number = cell[:1].isdigit() and not is_roll_heading(cell.lstrip("0123456789") or "?")
        is_like = all(x[0].isdigit() for x in under) and any(len(x) > len(cell) - 2 for x in under)
        if is_number and is_like:
            return True
        is_sentence = len(cell) > LONGEST_HEADING or (cell[-1:] in ".!" and cell.count(" ") > 1)
        if is_sentence or (cell in under and row.cells not in [x.cells for x in below]):
            return True
    return False


def _without_asides(rows: Sequence[Row], head: Row, reading: Reading) -> list[Row]:
    """The rows, less the header where it is repeated, and a total at the foot."""
    kept = []
    for row in rows:
        first, *rest = row.filled
        is_total = row is rows[-1] and rest and is_headed(first, "total")
        if head.width > 1 and row.filled == head.filled:
            reading.skip(row.line, " ".join(row.filled), "header")
        elif is_total and all(cell.strip(UNREADABLE + " $€£")[:1].isdigit() for cell in rest):
            reading.skip(row.line, " ".join(row.filled), "total")
        else:
            kept.append(row)
    return kept


def _named(name: Scalar, value: Node) -> Pairs:
    rest = value.pairs if isinstance(value, Pairs) else [(Scalar(name.place, "text"), value)]
    is_named = any(meaning(key.text) == "title" for key, _ in rest)
    return Pairs(name.place, [(Scalar(name.place, "id" if is_named else "name"), name), *rest])


def _flat(node: Node) -> str:
    """A list or a mapping as one cell."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        parts = [text for each in node.items if (text := _flat(each).strip())]
        return (
            _listed(parts) if all(isinstance(x, Scalar) for x in node.items) else "\n".join(parts)
        )
    filled = [(key.text, text) for key, value in node.pairs if (text := _flat(value).strip())]
    secrets = "".join(f"<details>{text}</details>" for key, text in filled if is_secret(key))
    filled = [(key, text) for key, text in filled if not is_secret(key)]
    parts = [text if meaning(x) == "text" else f"{label_of(x)}: {text}" for x, text in filled]
    # A monster's action is its name and then its words, as a book prints it.
    if filled[1:] and meaning(filled[0][0]) == "title" and rank(filled[0][0]) < 2:
        name = filled[0][1]
        return f"**{name}{'.' * (name[-1] not in '.:!?')}** {'; '.join(parts[1:])}{secrets}"
    return _listed(parts) + secrets


def _listed(parts: Sequence[str]) -> str:
    is_short = all(len(part) <= SHORT_ITEM and "\n" not in part for part in parts)
    return (", " if is_short else "\n").join(parts)
