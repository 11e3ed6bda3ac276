"""A section or a table's row to a record: its keys, its picture, and the rest as its text."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, get_args, get_type_hints

from playaids.loading.adventure.markdown.gm_notes import is_for_gm
from playaids.loading.adventure.markdown.key_lines import KeyLine, each_key, near_miss, opening
from playaids.loading.adventure.markdown.links import has_caption, picture_alone
from playaids.loading.adventure.markdown.outline import Heading, Section
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.values import Known, value_of
from playaids.loading.adventure.markdown.words import meaning
from playaids.loading.decoding.annotations import members_of
from playaids.loading.formats.nodes import Excerpt, Items, Node, Pairs, Scalar, is_empty, items_of
from playaids.problems import Place, Report, quoted
from playaids.text.hidden_notes.marks import SECRETS

Fields = dict[str, Node]
NOT_KEYS = ("name", "title", "stats", "in_scene", "level")
"""The fields that a heading or the reader fills."""
COUNTED = ("foes", "hazards", "rounds", "boss", "toughness", "die", "tiles", "grit", "heals", "qty")
"""The keys that a printed number hangs on."""
ON_ONE_LINE = (*COUNTED, "move", "kind", "armor", "escape", "target", "waits")
"""Those whose values are never prose, and so may share a line."""
LATE = (*COUNTED, "move", "key", "effects", "kind", "armor")
"""Those that are read after the text too, if their values leave no doubt."""
DICE, FIGURE = r"\d*d\d+", r"\d+(?: per .*)?|unkillable"
LABEL_WITHIN = re.compile(r"(?:^[\s>]*(?:[-*+] )?|[.!?] +)[*_]*(\w+)[*_]*::?[*_]* ")
_BARE = r"([^\W\d_]+) (?:= )?(\d*d?\d+(?: per \w+| ?\([^()]*\))?)"
NO_COLON = re.compile(rf"(?:[-*+] )?{_BARE}((?:[,;] {_BARE})*)\s*")
SUBHEADING = re.compile(r"#{1,6} ?\w.*|(\*\*|__)[^*_:]+\1\s*|(?i:if|otherwise|or)\b.*")
"""Or a line that opens another way for the scene to go."""
BOSS = re.compile(r"([^\s`*])[`*]* *[=:][^=:(]*\(([^()]*)\)")


def keys_of(shape: type[Any], *more: str) -> tuple[str, ...]:
    return (*(key for key in members_of(shape)[0] if key not in NOT_KEYS), *more)


def choices_of(shape: type[Any]) -> dict[str, list[str]]:
    """Returns the words that each key of a shape may be, where it is one of a few or nothing."""
    hints = get_type_hints(shape).items()
    found = {key: [x for part in get_args(hint) for x in get_args(part)] for key, hint in hints}
    return {key: words for key, words in found.items() if words}


def record(place: Place, fields: Fields) -> Pairs:
    return Pairs(place, [(Scalar(node.place, key), node) for key, node in fields.items()])


def stat(place: Place, label: str, value: str) -> Pairs:
    return record(place, {"label": Scalar(place, label), "value": Excerpt(place, value)})


class Records:
    """Reads key lines. In a plain adventure, one that is none of ours is a stat or else prose."""

    def __init__(self, source: Source, known: Known, report: Report, *, is_plain: bool) -> None:
        self.source, self.known, self.report, self.is_plain = source, known, report, is_plain
        self.choices: dict[str, list[str]] = {}
        """Those of an item's keys."""
        self.remarks: list[str] = []
        """What the line that was last read says besides its values."""
        self.marked_boss: Node | None = None
        """The monster that this section's key remarks on with "(boss)"."""

    def take_keys(self, section: Section, keys: tuple[str, ...], *, stats: bool = False) -> Fields:
        """Takes the key lines out of a section, and returns their values.

        One with a remark or a secret is read, and stays in the text too.
        """
        fields: Fields = {}
        self.marked_boss = None
        taken, block, seen = [], [], set()
        for line in opening(self.source, section.rows):
            if self.add_line(fields, line, keys):
                seen.update(line.rows)
                taken += line.rows * (not self.remarks)
            elif stats and (line.typed or not line.bullets):
                block.append(stat(self.source.place(line.row), line.label, line.typed))
                taken += line.rows
        section.drop(taken)
        if not self.is_plain:
            rest = [row for row in section.rows if row not in seen]
            for part in self.parts_of(rest):
                self.add_late_keys(fields, section, part, tuple(x for x in keys if x in LATE))
        if self.marked_boss:
            fields.setdefault("boss", self.marked_boss)
        return fields | ({"stats": Items(block[0].place, block)} if block else {})

    def parts_of(self, rows: list[int]) -> list[list[int]]:
        """Divides rows before each subheading, or line in bold that serves as one."""
        parts: list[list[int]] = [[]]
        for row in rows:
            if SUBHEADING.fullmatch(self.source.shown[row]) and row not in self.source.code:
                parts.append([])
            parts[-1].append(row)
        return parts

    def add_line(self, fields: Fields, line: KeyLine, keys: tuple[str, ...]) -> bool:
        is_counted = meaning(line.label, *(x for x in keys if x in ON_ONE_LINE))
        has_secret = any(SECRETS.search(self.source.typed[row]) for row in line.rows)
        self.remarks = [line.typed] * bool(is_counted and has_secret)
        parts = each_key(line, tuple(x for x in keys if x in ON_ONE_LINE and not self.is_plain))
        return all(self.add_key(fields, part, keys) for part in parts)

    def add_key(self, fields: Fields, line: KeyLine, keys: tuple[str, ...]) -> bool:
        """Adds a line's value to the fields, unless it is prose."""
        place, key = self.source.place(line.row), meaning(line.label, *keys)
        if not key and not self.is_plain and (key := near_miss(line.label, keys)):
            meant = key.replace("_", " ").capitalize()
            fix = f'Did you mean "{meant}"? If this line is part of the text, reword it.'
            self.report.error(place, f"unknown key {quoted(line.label)}", fix)
        if self.is_plain and (key in fields or (key == "qty" and not line.plain.isdecimal())):
            return False
        value = value_of(key, line, self.source, self.known, self.remarks) if key else None
        if value is None:
            return False
        if key == "key" and "boss" in keys and isinstance(value, Pairs):
            typed = ", ".join([line.value, *(text for _, text in line.bullets)])
            marked = [
                x
                for x, remark in BOSS.findall(typed)
                if meaning(remark.removeprefix("the "), "boss")
            ]
            if len(bosses := [name for x, name in value.pairs if x.text in marked]) == 1:
                self.marked_boss = bosses[0]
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

    def add_late_keys(
        self, fields: Fields, section: Section, rows: list[int], keys: tuple[str, ...]
    ) -> None:
        """Reads lines such as "Foes: 2 Eels" after the text. A scene's stay where they stand.

        Foes in a later part of a scene may come instead of the first or after them, so that part
        is not counted.
        """
        lines = list(self.late_lines(rows, keys))
        foes = (
            x for key, x in lines if key == "foes" and self.is_sure(key, next(each_key(x, keys)))
        )
        is_apart = rows and SUBHEADING.fullmatch(self.source.shown[rows[0]])
        if "foes" in fields and is_apart and (other := next(foes, None)):
            first = f"line {fields['foes'].place.line}"
            message = f"these foes are only text, since the scene's fight is on {first}"
            fix = f'If they join that fight, add them to {first}. Or give them a "##" scene.'
            self.report.warn(self.source.place(other.row), message, fix)
            return
        for key, line in lines:
            if key in fields and key not in ("foes", "hazards", "key"):
                continue  # Such as its toughness once it is angry.
            if self.is_sure(key, next(each_key(line, keys))):
                self.add_line(fields, line, keys)
                section.drop(line.rows * (section.kind != "scene" and not self.remarks))
            elif key == "foes" and re.match(r"\d", line.plain):
                message = f"{quoted(line.label)} names no monster, so it is only text"
                fix = 'To have them counted, give each a section "## Monster: NAME".'
                self.report.warn(self.source.place(line.row), message, fix)

    def late_lines(self, rows: list[int], keys: tuple[str, ...]) -> Iterator[tuple[str, KeyLine]]:
        for at, row in enumerate(rows):
            line = next(opening(self.source, [row]), None)
            if line and not line.value:
                line = next(opening(self.source, rows[at:]))
            elif not line and (bare := NO_COLON.fullmatch(self.source.shown[row])):
                value = bare[2] + re.sub(_BARE, r"\1: \2", bare[3])
                line = KeyLine([row], bare[1], value, value)
            if "foes" in keys and not (line and meaning(line.label, *keys)):
                line = _foes_within(self.source.shown[row], row)
            if line and (key := meaning(line.label, *keys)) and row not in self.source.code:
                yield key, line

    def is_sure(self, key: str, line: KeyLine) -> bool:
        """Tells whether a value is of the sort that its key needs."""
        value, find = value_of(key, line, self.source, self.known), self.known.monsters.find
        if isinstance(value, Pairs):
            return any(isinstance(x, Scalar) and find(x.text) for two in value.pairs for x in two)
        texts = [x.text for x in items_of(value) if isinstance(x, Scalar)]
        form = "|".join(self.choices.get(key, [DICE if key in ("die", "hazards") else FIGURE]))
        names = {"boss": find, "effects": self.known.tables.find}
        return bool(texts) and all(map(names.get(key, re.compile(form, re.I).fullmatch), texts))

    def of_row(self, row: Pairs, name: str, text: str, keys: tuple[str, ...]) -> Fields:
        """Reads a table's row, whose first pair is its name. Other columns are stats or text."""
        fields: Fields = {name: row.pairs[0][1]}
        rest, secrets = list[tuple[str, str]](), list[str]()
        for label, cell in row.pairs[1:]:
            key = text if meaning(label.text, "text") else meaning(label.text, *keys)
            if not isinstance(cell, Scalar) or (key == text and text not in fields):
                fields[key or label.text] = cell
            elif is_for_gm(label.text) and not is_empty(cell):
                secrets.append(f"<details>{label.text}: {cell.text}</details>")
            elif not is_empty(cell) and not self._add_cell(fields, label, cell, keys):
                rest.append((label.text, cell.text))
        if rest and self.is_plain and "text" in keys and name == "name":
            fields["stats"] = Items(row.place, [stat(row.place, *each) for each in rest])
        elif rest:
            add_text(fields, text, Excerpt(row.place, "\n\n".join(map(": ".join, rest))))
        add_text(fields, text, Excerpt(row.place, "\n\n".join(secrets)))
        return fields

    def _add_cell(self, fields: Fields, label: Scalar, cell: Scalar, keys: tuple[str, ...]) -> bool:
        # The row may be in a file of its own, beside which its picture is.
        there = Records(
            Source("", cell.place.file), self.known, self.report, is_plain=self.is_plain
        )
        shown = Source(cell.text, cell.place.file).shown
        line = KeyLine([(cell.place.line or 1) - 1], label.text, " ".join(shown), cell.text)
        return there.add_key(fields, line, keys) and not there.remarks


def _foes_within(text: str, row: int) -> KeyLine | None:
    """Finds foes in a quote, after a sentence, or under another label, such as "Fight:"."""
    for found in LABEL_WITHIN.finditer(text):
        if meaning(found[1], "foes", "monster", "monsters", "fight"):
            value = re.split(r"[.!?] ", text[found.end() :])[0]
            return KeyLine([row], "Foes", value, value)
    return None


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
