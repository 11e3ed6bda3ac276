"""YAML, JSON and lists in the settings, to entries."""

import html
import re
from collections.abc import Iterator, Sequence

from playaids.loading.formats.delimited import Row
from playaids.loading.formats.markdown_rows import untagged
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar, folded, is_empty, items_of
from playaids.loading.tables.readers.columns import column_drafts, has_range_ends, rolled_texts
from playaids.loading.tables.readers.lists import with_choices
from playaids.loading.tables.reading import Draft, Reading, leads_to, named, places, several
from playaids.loading.tables.rolls import die_in, is_roll_heading, span_of
from playaids.loading.tables.shape import COUNTS, TableShape
from playaids.loading.tables.weights import amount_of
from playaids.loading.tables.words import forms, heading, is_headed, words
from playaids.problems import did_you_mean, quoted

WRAPPERS = ("entries", "rows", "table", "tables", "values", "list", "data")
ABOUT = ("tags", "aliases", "authors", "meta", "metadata", "source", "flags")
"""Keys whose lists describe a table, and are not one."""


def unwrapped(node: Node, reading: Reading) -> Node:
    """The table itself, out of any mapping that holds it beside its title or other tables."""
    node = _by_title(node, reading)
    if not isinstance(node, Pairs) or is_by_roll(node):
        return node
    inner = [(key, value) for key, value in node.pairs if not isinstance(value, Scalar)]
    if not inner:
        return node
    shape = reading.shape
    for key, value in node.pairs:
        if isinstance(value, Scalar) and (
            is_headed(key.text, "roll") or key.text in ("formula", "title")
        ):
            reading.die = die_in(value.text) or reading.die
    groups = [value for key, value in inner if shape.is_group(key.text)]
    by_heading = {heading(key.text): (key, value) for key, value in inner}
    if found := _asked(node, reading):
        key, value = found
    elif groups and all(isinstance(each, Items) for each in groups):
        reading.columns = [key.text for key, _ in inner if shape.is_group(key.text)]
        return Items(node.place, [item for group in groups for item in items_of(group)])
    else:
        names = (*shape.own_headings, *forms(words("entry")), *WRAPPERS)
        lists = [x for x in by_heading if x not in ABOUT and by_heading[x][1][1]] or [*by_heading]
        known = [each for each in names if each in by_heading] or lists[: len(lists) == 1]
        keys = [reading.column(by_heading[x][0].text) for x in dict.fromkeys([*known, *lists])]
        if not known:
            raise several(node.place.line, "under", keys)
        key, value = by_heading[known[0]]
        is_beside = any(isinstance(by_heading[x][1], Items) for x in lists if x != known[0])
        if is_beside and not shape.is_own(key.text) and known[0] not in ("rows", "results"):
            reading.rivals = places(keys)
    reading.columns, reading.die = [key.text], die_in(key.text) or reading.die
    return unwrapped(value, reading)


def _by_title(node: Node, reading: Reading) -> Node:
    """A list of tables, each with a title and its own rows, as a mapping by title."""
    records = [each for each in items_of(node) if isinstance(each, Pairs)]
    if not (isinstance(node, Items) and records) or len(records) < len(node.items):
        return node
    first = records[0].pairs
    title = next(
        (x.text for x, y in first if isinstance(y, Scalar) and x.text in ("name", "title")), ""
    )
    holds = any(
        _is_nested(y) and (is_headed(x.text, "entry") or x.text in WRAPPERS) for x, y in first
    )
    if not (title and holds) or records[0].get(reading.wanted or "?"):
        return node
    titles = [Scalar(each.place, _text(each.get(title))) for each in records]
    if not (reading.wanted or any(reading.shape.is_own(each.text) for each in titles)):
        raise several(
            node.place.line, "under", map(reading.column, [title, *(x.text for x in titles)])
        )
    return Pairs(node.place, list(zip(titles, records, strict=True)))


def _asked(node: Pairs, reading: Reading) -> tuple[Scalar, Node] | None:
    """The key that `column` leads to, at any depth, and its value."""
    branches = list(_branches(node, [])) if reading.wanted else []
    for steps, rest in reading.paths():
        found = [each for each in branches if leads_to(steps, each[0])]
        found = [each for each in found if len(each[0]) == len(steps)] or found
        if len(found) > 1:
            paths = [path for path, _ in found]
            choices = [reading.column(named(x, paths) or "/".join(x)) for x in paths[:12]]
            raise several(node.place.line, "under", choices)
        if found:
            reading.enter("/".join(steps), rest)
            return found[0][1]
    return None


