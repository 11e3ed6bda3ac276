"""An aid's data: rows of text under their headings, from a list or a table file."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from itertools import groupby
from typing import Any, TypeVar, get_origin

from playaids.loading import limits
from playaids.loading.decoding import scalars
from playaids.loading.decoding.annotations import FileRef, Undecoded, members_of, unwrap
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.delimited import HEADER_WITHIN, Row
from playaids.loading.formats.markdown_rows import Sheet
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar, folded, is_empty
from playaids.loading.tables.judge import ROW_SIGNS
from playaids.loading.tables.questions import Dealt, sure_reading
from playaids.loading.tables.readers.formats import read_table_file
from playaids.loading.tables.readers.lists import unclear_columns
from playaids.loading.tables.readers.numbering import BULLET
from playaids.loading.tables.readers.structured import listed, unwrapped
from playaids.loading.tables.reading import Reading
from playaids.loading.tables.setting import TableFile, file_named
from playaids.loading.tables.shape import TableShape
from playaids.problems import Cell, InputError, Place, Problem, Report, did_you_mean, quoted
from playaids.rules.values import Between, Misread
from playaids.text.hidden_notes import as_typed

Record = dict[str, Cell]
T = TypeVar("T")

REPEATS = ("qty", "quantity", "copies")
GUARDED = re.compile(r"""="([^"]*)"|'([=+@-].*)""", re.DOTALL)
"""How `roll` keeps a spreadsheet from converting a cell, or from running it as a formula."""
DESCRIBED = r"(?i:an?|the) [\w-]+, (?!(?:an?|the|some|and|two|\d+) )[a-z][\w-]* \w"
BETWEEN_COMMAS = re.compile(rf"(?:^|,) *((?:{DESCRIBED})?[^,]*)")
"""An entry of a list. The comma in "a big, red hen" does not end one."""


def load_records(source: Node, name: str, report: Report) -> list[Record]:
    """Loads rows of text, each with every key. A `qty` repeats its row."""
    return _records(*row_nodes(source, name, report), report)


def row_nodes(source: Node, name: str, report: Report) -> tuple[Sequence[Node], Reading | None]:
    """Returns the rows of a list or a table file as they were typed, and how a file was read."""
    if isinstance(source, Items):
        return source.items, None
    if not (named := file_named(source, TableShape(name), report, (f"{name}: {{", "}"))):
        return [], None
    found: list[Sequence[Node]] = []

    def read(reading: Reading) -> Dealt:
        """Keeps the rows, and shows each by its first cell."""
        found.append(nodes := _file_rows(named.file, reading))
        if reading.report.ok and not any(map(_has_parts, nodes)):
            records = _records(nodes, reading, Report())
            return [*Counter(x.get("name") or next(iter(x.values()), "") for x in records).items()]
        return []

    reading = sure_reading(named, read, ROW_SIGNS)
    report.problems += reading.report.problems
    return found[0], reading


def _records(nodes: Sequence[Node], reading: Reading | None, report: Report) -> list[Record]:
    decoder = Decoder(report)
    rows = [(node.place, _record(node, decoder)) for node in nodes if not is_empty(node)]
    keys = dict.fromkeys(key for _, record in rows for key in record)
    records: list[Record] = []
    for at, record in rows:
        whole = {key: record.get(key, Cell.at(at, "")) for key in keys}
        copies = _copies(whole, report, _repeats(whole, reading))
        records += [_picked(whole, reading) if reading and reading.wanted else whole] * copies
        if len(records) > limits.TABLE_ROWS:
            message = f"with its copies, the table is over the limit of {limits.TABLE_ROWS:,} rows"
            raise InputError(Problem(at, message, "Ask for fewer."))
    if reading and not rows:
        raise reading.refusal(None, "the table is empty", "Add a row under the headings.")
    return records


def rows_of(kind: Any) -> Undecoded:
    """Describes to editors a setting that `load_rows` reads."""
    return Undecoded(FileRef | TableFile | tuple[kind, ...])


