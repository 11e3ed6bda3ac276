"""What is wrong with a user's files, where, and what to do about it. Every layer shares this."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple, Self

from playaids.common.phrases import did_you_mean as did_you_mean
from playaids.common.phrases import one_of as one_of
from playaids.common.phrases import quoted as quoted


class Place(NamedTuple):
    file: Path
    line: int | None = None

    @property
    def short_file(self) -> str:
        try:
            return str(self.file.relative_to(Path.cwd()))
        except (ValueError, OSError):
            return str(self.file)

    def __str__(self) -> str:
        return f"{self.short_file}:{self.line}" if self.line else self.short_file


class Located(str):
    """A user's text, which keeps its place all the way to the page."""

    __slots__ = ("place",)
    place: Place

    @classmethod
    def at(cls, place: Place, text: str) -> Self:
        located = cls(text)
        located.place = place
        return located

    def __add__(self, other: str) -> str:
        return derived(str.__add__(self, other), self, other) if _joins(other) else NotImplemented

    def __radd__(self, other: str) -> str:
        return derived(str.__add__(other, self), other, self) if _joins(other) else NotImplemented


class Cell(Located):
    """Text from a row of an aid's data. The row answers for its card, however short the text."""

    __slots__ = ()


def _joins(other: object) -> bool:
    """Tells whether it is plain text. Escaped markup has its own way to be joined."""
    return type(other) is str or isinstance(other, Located)


def derived(text: str, *parts: object) -> str:
    """Text made from these parts, with the place of the longest one that has a place."""
    longest = max((part for part in parts if isinstance(part, Located)), key=len, default=None)
    return text if longest is None else longest.at(longest.place, text)


Keys = dict[str, str | int | bool]


class Choice(NamedTuple):
    """One answer to a question, or one way to mend a mistake: its keys, and what comes of them."""

    keys: Keys
    """To merge into the setting that the question is about.

    A mend's are whole paths in the settings, such as "printer.card_size", and "" removes one.
    """
    label: str
    """The result in plain words, such as "Deal 3 occupations: cook, page, groom"."""
    paste: str = ""
    """The exact line to put in the GM's file."""
    entries: Sequence[tuple[str, int]] = ()
    """The first entries that would be dealt, each with how often it comes."""
    gist: str = ""
    """The label without those entries, for where they are shown apart."""


class Advice(str):
    """A fix with what a front end needs: a question's choices, or a setting and its mends."""

    table: str
    choices: list[Choice]
    """Any one of them ends the questions about that table."""
    edit: str
    """How to mend the file instead."""
    setting: str
    mends: list[Choice]
    plain: str
    """The whole problem, for someone who has the mends as buttons, and no flags or files."""

    def __new__(
        cls,
        text: str,
        table: str = "",
        choices: Sequence[Choice] = (),
        edit: str = "",
        setting: str = "",
        mends: Sequence[Choice] = (),
        plain: str = "",
    ) -> Self:
        advice = super().__new__(cls, text)
        advice.table, advice.choices, advice.edit = table, list(choices), edit
        advice.setting, advice.mends, advice.plain = setting, list(mends), plain
        return advice


class Problem(NamedTuple):
    """A mistake or a doubt in a user's input: where it is, what it is, and how to fix it."""

    place: Place | None
    message: str
    fix: str
    severity: Literal["error", "warning"] = "error"

    @property
    def file(self) -> str | None:
        return self.place.short_file if self.place else None

    @property
    def line(self) -> int | None:
        return self.place.line if self.place else None

    @property
    def choices(self) -> list[Keys]:
        """The keys of each answer to a question."""
        return [choice.keys for choice in self.previews]

    @property
    def previews(self) -> list[Choice]:
        return self.advice.choices

    @property
    def advice(self) -> Advice:
        """The fix, with a question's `table`, how to `edit` the file instead, and `plain` words."""
        return self.fix if isinstance(self.fix, Advice) else Advice(self.fix)

    @property
    def setting(self) -> str:
        """The path of the setting at fault, such as "printer.card_size", if that is known."""
        return self.advice.setting

    @property
    def mends(self) -> list[Choice]:
        """Changes to the settings, any one of which ends this problem."""
        return self.advice.mends

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.message}. {self.fix}" if self.fix else where + self.message


class InputError(Exception):
    """The user's mistake, as opposed to our bug: shown without a traceback."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(InputError):
    """A wrong argument or option, as opposed to a mistake in a file."""

    def __init__(self, message: str, fix: str = "") -> None:
        super().__init__(Problem(None, message, fix))
        self.args = message, fix


class Report:
    """Collects problems, so that the user sees them all at once."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = list(problems)

    def error(self, place: Place | None, message: str, fix: str) -> None:
        self.problems.append(Problem(place, message, fix))

    def warn(self, place: Place | None, message: str, fix: str) -> None:
        self.problems.append(Problem(place, message, fix, "warning"))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Records what stops this block, and carries on after it."""
        try:
            yield
        except UsageError:
            raise
        except InputError as error:
            self.problems += error.problems

    def in_order(self) -> list[Problem]:
        """Returns each problem once, by file and line."""
        problems = list(dict.fromkeys(self.problems))
        files = {file: n for n, file in enumerate(dict.fromkeys(p.file for p in problems))}
        return sorted(problems, key=lambda p: (files[p.file], p.line or 0))

    def raise_errors(self) -> None:
        """Raises all of its problems, if any is an error."""
        if not self.ok:
            raise InputError(*self.in_order())

    @property
    def ok(self) -> bool:
        return all(problem.severity == "warning" for problem in self.problems)
