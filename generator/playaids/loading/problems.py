"""What is wrong with a user's files, where, and what to do about it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple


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
        self.files: set[Path] = set()
        self.origins: dict[str, Place] = {}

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

    def origin_of(self, texts: Iterable[str], containing: str = "") -> tuple[str, Place] | None:
        """The longest value read from a file that is part of one of these printed texts."""
        printed = "\n".join(texts).casefold()
        found = [text for text in self.origins if containing in text and text.casefold() in printed]
        longest = max(found, key=len, default=None)
        return None if longest is None else (longest, self.origins[longest])


def quoted(text: str, most: int = 60) -> str:
    safe = "".join(char if char.isprintable() else repr(char)[1:-1] for char in text[:most])
    return f'"{safe}..."' if len(text) > most else f'"{safe}"'


def one_of(choices: Iterable[object]) -> str:
    *rest, last = map(str, choices)
    return f"{', '.join(rest)} or {last}" if rest else last


def did_you_mean(typed: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    by_lower = {choice.lower(): choice for choice in choices}
    close = get_close_matches(typed.lower()[:80], by_lower, n=1)
    return f'Did you mean "{by_lower[close[0]]}"? ' if close else ""