def _branches(node: Node, path: list[str]) -> Iterator[tuple[list[str], tuple[Scalar, Node]]]:
    for key, value in node.pairs if isinstance(node, Pairs) else ():
        if not isinstance(value, Scalar):
            yield [*path, key.text], (key, value)
            yield from _branches(value, [*path, key.text])


def is_by_roll(node: Pairs) -> bool:
    return sum(span_of(key.text) is not None for key, _ in node.pairs) * 2 > len(node.pairs)


def is_written_out(node: Pairs, shape: TableShape) -> bool:
    """Whether a mapping in the settings is the table itself, and not where to find it."""
    keys = [folded(key.text) for key, _ in node.pairs]
    if not keys or any(
        key in ("add", "file", "column", "weights", "lines", "encoding") for key in keys
    ):
        return is_by_roll(node)
    return _is_by_entry(node, shape) or all(map(shape.is_group, keys))


def _is_by_entry(node: Pairs, shape: TableShape) -> bool:
    return is_by_roll(node) or _is_by_weight(node.pairs) or _is_by_choice(node.pairs, shape)


def _is_by_choice(pairs: Sequence[tuple[Scalar, Node]], shape: TableShape) -> bool:
    """Whether each pair is a name and its choice, as in "flail: big"."""
    return all(
        folded(_text(value)) in shape.choices and folded(key.text) not in shape.columns
        for key, value in pairs
    )


def listed(node: Node, reading: Reading) -> Sequence[Node]:
    if not isinstance(node, Items):
        fix = 'Start each entry with "- ". For plain lines, name the file .txt.'
        raise reading.refusal(node.place.line, "a YAML or JSON table must be a list", fix)
    return node.items


def node_drafts(node: Node, reading: Reading) -> list[Draft]:
    node = unwrapped(node, reading)
    if isinstance(node, Pairs) and _is_by_entry(node, reading.shape):
        node = Items(node.place, [Pairs(key.place, [(key, value)]) for key, value in node.pairs])
    if is_empty(node):
        return []
    if isinstance(node, Pairs):
        odd = [key for key, value in node.pairs if amount_of(_text(value)) is None]
        if 0 < len(odd) < len(node.pairs) / 2:
            message = f"{quoted(odd[0].text)} has no number for its weight"
            raise reading.refusal(odd[0].place.line, message, "Give it a number from 0 up.")
    items = listed(node, reading)
    if grid := _grid(items, reading):
        return column_drafts(grid, reading, headed=isinstance(items[0], Pairs))
    if reading.header and items and isinstance(items[0], Scalar):
        reading.skip(items[0].place.line or 1, items[0].text, "header")
        reading.die, items = die_in(items[0].text), items[1:]
    singles = [x.pairs[0] for x in items if isinstance(x, Pairs) and len(x.pairs) == 1]
    if len(singles) == len(items) and _is_by_choice(singles, reading.shape):
        lines = [Scalar(key.place, f"{key.text}, {_text(value)}") for key, value in singles]
        return [Draft(each) for each in with_choices(lines, reading)]
    by_weight = len(singles) == len(items) and _is_by_weight(singles)
    drafts = rolled_texts([_draft(x, reading, by_weight=by_weight) for x in items], reading)
    texts = [draft.node for draft in drafts if isinstance(draft.node, Scalar)]
    parted = iter(with_choices(texts, reading))
    drafts = [x._replace(node=next(parted)) if isinstance(x.node, Scalar) else x for x in drafts]
    return [draft._replace(node=_name_only(draft.node, reading)) for draft in drafts]


def _is_by_weight(pairs: Sequence[tuple[Scalar, Node]]) -> bool:
    return all(
        amount_of(_text(value)) is not None and not is_headed(key.text, "entry")
        for key, value in pairs
    ) and not all(span_of(key.text) for key, _ in pairs)


