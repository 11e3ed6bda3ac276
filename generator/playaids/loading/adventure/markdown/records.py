"""A section or a table's row to a record: its keys, its picture, and the rest as its text."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from playaids.loading.adventure.markdown.key_lines import KeyLine, each_key, near_miss, opening
from playaids.loading.adventure.markdown.links import has_caption, picture_alone
from playaids.loading.adventure.markdown.outline import Heading, Section
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.values import Known, value_of
from playaids.loading.adventure.markdown.words import meaning
from playaids.loading.decoding.annotations import members_of
from playaids.loading.formats.nodes import Excerpt, Items, Node, Pairs, Scalar, is_empty
from playaids.problems import Place, Report, quoted

Fields = dict[str, Node]
NOT_KEYS = ("name", "title", "stats", "in_scene", "level")
"""The fields that a heading or the reader fills."""
COUNTED = ("foes", "hazards", "rounds", "boss", "toughness", "die", "tiles", "grit", "heals", "qty")
"""The keys that a printed number hangs on."""
ON_ONE_LINE = (*COUNTED, "move", "kind", "armor", "escape", "target", "waits")
"""Those whose values are never prose, and so may share a line."""


def keys_of(shape: type[Any], *more: str) -> tuple[str, ...]:
    return (*(key for key in members_of(shape)[0] if key not in NOT_KEYS), *more)


def record(place: Place, fields: Fields) -> Pairs:
    return Pairs(place, [(Scalar(node.place, key), node) for key, node in fields.items()])


def stat(place: Place, label: str, value: str) -> Pairs:
    return record(place, {"label": Scalar(place, label), "value": Excerpt(place, value)})


class Records:
    """Reads key lines. In a plain adventure, one that is none of ours is a stat or else prose."""

    def __init__(self, source: Source, known: Known, report: Report, *, is_plain: bool) -> None:
        self.source, self.known, self.report, self.is_plain = source, known, report, is_plain

    def take_keys(self, section: Section, keys: tuple[str, ...], *, stats: bool = False) -> Fields:
        """Takes the key lines out of a section, and returns their values."""
        fields: Fields = {}
        taken, block = [], []
        for line in opening(self.source, section.rows):
            parts = each_key(line, tuple(x for x in keys if x in ON_ONE_LINE and not self.is_plain))
            if all(self.add_key(fields, part, keys) for part in parts):
                taken += line.rows
            elif stats and (line.typed or not line.bullets):
                block.append(stat(self.source.place(line.row), line.label, line.typed))
                taken += line.rows
        section.drop(taken)
        if not self.is_plain:
            self.warn_of_late_keys(section, tuple(key for key in keys if key in COUNTED))
        return fields | ({"stats": Items(block[0].place, block)} if block else {})

    def add_key(self, fields: Fields, line: KeyLine, keys: tuple[str, ...]) -> bool:
        """Adds a line's value to the fields, unless it is prose."""
        place, key = self.source.place(line.row), meaning(line.label, *keys)
        if not key and not self.is_plain and (key := near_miss(line.label, keys)):
            meant = key.replace("_", " ").capitalize()
            fix = f'Did you mean "{meant}"? If this line is part of the text, reword it.'
            self.report.error(place, f"unknown key {quoted(line.label)}", fix)
        if self.is_plain and (key in fields or (key == "qty" and not line.plain.isdecimal())):
            return False
        if not key or (value := value_of(key, line, self.source, self.known)) is None:
            return False
        before = fields.setdefault(key, value)
        if before is value:
            return True
        if isinstance(before, Items) and isinstance(value, Items):
            fields[key] = before._replace(items=[*before.items, *value.items])
        elif isinstance(before, Pairs) and isinstance(value, Pairs):
            fields[key] = before._replace(pairs=[*before.pairs, *value.pairs])
        else:
            lines = f"on line {before.place.line} and line {place.line}"
            self.report.error(
                place, f'the key "{key}" is given twice, {lines}', "Keep one of them."
            )
        return True

    def take_picture(self, section: Section, fields: Fields) -> None:
        """Takes out a card's first picture, or one that opens a section or ends a handout."""
        shown, filled = self.source.shown, self.source.worded(section.rows)
        row = next((row for row in filled if picture_alone(shown[row])), None)
        if row is None or "picture" in fields or has_caption(shown[row]):
            return
        ends = (filled[0], filled[-1]) if section.kind == "handout" else filled[:1]
        if section.kind in ("monster", "item") or row in ends:
            self.source.detach(row)
            fields["picture"] = self.source.scalar(row, picture_alone(shown[row]))
            section.drop([row])

    def warn_of_late_keys(self, section: Section, keys: tuple[str, ...]) -> None:
        """Warns of a line such as "Foes: 2 Eels" after the text, as no forecast would count it."""
        shown = self.source.shown
        for row in takewhile(lambda row: not shown[row].startswith("#"), section.rows):
            for line in opening(self.source, [row]):
                is_value = re.match(r"d?\d", line.plain) or self.known.monsters.find(line.plain)
                if is_value and meaning(line.label, *keys):
                    message = f"{quoted(line.label)} comes after the text, so it is text too"
                    fix = "If it is a key, move it up, to just under the heading."
                    self.report.warn(self.source.place(row), message, fix)

    def of_row(self, row: Pairs, name: str, text: str, keys: tuple[str, ...]) -> Fields:
        """Reads a table's row, whose first pair is its name. Other columns are stats or text."""
        fields: Fields = {name: row.pairs[0][1]}
        rest: list[tuple[str, str]] = []
        for label, cell in row.pairs[1:]:
            key = text if meaning(label.text, "text") else meaning(label.text, *keys)
            if not isinstance(cell, Scalar) or (key == text and text not in fields):
                fields[key or label.text] = cell
            elif not is_empty(cell) and not self._add_cell(fields, label, cell, keys):
                rest.append((label.text, cell.text))
        if rest and self.is_plain and "text" in keys and name == "name":
            fields["stats"] = Items(row.place, [stat(row.place, *each) for each in rest])
        elif rest:
            add_text(fields, text, Excerpt(row.place, "\n\n".join(map(": ".join, rest))))
        return fields

    def _add_cell(self, fields: Fields, label: Scalar, cell: Scalar, keys: tuple[str, ...]) -> bool:
        # The row may be in a file of its own, beside which its picture is.
        there = Records(
            Source("", cell.place.file), self.known, self.report, is_plain=self.is_plain
        )
        shown = Source(cell.text, cell.place.file).shown
        line = KeyLine([(cell.place.line or 1) - 1], label.text, " ".join(shown), cell.text)
        return there.add_key(fields, line, keys)


def add_text(fields: Fields, key: str, text: Excerpt) -> None:
    """Gives the fields a text, after any that a key line gave."""
    before = fields.get(key)
    if isinstance(before, Scalar) and before.text and text.text:
        fields[key] = Excerpt(before.place, f"{before.text}\n\n{text.text}")
    elif text.text:
        fields[key] = text


def promoted(text: Excerpt, headings: Sequence[Heading], to: int = 1) -> Excerpt:
    """Moves up a text's headings, so that the highest is at level `to`."""
    highest = min((each.level for each in headings), default=to)
    lines, by = text.text.split("\n"), max(highest - to, 0)
    for heading in headings:
        at = heading.row + 1 - (text.place.line or 1)
        lines[at] = re.sub(rf"^ *#{{{by}}}(?=#)", "", lines[at])
    return text._replace(text="\n".join(lines))
