"""`words:` in the settings: a GM's own list, or changes to ours, spelled with the table's tiles."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from unicodedata import normalize

from playaids.loading.decoding.annotations import FileRef
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar, filled_items, is_null
from playaids.loading.formats.text_file import read_bytes, to_text
from playaids.loading.pigeons.word_list import WordList
from playaids.loading.tables import Reading, Table, TableShape
from playaids.loading.tables.reading import Skipped
from playaids.problems import InputError, Place, Problem, Report, quoted
from playaids.rules.dealing import Weighted
from playaids.rules.pigeons.alphabet import alphabetical, capitals, spelled

MOST_WORDS = 500_000
MOST_MB = 25
MOST_ONE_LETTER_WORDS = 10
"""A list with more than any language has is counting symbols, and so units such as kg too."""
NO_VOWEL = re.compile(r"(?i)(?!.+[lr].)[b-df-hj-np-tv-xz]{1,4}", re.ASCII)
"""An inner l or r can carry a syllable, as in Czech."""
GERMAN_ABBREVIATIONS = re.compile(
    "Abb|Abk|Abs|Anm|Anz|Aug|Bde|Co|Dez|Esc|Fa|Feb|Frl|Ing|Jul|Mio|Mrd|Mux|Nov|Okt|Pos|Sa|Tel|Xon"
    "|a|bes|bez|ca|dpi|dto|e|etc|ext|gem|i|max|med|min|sek|usw|ä"
)
"""German spelling checkers list these with no full stop, so that they look like words."""
ABBREVIATION, SYMBOL = "an abbreviation", "no vowel, so a symbol or abbreviation"
NOT_LETTERS, NO_TILE = "not just letters", "a letter that no tile has"
KEY = "pigeons.words"
PARTS = ("file", "add", "drop")


class Source(NamedTuple):
    place: Place
    is_file: bool
    lines: str
    """Its words as tiles, each between line breaks. A set of them would be slow to make."""
    skipped: Sequence[tuple[int, str, str]]
    """Line, entry and reason."""

    def __contains__(self, tiles: object) -> bool:
        return f"\n{tiles}\n" in self.lines

    def as_setting(self) -> str | list[str]:
        return str(self.place.file) if self.is_file else self.lines.split()

    def of_length(self, length: int) -> list[str]:
        return re.findall(rf"\n(.{{{length}}})(?=\n)", self.lines)


def read_file(file: FileRef, tiles: Collection[str], report: Report, *, sift: bool) -> Source:
    """Reads a file of words. With `sift`, what looks like an abbreviation is left out."""
    place = Place(file.path)
    text = to_text(read_bytes(file.path, file.named_at, MOST_MB), file.path)
    entries = list(map(str.strip, normalize("NFC", text).splitlines()))
    count = len(entries) - entries.count("")
    if count > MOST_WORDS:
        message = f"the list has {count:,} words, which is over the limit of {MOST_WORDS:,}"
        raise InputError(Problem(place, message, "Leave out the longest: they are never laid."))
    reasons = _abbreviations(entries) if sift else {}
    lines, skipped = _as_tiles(entries, reasons, tiles)
    skipped = [each for each in skipped if not each[1].startswith("#")]
    fix = "Give one word on each line, in the letters of the tiles."
    example = f" Line {skipped[0][0]} is {quoted(skipped[0][1])}." if skipped else ""
    if not lines.strip() and (sift or skipped):
        message = f"{place} has no word that the tiles can spell"
        raise InputError(Problem(file.named_at, message, fix + example))
    if 2 * len(skipped) > count:
        # Words that the tiles cannot spell are never laid. Other lines may hide some that they can.
        is_misread = 2 * sum(reason == NOT_LETTERS for _, _, reason in skipped) > count
        tell = report.error if is_misread else report.warn
        tell(place, f"{len(skipped):,} of its {count:,} lines are no words to lay", fix + example)
    return Source(place, True, lines, skipped)


def read_list(
    entries: Sequence[tuple[Place, str]], place: Place, tiles: Collection[str], report: Report
) -> Source:
    lines, skipped = _as_tiles([text for _, text in entries], {}, tiles)
    for number, text, reason in skipped:
        fix = "Give single words with commas between, in the letters of the tiles."
        if re.search(r"[\s,;/]", text.strip()):
            report.error(entries[number - 1][0], f"{quoted(text)} is several words", fix)
        else:
            report.warn(entries[number - 1][0], f"{quoted(text)} is skipped: {reason}", fix)
    by_line = [(entries[number - 1][0].line or 0, text, why) for number, text, why in skipped]
    return Source(place, False, lines, by_line)


def as_table(source: Source) -> Table:
    """How the list was read, in the form in which `check` shows a table."""
    words = dict.fromkeys(source.lines.split())
    reasons = Counter(reason for _, _, reason in source.skipped)
    reading = Reading(TableShape("words"), source.place, Report(), entries=len(words))
    reading.skipped = [Skipped(*each) for each in source.skipped]
    reading.guesses = [
        f"{count:,} {'line is' if count == 1 else 'lines are'} no word ({reason})"
        for reason, count in reasons.most_common()
    ]
    return Table(Weighted.of(words, ()), (), "", [reading])


def _abbreviations(entries: Sequence[str]) -> dict[int, str]:
    """The reason to skip each abbreviation, by index. German nouns start with a capital too."""
    capitalised = [at for at, entry in enumerate(entries) if not entry.islower() and entry]
    inner = [at for at in capitalised if (rest := entries[at][1:]) != rest.lower()]
    in_capitals = 2 * len(inner) > sum(len(entry) > 1 for entry in entries)
    reasons = {} if in_capitals else dict.fromkeys(inner, ABBREVIATION)
    short = {at: entry for at, entry in enumerate(entries) if len(entry) <= 4}
    german = [at for at, entry in short.items() if GERMAN_ABBREVIATIONS.fullmatch(entry)]
    # Some are words in other languages, so a list must have most of them.
    if 2 * len({short[at] for at in german}) > GERMAN_ABBREVIATIONS.pattern.count("|"):
        reasons |= dict.fromkeys(german, ABBREVIATION)
    single = {entry.lower() for entry in short.values() if len(entry) == 1}
    if len(single) > MOST_ONE_LETTER_WORDS:
        return {at: SYMBOL for at, entry in short.items() if NO_VOWEL.fullmatch(entry)} | reasons
    return reasons


def _as_tiles(
    entries: Sequence[str], reasons: dict[int, str], tiles: Collection[str]
) -> tuple[str, list[tuple[int, str, str]]]:
    text = spelled("\n".join(entries), tiles)
    words, at, read = text.split("\n"), 0, 0
    for found in re.finditer(rf"[^\n{''.join(tiles)}].*", text):
        at += text.count("\n", read, found.start())
        read = found.start()
        reasons[at] = NO_TILE if words[at].isalpha() else NOT_LETTERS
    for at in reasons:
        words[at] = ""
    skipped = [(at + 1, entries[at], reasons[at]) for at in sorted(reasons)]
    return "\n".join(["", *filter(None, words), ""]), skipped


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

    def every(self) -> frozenset[str]:
        """The words as a set, in lower case, for when there are many to look up."""
        own = {part: frozenset(each.lines.lower().split()) for part, each in self.sources.items()}
        listed = own["file"] if self.file else self.ours.every()
        return listed.union(own.get("add", ())).difference(own.get("drop", ()))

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
