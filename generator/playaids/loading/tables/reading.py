"""How a table is read: the shape that a game asks for, and what was found, guessed and skipped."""

import json
import re
from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args, get_origin

from playaids.loading.formats.delimited import UNREADABLE
from playaids.loading.formats.nodes import Node, folded
from playaids.loading.tables.rolls import die_in
from playaids.problems import (
    Advice,
    Choice,
    InputError,
    Keys,
    Place,
    Problem,
    Report,
    one_of,
    quoted,
)

GENERAL = ("name", "names", "item", "items", "result", "results", "entry", "text")
WEIGHTS = ("weight", "qty", "quantity", "copies", "weights", "qty.")
ELSEWHERE = "another table"
OUTSIDE = "outside the table"
SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)")

Other = tuple[str, Mapping[str, str | int | bool]] | None
"""When a guess would be wrong, in words, and the keys for that case."""


def heading(cell: str) -> str:
    """A cell as headings are compared: "First Name:" and "First name (d6)" are firstname."""
    return folded(re.sub(r"(?<=\w)\s*\([^()]*\)$", "", cell[:80].strip(" \t#*=:[]")))


def leads_to(steps: Sequence[str], path: Sequence[str]) -> bool:
    """Whether the steps end the path of headings. They may leave some out on the way."""
    rest = map(heading, path[:-1])
    return heading(steps[-1]) == heading(path[-1]) and all(heading(x) in rest for x in steps[:-1])


def named(path: Sequence[str], paths: Sequence[Sequence[str]]) -> str:
    """The shortest end of a path that leads nowhere else, if there is one."""
    ends = (path[at:] for at in reversed(range(len(path))) if heading(path[-1]))
    return next(("/".join(x) for x in ends if sum(leads_to(x, y) for y in paths) == 1), "")


def ranges(lines: Sequence[int], left_out: Sequence[int] = ()) -> str:
    """Rising line numbers as `lines` takes them, such as "2-4, 7", broken at those left out."""
    breaks, runs = sorted({*left_out} - {*lines}), dict[int, list[int]]()
    for line in lines:
        runs.setdefault(bisect(breaks, line), []).append(line)
    return ", ".join(f"{x[0]}-{x[-1]}" if x[0] < x[-1] else str(x[0]) for x in runs.values())


def _typed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    is_marked = re.search(r"""[,:#\[\]{}]|^[-?&*!|>'"%@`] ?""", str(value))
    return json.dumps(value, ensure_ascii=False) if is_marked else str(value)


def key_of(title: str) -> str:
    """A heading as a row's key: "Trade goods" is trade_goods."""
    return "_".join(title.lower().split())


@dataclass(frozen=True)
class TableShape:
    name: str
    entry: Any = str
    """Text, or a dataclass whose first field is the entry's name."""
    synonyms: Sequence[str] = ()
    """Other headings for its column, the best first."""
    groups: Sequence[str] = ()
    """Headings of columns or sections that each hold a part of it."""
    neighbours: Sequence[str] = ()
    """Headings of the other tables that may share its file."""
    defaults: Mapping[str, str] = field(default_factory=dict)
    """What a field counts as, with a warning, where the table does not give it."""
    weighted: bool = True
    cells: Sequence[str] = ()
    """The keys of other columns that are read, and so are not spare."""

    def is_read(self, title: str) -> bool:
        return key_of(title) in self.cells

    @cached_property
    def columns(self) -> list[str]:
        return [each.name for each in fields(self.entry)] if is_dataclass(self.entry) else ["name"]

    @cached_property
    def choices(self) -> Sequence[str]:
        """What a list may give after each name, where the only other field is a choice."""
        kind = fields(self.entry)[1].type if len(self.columns) == 2 else None
        return get_args(kind) if get_origin(kind) is Literal else ()

    @cached_property
    def own_headings(self) -> list[str]:
        words = [folded(word) for word in (self.name, *self.synonyms)]
        return [form for word in words for form in (word, word.removesuffix("s"), f"{word}s")]

    @cached_property
    def headings(self) -> list[str]:
        """What the column of entries may be called, the best first."""
        return [*self.own_headings, folded(self.columns[0]), *GENERAL]

    def is_own(self, cell: str) -> bool:
        return heading(cell) in self.own_headings

    def is_group(self, cell: str) -> bool:
        noun = re.escape(folded(self.name).removesuffix("s"))
        return re.sub(rf"(['’]s?)?((first|given)?{noun}s?)?$", "", heading(cell)) in self._groups

    def is_neighbour(self, cell: str) -> bool:
        return heading(cell).removesuffix("s") in self._neighbours

    def is_label(self, cell: str) -> bool:
        return self.is_own(cell) or self.is_group(cell) or self.is_neighbour(cell)

    def is_named_in(self, cells: Sequence[str]) -> bool:
        """Whether the cells head this table. One group's word, such as "female", is not enough."""
        named = any(heading(cell) in self.headings or folded(cell) in WEIGHTS for cell in cells)
        return named or len({heading(cell) for cell in cells if self.is_group(cell)}) > 1

    @cached_property
    def _groups(self) -> set[str]:
        return {folded(word) + plural for word in self.groups for plural in ("", "s")}

    @cached_property
    def _neighbours(self) -> set[str]:
        return {folded(word).removesuffix("s") for word in self.neighbours}


