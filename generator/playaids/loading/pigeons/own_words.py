"""`words:` in the settings: a GM's own list, or changes to ours, spelled with the table's tiles."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from playaids.loading.decoding.annotations import FileRef
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar, filled_items, is_null
from playaids.loading.pigeons.word_files import Source, read_file, read_list
from playaids.loading.pigeons.word_list import WordList
from playaids.problems import Report, quoted
from playaids.rules.pigeons.alphabet import alphabetical, capitals, spelled

KEY = "pigeons.words"
PARTS = ("file", "add", "drop")


@dataclass(frozen=True)
class OwnWords:
    ours: WordList
    tiles: Collection[str]
    file: Source | None
    add: Source | None
    drop: Source | None
    _printable: dict[int, list[str]] = field(default_factory=dict, compare=False)

    @property
    def sources(self) -> dict[str, Source]:
        return {part: source for part in PARTS if (source := getattr(self, part))}

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        tiles = capitals(word)
        return not (self.drop and tiles in self.drop) and self.lists(tiles)

    def lists(self, tiles: str) -> bool:
        """Whether it is a word before any are dropped."""
        listed = tiles in self.file if self.file else tiles.lower() in self.ours
        return listed or bool(self.add and tiles in self.add)

    def printable(self, length: int) -> list[str]:
        if length not in self._printable:
            ours = map(capitals, self.ours.printable(length))
            found = set(self.file.of_length(length) if self.file else ours)
            found.update(self.add.of_length(length) if self.add else ())
            found.difference_update(self.drop.of_length(length) if self.drop else ())
            self._printable[length] = [self._small(w) for w in sorted(found, key=alphabetical)]
        return self._printable[length]

    def _small(self, word: str) -> str:
        """The word in small letters, unless a page could not get its tiles back from them."""
        return word if {"ẞ", "İ"}.intersection(self.tiles) else word.lower()


def load_own_words(
    node: Node | None, ours: WordList, tiles: Collection[str], report: Report
) -> OwnWords | None:
    if node is None:
        return None
    parts = {"file": node}
    if isinstance(node, Pairs):
        parts = dict(Decoder(report).entries(node, dict.fromkeys(PARTS, str), KEY))
    sources: dict[str, Source] = {}
    for part, value in parts.items():
        with report.collecting():
            if not is_null(value) and (source := _source(value, part, tiles, report)):
                sources[part] = source
    if not sources:
        return None
    words = OwnWords(ours, tiles, sources.get("file"), sources.get("add"), sources.get("drop"))
    if report.ok and isinstance(parts.get("drop"), Items):
        _warn_of_idle_drops(parts["drop"], words, report)
    return words


def _source(node: Node, part: str, tiles: Collection[str], report: Report) -> Source | None:
    decoder, key = Decoder(report), f"{KEY}.{part}"
    if isinstance(node, Items):
        entries = [
            (item.place, text)
            for item in filled_items(node)
            if (text := decoder.decode(item, str, key))
        ]
        return read_list(entries, node.place, tiles, report) if entries else None
    file = decoder.decode(node, FileRef, key)
    typed = node.text if isinstance(node, Scalar) and part != "file" else ""
    if file and re.fullmatch(r"[\w, ]{1,60}", typed) and not file.path.exists():
        fix = f'For words, use square brackets: "{part}: [{typed[:40]}]".'
        report.error(node.place, f"there is no file {quoted(typed)}", fix)
        return None
    return read_file(file, tiles, report, sift=part == "file") if file else None


def _warn_of_idle_drops(node: Any, words: OwnWords, report: Report) -> None:
    for item in node.items[:200]:
        tiles = spelled(item.text.strip(), words.tiles)
        if words.drop and tiles in words.drop and not words.lists(tiles):
            message = f"{quoted(item.text)} is not in the word list, so it cannot be dropped"
            report.warn(item.place, message, "Check its spelling, or take it out.")
