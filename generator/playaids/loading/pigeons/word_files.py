"""A word list as people have them: a word game's, a spelling checker's, or a few typed words."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple
from unicodedata import normalize

from playaids.loading.decoding.annotations import FileRef
from playaids.loading.formats.text_file import read_bytes, to_text
from playaids.loading.tables import Reading, Table, TableShape
from playaids.loading.tables.reading import Skipped
from playaids.problems import InputError, Place, Problem, Report, quoted
from playaids.rules.dealing import Weighted
from playaids.rules.pigeons.alphabet import spelled

MOST_WORDS = 500_000
MOST_MB = 25
MOST_ONE_LETTER_WORDS = 10
"""A list with more than any language has is counting symbols, and so units such as kg too."""
NO_VOWEL = re.compile(r"(?i)(?!.+[lr].)[b-df-hj-np-tv-xz]{1,4}", re.ASCII)
"""An inner l or r can carry a syllable, as in Czech."""
ABBREVIATION, SYMBOL = "an abbreviation", "no vowel, so a symbol or abbreviation"
NOT_LETTERS, NO_TILE = "not just letters", "a letter that no tile has"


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
    text = to_text(read_bytes(file.path, file.named_at, MOST_MB), file.path, report)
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
        report.warn(place, f"{len(skipped):,} of its {count:,} lines were skipped", fix + example)
    return Source(place, True, lines, skipped)


def read_list(
    entries: Sequence[tuple[Place, str]], place: Place, tiles: Collection[str], report: Report
) -> Source:
    lines, skipped = _as_tiles([text for _, text in entries], {}, tiles)
    for number, text, reason in skipped:
        fix = "Give single words with commas between, in the letters of the tiles."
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
