"""Changes a Markdown adventure's text as its author would, and leaves every other line alone."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from playaids.loading.adventure.markdown.front_matter import top_keys
from playaids.loading.adventure.markdown.key_lines import KeyLine, opening
from playaids.loading.adventure.markdown.outline import Section, outline
from playaids.loading.adventure.markdown.scenes import take_map
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.values import Known, value_of
from playaids.loading.adventure.markdown.words import Names, meaning

FRONT_MARKS = ("---", "...")


def fenced_map(rows: Sequence[str]) -> list[str]:
    return ["```map", *rows, "```"]


class Text:
    """Each method makes one change to `lines`. Rows count from 0, and lines from 1."""

    def __init__(self, text: str, file: Path) -> None:
        self.lines, self._file = text.split("\n"), file
        self._read()

    def _read(self) -> None:
        self._source = Source("\n".join(self.lines), self._file)
        self._outline = outline(self._source)

    def _put(self, rows: range, lines: Sequence[str]) -> None:
        self.lines[rows.start : rows.stop] = lines
        self._read()

    def add_section(self, line: int | None, lines: Sequence[str]) -> int:
        """Adds one after the section that holds a line, or the last. Returns its first line."""
        tops = (each.row for each in self._outline.sections[1:] if not each.host)
        return self._add(next((row for row in tops if line and row >= line), None), lines)

    def add_paragraph(self, line: int | None, lines: Sequence[str]) -> int:
        """Adds one after the paragraph that holds a line, or the last. Returns its first line."""
        found, typed = self._outline, self._source.typed
        row = max((line or len(typed)) - 1, self._front_rows().stop, found.sections[0].row)
        fenced = {x for start, fence in found.fences.items() for x in range(start, fence.end)}
        ends = (
            at
            for at in range(row, len(typed))
            if at not in fenced and (not typed[at].strip() or (at > row and at in found.headings))
        )
        return self._add(next(ends, None), lines)

    def _add(self, row: int | None, lines: Sequence[str]) -> int:
        if row is None:
            row = len(self.lines) - (not self.lines[-1])
        above = [""] * bool(row and self.lines[row - 1].strip())
        below = [""] * bool(row == len(self.lines) or self.lines[row].strip())
        self._put(range(row, row), [*above, *lines, *below])
        return row + len(above) + 1

    def set_key(self, line: int, key: str, value: str) -> None:
        """Gives a key to the scene whose heading is on a line. A blank value takes it out."""
        scene = self._scene(line)
        take_map(scene, self._outline, self._source)
        self._set_key(scene, key, value)

    def _set_key(self, section: Section, key: str, value: str) -> None:
        every, own = list(opening(self._source, section.rows)), self._key_lines(section, key)
        written = [f"{key.capitalize()}: {value}"] * bool(value)
        for each in reversed(own):
            rows, old = range(each.row, each.rows[-1] + 1), self.lines[each.row]
            if value and len(own) == len(rows) == 1 and each.value in old:
                self._put(rows, [old.replace(each.value, value, 1)])  # Its dress and notes stay.
            else:
                self._put(rows, written if each is own[0] else [])
        if written and not own:
            row = section.heading.end
            is_prose = "".join(self.lines[row : row + 1]).strip() and not every
            self._put(range(row, row), written + [""] * bool(is_prose))

    def set_map(self, line: int, rows: Sequence[str]) -> None:
        """Gives a grid to the scene whose heading is on a line."""
        scene = self._scene(line)
        last = max([scene.row, *scene.rows])
        if found := take_map(scene, self._outline, self._source):
            start = (found["map"].place.line or 1) - 1
            self._put(range(start, self._outline.fences[start].end), fenced_map(rows))
        else:
            filled = (row for row in range(last, -1, -1) if self.lines[row].strip())
            self._add(next(filled) + 1, fenced_map(rows))

    def set_top_key(self, key: str, value: str) -> None:
        """Gives a key to the whole adventure, where it has it or else in its front matter."""
        front, intro = self._front_rows(), self._outline.sections[0]
        typed = value if re.fullmatch(r"\w[\w./-]*", value) else json.dumps(value)
        written = [f"{key}: {typed}"] * bool(value)
        labels = {row: self.lines[row].partition(":")[0] for row in front}
        own = [row for row, label in labels.items() if label[:1].strip() and meaning(label, key)]
        if own:
            is_all = not value and sum(bool(self.lines[row].strip()) for row in front[1:-1]) == 1
            self._put(front if is_all else range(own[0], own[0] + 1), written)
        elif self._key_lines(intro, key) and (key != "game" or self._names_a_game()):
            self._set_key(intro, key, value)
        elif front:
            self._put(range(front.start + 1, front.start + 1), written)
        elif written:
            self._put(range(0), ["---", *written, "---"])

    def _key_lines(self, section: Section, key: str) -> list[KeyLine]:
        """Returns the lines that give a section this key, and none that is only prose."""
        source, known = self._source, Known(*[Names(())] * 3)
        lines = opening(source, section.rows)
        return [x for x in lines if meaning(x.label, key) and value_of(key, x, source, known)]

    def _names_a_game(self) -> bool:
        return bool(top_keys("\n".join(self.lines), self._file).get("game"))

    def _front_rows(self) -> range:
        """Returns the rows of the front matter, with the marks around it."""
        if not (front := self._source.front_matter):
            return range(0)
        below = range(front.number + 1, len(self.lines))
        ends = (row for row in below if self.lines[row].rstrip() in FRONT_MARKS)
        return range(front.number, next(ends, below.stop - 1) + 1)

    def _scene(self, line: int) -> Section:
        self._read()  # Reading a section's parts takes them out of it.
        return next(each for each in self._outline.sections[1:] if each.row == line - 1)