def load_rows(
    source: Node, name: str, kind: type[T], report: Report, ranges: Mapping[str, Between] = {}
) -> list[T]:
    """Loads typed rows from a list or a table file. A `qty` repeats its row."""
    decoder, rows = Decoder(report, ranges), []
    is_one_row = isinstance(source, Pairs) and source.get("file") is None
    nodes, reading = ([source], None) if is_one_row else row_nodes(source, name, report)
    if reading is None or any(map(_has_parts, nodes)):
        counted = [_counted(node, report) for node in nodes if not is_empty(node)]
    else:
        runs = [list(run) for _, run in groupby(_records(nodes, reading, report), id)]
        counted = [(_nested(run[0], kind, report), len(run)) for run in runs]
    for node, copies in counted:
        if (row := decoder.decode(node, kind, name)) is not None:
            rows += [row] * copies
    return rows


def _has_parts(node: Node) -> bool:
    """Whether a row holds lists or mappings, and so is read like a list typed in place."""
    return isinstance(node, Pairs) and not all(isinstance(each, Scalar) for _, each in node.pairs)


def _counted(node: Node, report: Report) -> tuple[Node, int]:
    for key in REPEATS:
        if isinstance(node, Pairs) and isinstance(typed := node.get(key), Scalar):
            return node.without(key), _copies({key: Cell.at(typed.place, typed.text)}, report)
    return node, 1


def _nested(record: Record, kind: Any, report: Report) -> Pairs:
    """A row as nested nodes: the column `gear` is that part's name, and `gear_kind` its kind."""
    place, hints = next(iter(record.values())).place, members_of(kind)[0]
    parts = {key: hint.type for key in hints if is_dataclass((hint := unwrap(hints[key])).type)}
    homes = {folded(key): ("", key) for key in hints}
    for part, shape in parts.items():
        keys = members_of(shape)[0]
        homes |= {folded(part + key): (part, key) for key in keys}
        homes[folded(part)] = (part, next(iter(keys)))
    found: dict[str, list[tuple[Scalar, Node]]] = {"": []}
    for heading, cell in record.items():
        if folded(heading) in homes and as_typed(cell):
            part, key = homes[folded(heading)]
            is_list = not part and get_origin(unwrap(hints[key]).type) is tuple
            found.setdefault(part, []).append((Scalar(place, key), _value(cell, is_list)))
        elif cell and heading not in REPEATS:
            fix = f"{did_you_mean(heading, hints)}The columns are {', '.join(hints)}."
            report.warn(Place(place.file), f"the column {quoted(heading)} is not read", fix)
    inner = [(Scalar(place, part), Pairs(place, pairs)) for part, pairs in found.items() if part]
    return Pairs(place, [*found[""], *inner])


def _value(cell: Cell, is_list: bool) -> Node:
    """A cell as a node. A list is split at semicolons and line breaks, or else at commas."""
    typed = as_typed(cell)
    guarded = GUARDED.fullmatch(typed)
    text = (guarded[1] or guarded[2] or "") if guarded else typed
    if not is_list:
        return Scalar(typed.place, text)
    text = text if guarded else cell
    entries = re.split("[;\n]", text) if re.search("[;\n]", text) else BETWEEN_COMMAS.findall(text)
    return Items(typed.place, [Scalar(typed.place, each.strip()) for each in entries])


def _file_rows(file: FileRef, reading: Reading) -> Sequence[Node]:
    read = read_table_file(file, reading, any_header=True)
    if isinstance(read, Sheet):
        return _headed(read, reading)
    read = unwrapped(read, reading)
    return [] if is_empty(read) else listed(read, reading)


def _picked(record: Record, reading: Reading) -> Record:
    """The row with the setting's column as its `name`."""
    by_number = {str(number): cell for number, cell in enumerate(record.values(), 1)}
    cell = (by_number | record).get(_key(reading.wanted))
    if cell is None:
        raise unclear_columns(1, list(enumerate(record)), reading)
    return record | {"name": cell}