def _grid(items: Sequence[Node], reading: Reading) -> list[Row] | None:
    """The items as a sheet, if they are lists, or records with more than an entry's own keys."""
    shape = reading.shape
    if items and all(isinstance(item, Items) and len(item.items) > 1 for item in items):
        rows = [Row(item.place.line or 1, [_text(x) for x in items_of(item)]) for item in items]
        return [row for row in rows if row.filled]
    records = [item for item in items if isinstance(item, Pairs)]
    if not records or is_by_roll(records[0]) or any(isinstance(x, Items) for x in items):
        return None
    keys = list(dict.fromkeys(key.text for record in records for key, _ in record.pairs))
    if "name" in keys and all(is_empty(record.get("name")) for record in records):
        keys.remove("name")
    is_asked, is_named = reading.wanted or reading.weights_column, "name" in map(folded, keys)
    if (len(keys) > 100 and not is_asked) or (len(records) < len(items) and not is_named):
        return None
    nested = [key for key in keys[:100] if any(_is_nested(x.get(key)) for x in records)]
    if any(heading(key) in shape.headings for key in nested):
        keys = [key for key in keys if key not in nested]
    extra = [key for key in keys if not _is_an_entrys(key, shape) or shape.is_read(key)]
    is_slip = any(not shape.is_read(x) and _is_a_slip(x, records, shape) for x in extra)
    # A lone key that is no heading is text with a colon in it, as in "Hob: the Bold".
    is_single = all(len(record.pairs) == 1 for record in records) and (
        len(keys) > 1 or not shape.is_named_in(keys)
    )
    is_plain = is_named and (is_slip or not extra) and not has_range_ends(keys)
    if not keys or ((is_plain or is_single) and not is_asked):
        return None
    rows = []
    for item in items:
        record = (
            item
            if isinstance(item, Pairs)
            else Pairs(item.place, [(Scalar(item.place, "name"), item)])
        )
        rows.append(Row(item.place.line or 1, [_cell(record.get(key)) for key in keys]))
    if not {*map(heading, keys)} & {*shape.headings} and not reading.wanted:
        keys = ["text" if key == "description" and "range" in keys else key for key in keys]
    return [Row(rows[0].line, keys), *(row for row in rows if row.filled)]


def _is_an_entrys(key: str, shape: TableShape) -> bool:
    return folded(key) in shape.columns or is_headed(key, *COUNTS) or is_roll_heading(key)


def _is_a_slip(key: str, records: Sequence[Pairs], shape: TableShape) -> bool:
    """Whether a key is misspelt, or is the end of a name with a comma, as in {name: Wat, Elder}."""
    is_blank = sum(x.get(key) is not None for x in records[:50]) < 2 and all(
        is_empty(each.get(key)) for each in records
    )
    is_known = is_headed(key, "aside", "price", "often", "stock") or shape.is_label(key)
    return not is_known and (is_blank or bool(did_you_mean(key, [*shape.columns, "weight"])))


def _is_nested(node: Node | None) -> bool:
    return isinstance(node, Pairs) or (isinstance(node, Items) and not span_of(_text(node)))


def _draft(item: Node, reading: Reading, *, by_weight: bool) -> Draft:
    if not isinstance(item, Pairs):
        return Draft(item)
    if len(item.pairs) == 1 and (by_weight or span_of(item.pairs[0][0].text)):
        key, value = item.pairs[0]
        if by_weight:
            return Draft(key, weight=_text(value))
        return _draft(value, reading, by_weight=False)._replace(roll=key.text)
    roll = weight = ""
    pairs = []
    for key, value in item.pairs:
        if folded(key.text) in reading.shape.columns or item.get("name") is None:
            pairs.append((key, value))
        elif is_headed(key.text, *COUNTS):
            weight, reading.counts = _text(value), [key.text]
        elif is_roll_heading(key.text):
            roll, reading.die = _text(value), die_in(key.text) or reading.die
        else:
            pairs.append((key, value))  # A slip, for the decoder to report.
    row = {key.text: _text(value) for key, value in item.pairs}
    return Draft(Pairs(item.place, pairs), roll, weight, row)


def _name_only(node: Node, reading: Reading) -> Node:
    if reading.shape.entry is not str or not isinstance(node, Pairs):
        return node
    if (name := node.get("name")) is None:
        return node
    for key, _ in node.without("name").pairs:
        fix = f"{did_you_mean(key.text, ['weight'])}Put text that holds a comma in quotes."
        reading.report.error(key.place, f"unknown key {quoted(key.text)} in an entry", fix)
    return name


def _cell(node: Node | None) -> str:
    """A node's text without its HTML, in which a virtual tabletop exports entries."""
    text = _text(node)
    return html.unescape(untagged(text)) if re.match(r"<\w.*</\w+>", text) else text


def _text(node: Node | None) -> str:
    """A node's text. A pair of numbers becomes a range, as other tools write one."""
    if isinstance(node, Items):
        parts = dict.fromkeys(map(_text, node.items))
        return ("-" if all(map(span_of, parts)) else ", ").join(parts)
    return node.text.strip() if isinstance(node, Scalar) else ""
