"""What the forecast is told of a scene: its boss, the boss's way out, and the items it gives."""

import re
from collections.abc import Mapping
from typing import TypeVar

from playaids.loading.formats.nodes import bare, folded, place_of
from playaids.problems import Report, did_you_mean, quoted
from playaids.rules.pigeons.board import Square, Street

T = TypeVar("T")


def find(name: str, known: Mapping[str, T], what: str, fix: str, report: Report) -> list[T]:
    """The one thing of this name, or none and an error."""
    found = [each for own, each in known.items() if folded(own) == folded(name)]
    if not found:
        message = f"{quoted(name)} is not {what}"
        report.error(place_of(name), message, did_you_mean(name, known) + fix)
    return found[:1]


def read_escape(typed: str, street: Street | None, has_boss: bool, report: Report) -> Square | None:
    """Reads the name of an open square, such as E11."""
    if not typed:
        return None
    found = re.fullmatch(r"([A-Z]) ?(\d\d?)", bare(typed).upper(), re.ASCII)
    square = (ord(found[1]) - ord("A"), int(found[2]) - 1) if found else None
    if not (square and street and street.is_open(square)):
        fix = "Give a column's letter and a row's number, counting from A1 at the top left."
        report.error(place_of(typed), f"{quoted(typed)} is not an open square of the map", fix)
    elif not has_boss:
        report.error(place_of(typed), "nobody runs for this escape", 'Name the scene\'s "boss:".')
    return square
