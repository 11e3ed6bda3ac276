"""Takes out of a text what its author hid. Every text that can reach a page passes through here.

A note (front matter, a comment, a hidden element) is for its writer alone. A secret (a secret
callout, <details>, a spoiler) is for the GM's pages. The decoder gives every value as the players
may see it, so whatever prints, measures or sends a value is safe without knowing of this. The
value's place remembers what was typed, for a <markdown reader="gm"> and for `check`.
"""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from playaids.problems import Located, Place, Problem, Report
from playaids.text.hidden_notes.cutting import Cutter
from playaids.text.hidden_notes.front_matter import without_front_matter
from playaids.text.hidden_notes.lines import Cut, Line, Unclosed
from playaids.text.hidden_notes.marks import NOTES, SECRETS
from playaids.text.soft_hyphens import Hyphenated

TEXT_FILES = (".md", ".markdown", ".txt")
MAY_HIDE = re.compile(r"---|%%|\|\||\[!|<[!a-zA-Z]")
ESCAPED_MARK = re.compile(r"\\(?=%%|<[!a-zA-Z]|\|\||\[!)")


class KeptOff(NamedTuple):
    line: int | None
    kind: str
    """ "secret", "note" or "front matter"."""
    text: str


class Abridged(Hyphenated):
    """The place of a text whose notes and secrets are out."""

    numbers: Sequence[int | None]
    """The line in the file of each line that is left."""
    markdown: str
    """What is left."""
    typed: Located
    kept_off: Sequence[KeptOff]


class Shown(NamedTuple):
    lines: list[Line]
    cuts: list[Cut]
    unclosed: list[Unclosed]
    """Each is an error. Nothing after it is in `lines`."""


def shown_lines(typed: Sequence[str], starts: Collection[int], *, for_gm: bool = False) -> Shown:
    """Returns the lines that print. Front matter may open at each of `starts`."""
    lines, cuts, unclosed = without_front_matter(typed, starts)
    for marks in NOTES, SECRETS:
        if any(marks.search(line.text) for line in lines):
            cutter = Cutter(lines, marks, for_gm=for_gm)
            lines, cuts, unclosed = cutter.lines, cuts + cutter.cuts, unclosed + cutter.unclosed
    return Shown(lines or [Line(0, "")], sorted(cuts), unclosed)


def for_players(typed: str, start: Place) -> tuple[Located, list[Problem]]:
    """Returns a whole text as anyone may see it, and the errors."""
    if not MAY_HIDE.search(typed):
        return Located.at(start, typed), []
    lines, cuts, unclosed = shown_lines(typed.split("\n"), [0])
    place = Abridged(*start)
    place.words = getattr(start, "words", {})
    place.numbers = [line_place(start, line.number).line for line in lines]
    place.markdown, place.typed = "\n".join(line.text for line in lines), Located.at(start, typed)
    place.kept_off = [KeptOff(line_place(start, at).line, kind, text) for at, kind, text in cuts]
    errors = [Problem(line_place(start, at), message, fix) for at, message, fix in unclosed]
    return Located.at(place, place.markdown), errors


def unescaped(shown: str) -> str:
    """Returns a text that is not set as Markdown, less the backslashes that kept a mark in it."""
    return ESCAPED_MARK.sub("", shown)


def with_comments_blanked(text: str, file: Path, report: Report) -> str:
    """Returns a file's text with no notes or secrets, and every other line where it was."""
    if not MAY_HIDE.search(text):
        return text
    typed = text.split("\n")
    lines, _, unclosed = shown_lines(typed, [])
    for number, message, fix in unclosed:
        report.error(Place(file, number + 1), message, fix)
    kept = dict(lines)
    return "\n".join(kept.get(number, "") for number in range(len(typed)))


def kept_off(text: object) -> Sequence[KeptOff]:
    place = getattr(text, "place", None)
    return place.kept_off if isinstance(place, Abridged) else ()


def secrets_of(text: object) -> list[str]:
    return [each.text for each in kept_off(text) if each.kind == "secret"]


def as_typed(text: Located) -> Located:
    """Returns a text with all that was taken out, unless something else has changed it since."""
    place: Any = text.place
    is_whole = isinstance(place, Abridged) and text.split() in (
        place.markdown.split(),
        unescaped(place.markdown).split(),
    )
    return place.typed if is_whole else text


def line_place(start: Place, index: int) -> Place:
    """Returns where a text's line is. Only in a file of its own do its lines match the file's."""
    if isinstance(start, Abridged) and index < len(start.numbers):
        return Place(start.file, start.numbers[index])
    is_counted = Path(start.file).suffix.lower() in TEXT_FILES
    return Place(start.file, (start.line or 1) + index) if is_counted else start
