"""One reading of a table: its keys, the entries found, and an account of all that was left."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from playaids.loading.formats.delimited import UNREADABLE, Row
from playaids.loading.formats.nodes import Node, Pairs, Scalar
from playaids.loading.tables.shape import TableShape
from playaids.loading.tables.words import heading
from playaids.problems import InputError, Keys, Place, Problem, Report, one_of, quoted
from playaids.rules.spans import Span

ELSEWHERE = "another table"
OUTSIDE = "outside the table"
SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)")

Weight = int | Fraction
Answer = tuple[str, Keys]
"""What the GM may mean, in words, and the keys that say so."""


class Doubt(NamedTuple):
    """A sign of a misreading."""

    line: int | None
    message: str
    answers: Sequence[Answer]
    """The likeliest first."""
    settled_by: Sequence[str]
    """With any of these keys, the GM has already answered."""
    edit: str = ""
    """How to mend the file instead."""


class Undecided(Exception):
    """A reader has several readings to propose, and no reason to prefer one."""

    def __init__(self, line: int | None, message: str, answers: Sequence[Answer], edit: str = ""):
        self.doubt = Doubt(line, message, answers, (), edit)


class Draft(NamedTuple):
    """An entry before it is decoded, with its roll and weight as they were typed."""

    node: Node
    roll: str = ""
    weight: str = ""
    row: Mapping[str, str] = {}
    """Every cell of its row, by heading, or by number where there is none."""
    is_bare: bool = False
    """Whether nothing marks it as an entry: no bullet, roll or cell beside it."""

    @property
    def line(self) -> int:
        return self.node.place.line or 1

    @property
    def text(self) -> str:
        node = self.node.get("name") if isinstance(self.node, Pairs) else self.node
        return node.text if isinstance(node, Scalar) else ""


class Source(NamedTuple):
    """One row or line of a table, as it was read."""

    entry: Any
    place: Place
    weight: Weight | None
    span: Span | None
    row: Mapping[str, str]

    @property
    def name(self) -> str:
        return str(getattr(self.entry, "name", self.entry))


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
    """Whether the table was found by its name among others."""
    rivals: Sequence[Answer] = ()
    """The file's tables, if the first was read for want of one with the right name."""
    is_list: bool = False
    first_line: int = 0
    typed: Mapping[int, str] = field(default_factory=dict)
    """A text file's lines."""
    head: Row = field(default_factory=lambda: Row(0, []))
    body: Sequence[Row] = ()
    header_lines: set[int] = field(default_factory=set)
    columns: list[str] = field(default_factory=list)
    """Those that hold the entries."""
    spare: Sequence[int] = ()
    """The columns that nothing used."""
    counts: Sequence[str] = ()
    """The headings of the columns that may say how often. The first was used."""
    roll_columns: Sequence[str] = ()
    """The headings of the columns of rolls that stand together beside the entries."""
    hidden_cells: set[str] = field(default_factory=set)
    joined: list[tuple[int, str]] = field(default_factory=list)
    """The lines that were taken for the rest of the line above."""
    skipped: list[Skipped] = field(default_factory=list)

    drafts: Sequence[Draft] = ()
    spans: Sequence[Span | None] = ()
    die: str = ""
    named_die: str = ""
    sources: list[Source] = field(default_factory=list)
    entries: int = 0
    weights: str = ""
    """Where they came from, in words."""
    guesses: list[str] = field(default_factory=list)
    """What else `check` says of how it was read."""

    def option(self, key: str) -> bool | None:
        return value if isinstance(value := self.keys.get(key), bool) else None

    @property
    def header(self) -> bool | None:
        return self.option("header")

    @property
    def use_weights(self) -> bool:
        return self.option("weights") is not False

    @property
    def weighs(self) -> bool:
        return self.use_weights and self.shape.weighted

    @property
    def weights_column(self) -> str:
        return str(self.keys.get("weights", "")) if self.option("weights") is None else ""

    @property
    def is_named(self) -> bool:
        return not str(self.keys.get("column", 0)).isdecimal()

    @property
    def suffix(self) -> str:
        return self.place.file.suffix.lower()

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

    def only(self, lines: Iterable[int], without: Iterable[int] = ()) -> Keys:
        """The key that holds these lines. It runs to the file's end if they do, for later rows."""
        held = sorted({*lines})
        others = {x.line for x in self.skipped if x.reason != "comment"} | {*without}
        others |= {draft.line for draft in self.drafts}
        breaks, runs = sorted(others - {*held}), dict[int, list[int]]()
        for line in held:
            runs.setdefault(bisect(breaks, line), []).append(line)
        ends = ["" if at == len(breaks) and self.drafts else x[-1] for at, x in runs.items()]
        spans = zip(runs.values(), ends, strict=True)
        return {"lines": ", ".join(str(y) if x[0] == y else f"{x[0]}-{y}" for x, y in spans)}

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

    def refusal(self, line: int | None, message: str, fix: str) -> InputError:
        return InputError(Problem(self.at(line), message, fix))

    def is_spoilt(self, cells: Sequence[str], line: int) -> bool:
        """Reports a cell that a spreadsheet has made something else of."""
        for cell in cells:
            if cell[:1] == UNREADABLE or SPREADSHEET_ERROR.fullmatch(cell):
                fix = "Format the column as Text, and type the entry again."
                self.report.error(self.at(line), f"the cell holds {cell.lstrip(UNREADABLE)}", fix)
                return True
        return False


def leads_to(steps: Sequence[str], path: Sequence[str]) -> bool:
    """Whether the steps end the path of headings. They may leave some out on the way."""
    rest = map(heading, path[:-1])
    return heading(steps[-1]) == heading(path[-1]) and all(heading(x) in rest for x in steps[:-1])


def named(path: Sequence[str], paths: Sequence[Sequence[str]]) -> str:
    """The shortest end of a path that leads nowhere else, if there is one."""
    ends = (path[at:] for at in reversed(range(len(path))) if heading(path[-1]))
    return next(("/".join(x) for x in ends if sum(leads_to(x, y) for y in paths) == 1), "")


def places(choices: Iterable[Keys]) -> list[Answer]:
    """Answers that each name one of a file's tables."""
    return [
        (quoted(str(x["column"])) if "column" in x else f"lines {x['lines']}", x) for x in choices
    ]


def several(line: int | None, where: str, choices: Iterable[Keys]) -> Undecided:
    answers = places(choices)
    return Undecided(
        line, f"the table could be {where} {one_of(x for x, _ in answers[:8])}", answers
    )
