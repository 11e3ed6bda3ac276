"""What is wrong with a user's files, where, and what to do about it. Every layer shares this."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple, Self

from playaids.phrases import did_you_mean, one_of, quoted

__all__ = [
    "Cell",
    "InputError",
    "Located",
    "Place",
    "Problem",
    "Report",
    "derived",
    "did_you_mean",
    "one_of",
    "quoted",
]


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
    """Any other kind of string, such as escaped markup, has its own way to be joined."""
    return type(other) is str or isinstance(other, Located)


def derived(text: str, *parts: object) -> str:
    """Text made from these parts, with the place of the longest one that has a place."""
    longest = max((part for part in parts if isinstance(part, Located)), key=len, default=None)
    return text if longest is None else longest.at(longest.place, text)


class Problem(NamedTuple):
    place: Place | None
    message: str
    fix: str
    severity: Literal["error", "warning"] = "error"


class InputError(Exception):
    """The user's mistake, as opposed to our bug: shown without a traceback."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("; ".join(problem.message for problem in problems))
        self.problems = problems


class Report:
    """Collects problems, so that the user sees them all at once."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def error(self, place: Place | None, message: str, fix: str) -> None:
        self.problems.append(Problem(place, message, fix))

    def warn(self, place: Place | None, message: str, fix: str) -> None:
        self.problems.append(Problem(place, message, fix, "warning"))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Records what stops this block, and carries on after it."""
        try:
            yield
        except InputError as error:
            self.problems += error.problems

    @property
    def ok(self) -> bool:
        return all(problem.severity == "warning" for problem in self.problems)