def _unbulleted(text: str) -> str:
    return text[bullet.end() :] if (bullet := BULLET.match(text)) else text


def _key(heading: str) -> str:
    return "_".join(scalars.text(heading).lower().split())


def _repeats(record: Record, reading: Reading | None) -> Sequence[str]:
    """The keys that may say how many copies a row has."""
    if reading is None or not (asked := reading.weights_column):
        return REPEATS if reading is None or reading.use_weights else ()
    keys = [key for at, key in enumerate(record, 1) if _key(asked) in (key, str(at))]
    if not keys:
        message = f"there is no column {quoted(asked)} for the weights"
        raise reading.refusal(None, message, f"The columns are {', '.join(record)}.")
    return keys


def _copies(record: Record, report: Report, keys: Sequence[str] = REPEATS) -> int:
    key = next((key for key in keys if record.get(key)), "")
    try:
        return scalars.whole(record[key], Between(0, limits.DECK)) if key else 1
    except Misread as misread:
        report.error(record[key].place, f"{key} {misread.message}", misread.fix)
        return 1


def _record(node: Node, decoder: Decoder) -> Record:
    pairs = node.pairs if isinstance(node, Pairs) else [(Scalar(node.place, "name"), node)]
    record: Record = {}
    for heading, value in pairs:
        if _key(heading.text) in record:
            message = f"{quoted(heading.text)} is given twice"
            decoder.report.error(heading.place, message, "Keep one of them.")
        elif (cell := decoder.decode(value, Cell, heading.text)) is not None:
            record[_key(heading.text)] = cell
    return record


def _headed(sheet: Sheet, reading: Reading) -> list[Node]:
    """The rows under the header, which is the first that is no title. A list may have none."""
    path, name, report, rows = reading.place.file, reading.shape.name, reading.report, sheet.rows
    wide = (index for index, row in enumerate(rows[:HEADER_WITHIN]) if len(row.filled) > 1)
    index = 0 if sheet.headed or reading.header is False else next(wide, None)
    is_typed = reading.option("as_typed")
    is_list = (
        all(len(row.filled) == 1 for row in rows) and not sheet.headed
        if index == 0
        else index is None
    )
    is_list = is_list and bool(is_typed or path.suffix.lower() in (".txt", ".md"))
    if is_list and not is_typed:
        texts = [(row.line, row.filled[0].strip()) for row in rows]
        rows = [Row(n, [_unbulleted(text)]) for n, text in texts if not re.match(r"#+(\s|$)", text)]
    if not rows:
        return []
    is_named = not is_typed and _key(rows[0].filled[0]) in ("name", name, name.removesuffix("s"))
    if reading.header is False:
        rows = [Row(1, ["name", *map(str, range(2, max(row.width for row in rows) + 1))]), *rows]
    elif is_list and not (is_named or reading.header):
        rows.insert(0, Row(1, ["name"]))
    header, *body = rows[index or 0 :]
    for title in rows[: index or 0]:
        reading.skip(title.line, title.filled[0], "title")
    reading.head, reading.counts = header, [x for x in header.filled if _key(x) in REPEATS]
    headings = [(at, cell) for at, cell in enumerate(header.cells) if cell.strip()]
    nodes: list[Node] = []
    for row in body:
        place, cells = Place(path, row.line), dict(enumerate(row.cells))
        pairs: list[tuple[Scalar, Node]] = [
            (Scalar(Place(path, header.line), heading), Scalar(place, cells.pop(at, "")))
            for at, heading in headings
        ]
        if any(cell.strip() for cell in cells.values()):
            fix = "Give every column a heading, and put text that holds the separator in quotes."
            report.error(place, "this row has a cell with no heading", fix)
        elif not reading.is_spoilt(row.cells, row.line):
            nodes.append(Pairs(place, pairs))
    return nodes
