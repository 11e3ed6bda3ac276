"""A Markdown file's lines, as typed and as the players may see them."""

import re
from collections.abc import Iterable
from pathlib import Path

from playaids.loading.formats.nodes import Excerpt, Scalar
from playaids.problems import Place
from playaids.text.hidden_notes import MAY_HIDE, shown_lines

RULE = re.compile(r" {0,3}([-*_])(?: *\1){2,}\s*")
CLOSER = re.compile(r"-->|%%|\|\||</")


class Source:
    """Structure is looked for in `shown`, so a hidden heading starts nothing. Text is `typed`.

    A row is an index in either, and so one less than its line's number.
    """

    def __init__(self, text: str, file: Path) -> None:
        self.file, self.typed, self._text = file, text.split("\n"), text
        lines, cuts, self.unclosed = shown_lines(self.typed, [0])
        self.front_matter = next((cut for cut in cuts if cut.kind == "front matter"), None)
        self.shown = [""] * len(self.typed)
        self.code: set[int] = set()
        """The rows in fences, once it is outlined."""
        for row, line in lines:
            self.shown[row] += line.replace("\xa0", " ")  # As web pages and word processors paste.
        self._top = 0
        if self.front_matter:
            rows = range(self.front_matter.number + 1, len(self.typed))
            end = next((x for x in rows if self.typed[x].rstrip() in ("---", "...")), rows.stop - 1)
            self.typed[: end + 1] = [""] * (end + 1)
            self._top = end + 1

    def rewritten(self, lines: list[str]) -> "Source":
        """Returns the file with these lines in place of `typed`, and its front matter as it was."""
        if lines == self.typed:
            return self
        top = self._text.split("\n")[: self._top]
        return Source("\n".join([*top, *lines[self._top :]]), self.file)

    def place(self, row: int) -> Place:
        return Place(self.file, row + 1)

    def scalar(self, row: int, text: str) -> Scalar:
        return Scalar(self.place(row), text)

    def filled(self, rows: Iterable[int]) -> list[int]:
        return [row for row in rows if self.shown[row].strip()]

    def worded(self, rows: Iterable[int]) -> list[int]:
        """Returns those of the filled rows that are more than a rule."""
        return [row for row in self.filled(rows) if not RULE.fullmatch(self.shown[row])]

    def detach(self, row: int) -> None:
        """Lets a line be taken out of its text, by dropping hidden text that runs on from it."""
        if not MAY_HIDE.search(self.typed[row]) or self.typed[row] == self.shown[row]:
            return
        for end in range(row, len(self.typed)):
            may_close = end == row or CLOSER.search(self.typed[end])
            if may_close and not shown_lines(self.typed[row : end + 1], []).unclosed:
                if end > row:
                    self.typed[row : end + 1] = self.shown[row : end + 1]
                return

    def excerpt(self, rows: Iterable[int], otherwise: int) -> Excerpt:
        """Returns these lines as a text, each on its line, less the rules that part sections."""
        held = {row: self.typed[row] for row in sorted(rows)}
        worded = [row for row, text in held.items() if text.strip() and not RULE.fullmatch(text)]
        if not worded:
            return Excerpt(self.place(otherwise), "")
        text = "\n".join(held.get(row, "") for row in range(worded[0], worded[-1] + 1))
        return Excerpt(self.place(worded[0]), text.rstrip())
