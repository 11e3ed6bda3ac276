"""The `Key: value` lines that open a section, however they are dressed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playaids.loading.adventure.markdown.links import picture_alone, plain_words
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.words import meaning, spellings
from playaids.loading.tables.words import heading
from playaids.text.stat_rows import is_stat_row

BULLET = re.compile(r"\s*(?:[-*+•]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?")
_START, _LABEL = r"\s{0,3}(?P<bullet>[-*+•]\s+)?", r"(?P<label>[^\W\d_][\w .'’/()-]{0,39}?)"
_MARK, _COLON = r"(?P<mark>\*{1,3}|_{1,3})", r"\s?(?:::?|：)(?!//)"
SPELLINGS = [
    re.compile(_START + each)
    for each in (
        rf"{_MARK}{_LABEL}{_COLON}\s?(?P=mark)(?P<value>.*)",
        rf"{_MARK}{_LABEL}(?P=mark){_COLON}(?P<value>.*)",
        rf"{_MARK}{_LABEL}{_COLON}(?P<value>.*)(?P=mark)\s*",
        rf"\[{_LABEL}::(?P<value>.*)\]\s*",
        rf"{_LABEL}{_COLON}(?P<value>.*)",
        rf"(?P<mark>\*\*|__){_LABEL}(?P=mark) (?P<value>\s*[+-]?d?\d[^.]*\.?)\s*",
    )
]
NEXT_KEY = re.compile(r"[,;.|·] +[*_]*([^\W\d_]+(?:[ _][^\W\d_]+)?)[*_]*::?[*_]* ")
LINE_BREAK = re.compile(r"(?:\\|<br ?/?>)$")
MOST_WORDS = 4
NOT_SLIPS = ("diet", "tales", "grift", "armory", "armoury", "affect", "affects", "habitat", "cloak")
"""Words in their own right, which are a letter or two from a key."""


class KeyLine(NamedTuple):
    rows: list[int]
    label: str
    """Blank for a row of stats."""
    value: str
    typed: str
    """The value with its secrets."""
    bullets: Sequence[tuple[int, str]] = ()
    """The list under a key that has no value on its own line."""

    @property
    def row(self) -> int:
        return self.rows[0]

    @property
    def plain(self) -> str:
        return plain_words(self.value)


def opening(source: Source, rows: Sequence[int]) -> Iterator[KeyLine]:
    """Yields the key lines that open these rows. Pictures and rules may stand among them."""
    filled, at = source.worded(rows), 0
    while at < len(filled):
        row, text = filled[at], source.shown[filled[at]]
        at += 1
        if picture_alone(text):
            continue
        found = _parted(text)
        if not (found or is_stat_row(text)):
            return
        source.detach(row)
        if not found:
            yield KeyLine([row], "", _row_of(text), _row_of(source.typed[row]))
            continue
        own = [row]
        value, typed = _value(found), _value(_parted(source.typed[row]) or found)
        bullets: list[tuple[int, str]] = []
        for more in (filled[index] for index in range(at, len(filled))):
            line, is_next = source.shown[more], more == own[-1] + 1
            bullet = BULLET.match(line)
            if bullet and not value and _is_under(line, found, is_next):
                bullets.append((more, line[bullet.end() :].strip()))
            elif bullet or not (is_next and _goes_on(line, value, bool(bullets))):
                break
            elif bullets:
                bullets[-1] = bullets[-1][0], f"{bullets[-1][1]} {line.strip()}"
            else:
                source.detach(more)
                value = f"{value} {line.strip()}".strip()
                typed = f"{typed} {source.typed[more].strip()}".strip()
            source.detach(more)
            own.append(more)
        at += len(own) - 1
        yield KeyLine(own, found["label"].strip(), value, typed, bullets)


def each_key(line: KeyLine, keys: tuple[str, ...]) -> Iterator[KeyLine]:
    """Parts a line that holds several of these keys, such as "Toughness: 3, Die: d8"."""
    for found in NEXT_KEY.finditer(line.value) if meaning(line.label, *keys) else ():
        if meaning(found[1], *keys):
            first, rest = line.value[: found.start()].strip(), line.value[found.end() :].strip()
            yield line._replace(value=first, typed=first)
            others = tuple(key for key in keys if key != meaning(line.label, *keys))
            yield from each_key(KeyLine(line.rows, found[1], rest, rest), others)
            return
    yield line


def near_miss(label: str, keys: tuple[str, ...]) -> str:
    """Returns the key that a label is a slip of the fingers away from, or nothing."""
    typed = heading(label)
    if typed in spellings(*keys) or typed in NOT_SLIPS:
        return ""
    return next((key for key in keys if _is_slip(typed, heading(key))), "")


def _is_slip(typed: str, key: str) -> bool:
    """Tells a slip from another word: "Feos" and "Toughnes", but not "Fees" or "Sounds"."""
    if len(typed) < 3 or typed[0] != key[0]:
        return False
    is_swapped = sorted(typed) == sorted(key) and sum(map(str.__ne__, typed, key)) == 2
    shorter = [{word[:at] + word[at + 1 :] for at in range(len(word))} for word in (typed, key)]
    is_added = key in shorter[0] and (len(key) > 4 or bool(re.search(r"(.)\1", typed)))
    is_changed = len(key) > 5 and bool(shorter[0] & shorter[1])
    return is_swapped or is_added or is_changed or typed in shorter[1]


def _parted(line: str) -> re.Match[str] | None:
    found = next(filter(None, (each.fullmatch(line) for each in SPELLINGS)), None)
    return found if found and len(found["label"].split()) <= MOST_WORDS else None


def _value(found: re.Match[str]) -> str:
    return LINE_BREAK.sub("", found["value"].strip()).strip()


def _row_of(line: str) -> str:
    text = re.sub(r"^[-*+] ", "", line.strip())
    return bold[2] if (bold := re.fullmatch(r"(\*{1,3}|_{1,3})([^*_]+)\1", text)) else text


def _is_under(line: str, key: re.Match[str], is_next: bool) -> bool:
    """Tells whether a bullet is one of a key's values, as opposed to the next key."""
    return line[0].isspace() if key["bullet"] else is_next or not _parted(line)


def _goes_on(line: str, value: str, is_listed: bool) -> bool:
    """Tells whether a line is the rest of a value that was too long for one."""
    if _parted(line) and not line.startswith(("  ", "\t")):
        return False
    is_wrapped = line[0].islower() and (is_listed or len(value) > 40)
    return line.startswith(("  ", "\t")) or value.endswith(",") or is_wrapped