class Draft(NamedTuple):
    """An entry before it is decoded, with its roll and weight as they were typed."""

    node: Node
    roll: str = ""
    weight: str = ""
    row: Mapping[str, str] = {}
    """Every cell of its row, by heading, or by number where there is none."""


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass
class Reading:
    shape: TableShape
    place: Place
    """The file, or the line of a list in the settings."""
    report: Report
    keys: Keys = field(default_factory=dict)
    """The setting's own keys, but for `file`."""
    lines: Sequence[range] | None = None
    wanted: str = ""
    """What is left of `column` to find."""
    within: str = ""
    """The path to the table, once it is found among several."""
    is_picked: bool = False
    """Whether it is settled or told which of the file's tables this is."""
    assumed: Keys = field(default_factory=dict)
    """The keys for a table that was chosen by a guess, on which later advice rests."""
    is_list: bool = False
    is_changed: bool = False
    first_line: int = 0
    header_lines: set[int] = field(default_factory=set)
    typed_path: str = ""
    entries: int = 0
    columns: list[str] = field(default_factory=list)
    weights: str = ""
    """Where they came from, in words."""
    die: str = ""
    guesses: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def option(self, key: str) -> bool | None:
        return value if isinstance(value := self.keys.get(key), bool) else None

    @property
    def header(self) -> bool | None:
        return self.option("header")

    @property
    def use_weights(self) -> bool:
        return self.option("weights") is not False

    @property
    def weights_column(self) -> str:
        return str(self.keys.get("weights", "")) if self.option("weights") is None else ""

    @property
    def is_named(self) -> bool:
        return not str(self.keys.get("column", 0)).isdecimal()

    @property
    def as_is(self) -> Keys:
        """The keys that keep each line under any header as typed."""
        return {"as_typed": True, **({"header": True} if self.header_lines else {})}

    @property
    def weighs(self) -> bool:
        return self.use_weights and self.shape.weighted

    def at(self, line: int | None) -> Place:
        return Place(self.place.file, line)

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(line, " ".join(text.replace(UNREADABLE, "").split()), reason))

    def holds(self, line: int, text: str) -> bool:
        """Whether `lines` has the line. One that it has not is recorded as skipped."""
        is_held = self.lines is None or any(line in each for each in self.lines)
        if not is_held and text.strip():
            self.skip(line, text, "not in lines")
        return is_held

    def die_above(self, line: int) -> str:
        """The die that the nearest title above a line names."""
        above = sorted((each for each in self.skipped if each.line < line), reverse=True)
        for at, (_, text, reason) in enumerate(above):
            is_others = reason == "not in lines" and (at > 1 or re.match(r"\W*\d+\b", text))
            if is_others:
                break
            if reason != ELSEWHERE and (die := die_in(text)):
                return die
        return ""

    def paths(self) -> Iterator[tuple[list[str], str]]:
        """The ways to take `column` as a path to a table, and a column in that table."""
        steps = self.wanted.split("/")
        yield from [([self.wanted], "")] if self.wanted else []
        for end in range(len(steps), 0, -1) if len(steps) > 1 else ():
            yield steps[:end], "/".join(steps[end:])

    def enter(self, path: str, wanted: str) -> None:
        if path != self.within.split("/")[-1]:
            self.within = str(self.column(path)["column"])
        self.wanted, self.is_picked = wanted, True

    def column(self, name: str | int) -> Keys:
        return {"column": f"{self.within}/{name}" if self.within else name}

    def only(self, lines: Sequence[int]) -> Keys:
        """The key that holds these lines, and none of those skipped but for comments."""
        return {"lines": ranges(lines, [x.line for x in self.skipped if x.text[:1] != "#"])}

    def chose(self, title: str, path: str, lines: Sequence[int]) -> None:
        """Tells of one table taken from several."""
        name = "/".join(filter(None, [path, self.wanted]))
        keep = self.column(name) if path else self.only(lines)
        message = f"the file holds more than one table, and {quoted(title or 'this one')} was read"
        self.warn(lines[0], message, keep)
        self.assumed = dict(keep)
        if path:
            self.enter(path, self.wanted)
        self.is_picked = True

    def changed(self, line: int | None, message: str) -> None:
        """Tells of the first line that was split, joined or changed."""
        if not self.is_changed:
            other = ("each line is one entry, as typed", self.as_is)
            self.guess(line, message, {"as_typed": False}, other)
        self.is_changed = True

    def guess(self, line: int | None, message: str, keep: Keys, *others: Other | str) -> None:
        """Warns of what was assumed, unless the setting has the key that settles it."""
        if next(iter(keep)) not in self.keys:
            self.warn(line, message, keep, *others)

    def warn(self, line: int | None, message: str, keep: Keys, *others: Other | str) -> None:
        """Warns, and offers other readings' keys, or a change to the file, and then `keep`."""
        offers = [each for each in others if isinstance(each, tuple)]
        edits = [each for each in others if isinstance(each, str)]
        cases = [*offers, ("not" if offers or edits else "that is right", keep)]
        fix = " ".join([*edits, *(f"If {case}, write {self.setting(x)}." for case, x in cases)])
        choices = [{**self.assumed, **keys} for keys in (keep, *(keys for _, keys in offers))]
        in_place = " ".join(edits) or 'Write each as {name: "…"}.'
        advice = self.advice(fix, choices) if self.typed_path else in_place
        self.doubt(line, message, advice)

    def advice(self, fix: str, choices: Sequence[Keys]) -> Advice:
        offers = [Choice(x, f"Read it with {x}", self.setting(x)) for x in choices]
        return Advice(fix, self.shape.name, offers)

    def doubt(self, line: int | None, message: str, fix: str) -> None:
        if message not in self.guesses:
            self.guesses.append(message)
            self.report.warn(self.at(line), message, fix)

    def refusal(self, line: int | None, message: str, fix: str, *choices: Keys) -> InputError:
        """An error. Its fix is followed by the line to type for the first of any choices."""
        if choices:
            offers = [self.assumed | keys for keys in choices]
            fix = self.advice(f"{fix} {self.setting(choices[0])}.", offers)
        return InputError(Problem(self.at(line), message, fix))

    def several(self, line: int | None, where: str, choices: Sequence[Keys]) -> InputError:
        names = (
            quoted(str(x["column"])) if "column" in x else f"on lines {x['lines']}" for x in choices
        )
        message = f"the table could be {where} {one_of(names)}"
        return self.refusal(line, message, "Pick one in the settings, as in", *choices)

    def setting(self, keys: Mapping[str, object]) -> str:
        """The line to type in the settings."""
        file = self.typed_path or self.place.file.name
        every = {"file": file, **self.keys, **self.assumed, **keys}
        return f"{self.shape.name}: {{{', '.join(f'{x}: {_typed(y)}' for x, y in every.items())}}}"

    def is_spoilt(self, cells: Sequence[str], line: int) -> bool:
        """Reports a cell that a spreadsheet has made something else of."""
        for cell in cells:
            if cell[:1] == UNREADABLE or SPREADSHEET_ERROR.fullmatch(cell):
                fix = "Format the column as Text, and type the entry again."
                self.report.error(self.at(line), f"the cell holds {cell.lstrip(UNREADABLE)}", fix)
                return True
        return False
