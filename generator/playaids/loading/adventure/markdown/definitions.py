"""Footnotes and links that are defined far from where they are used, as at the end of a file."""

import re

from playaids.loading.adventure.markdown.outline import Outline
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.formats.nodes import Excerpt
from playaids.text.hidden_notes import for_players

DEFINITION = re.compile(
    r""" {0,3}\[(\^[^\[\]\s]+)\]:| {0,3}\[([^\[\]]+)\]: *\S+(?: +["'(].*)?\s*$"""
)
USE = re.compile(r"\[([^\[\]]+)\](?!:)")


class Definitions:
    """Takes each out of its section, for the texts that use it, since each is set by itself."""

    def __init__(self, source: Source, found: Outline) -> None:
        lines = (line for row, line in enumerate(source.typed) if row not in found.headings)
        used = {label.casefold() for line in lines for label in USE.findall(line)}
        self.texts: dict[str, str] = {}
        for section in found.sections:
            taken: list[int] = []
            label = ""
            for row in source.filled(section.rows):
                line = source.shown[row]
                if (start := DEFINITION.match(line)) and row not in source.code:
                    label = (start[1] or start[2]).casefold()
                    label *= label in used and label not in self.texts
                elif not (label.startswith("^") and line.startswith(("  ", "\t"))):
                    label = ""
                if label:
                    source.detach(row)
                    apart = "\n" * (row - taken[-1]) if label in self.texts else ""
                    self.texts[label] = self.texts.get(label, "") + apart + source.typed[row]
                    taken.append(row)
            section.drop(taken)

    def added_to(self, text: Excerpt) -> Excerpt:
        labels = dict.fromkeys(label.casefold() for label in USE.findall(text.text))
        if not (used := [label for label in labels if label in self.texts]):
            return text
        # A secret's footnote is a secret too.
        shown = for_players(text.text, text.place)[0].casefold()
        own = [
            self.texts[x] if f"[{x}]" in shown else f"<details>\n\n{self.texts[x]}\n\n</details>"
            for x in used
        ]
        return text._replace(text="\n\n".join([text.text, *own]))
