"""A formula's mistake as a problem, with its file, line and column."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from playaids.loading.formats.nodes import place_of
from playaids.loading.formats.text_file import read_text
from playaids.problems import InputError, Place, Problem, Report, quoted
from playaids.rules.formulas.rows import LookupFailedError
from playaids.rules.formulas.syntax import FormulaError


def problem_of(error: FormulaError, place: Place | None = None, when: str = "") -> Problem:
    """The error as a problem that starts with `when`. `place` serves if the formula has none."""
    text, where = error.formula or "", ""
    place = place_of(text) or place
    if error.column and place and (start := _start(text, place)) is not None:
        where = f"column {start + error.column}, in {quoted(text)}: "
    elif text and not isinstance(error, LookupFailedError):
        where = f"{f'column {error.column} of' if error.column else 'in'} {quoted(text)}: "
    return Problem(place, f"{when}{where}{error.message}", error.fix)


@contextmanager
def as_problems(place: Place | None = None, when: str = "") -> Iterator[None]:
    try:
        yield
    except FormulaError as error:
        raise InputError(problem_of(error, place, when)) from error


def _start(text: str, place: Place) -> int | None:
    """How far along its line the formula stands. None if it was tidied, or runs over lines."""
    with suppress(InputError, IndexError):
        line = read_text(place.file, Report()).split("\n")[(place.line or 1) - 1]
        for before in (": ", ': "', ": '", ""):
            if (found := line.find(before + text)) >= 0:
                return found + len(before)
    return None
