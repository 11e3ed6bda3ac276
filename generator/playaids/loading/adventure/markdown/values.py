"""A key line's value as people write it, to the node that YAML would have for it."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from playaids.loading.adventure.markdown.key_lines import KeyLine
from playaids.loading.adventure.markdown.links import PICTURE, picture_file, plain_words
from playaids.loading.adventure.markdown.remarks import Reading, readings, without_unit
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.words import Names, meaning, pattern
from playaids.loading.formats.nodes import Excerpt, Items, Node, Pairs, Scalar
from playaids.loading.tables import words as table_words

_UP_TO_TWENTY = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
NUMBERS = {
    "two dozen": 24,
    "three dozen": 36,
    "half a dozen": 6,
    "a half dozen": 6,
    "a half-dozen": 6,
    "a dozen": 12,
    "one dozen": 12,
    "a pair of": 2,
    "a couple of": 2,
    "a couple": 2,
    "a brace of": 2,
    "a trio of": 3,
    "a single": 1,
    "a lone": 1,
    "thirty": 30,
    **{word: number for number, word in enumerate(_UP_TO_TWENTY.split(), 1)},
}
"""Counts in words. One that starts with another comes first."""
LETTER = re.compile(r"(?:^|[,;] *)[`*]*([^\s`*])[`*]* *[=:] *")
LONGEST_NAME = 4
"""In the parts that its commas make."""


class Known(NamedTuple):
    """The names that a value may hold."""

    monsters: Names
    items: Names
    tables: Names


def value_of(
    key: str, line: KeyLine, source: Source, known: Known, remarks: list[str] | None = None
) -> Node | None:
    """Returns None for a line such as "At: dusk", whose value shows that it is prose.

    What the line says besides its value is added to `remarks`.
    """
    place, plain, said = source.place(line.row), line.plain, [] if remarks is None else remarks

    def read(typed: Scalar, is_value: Callable[[Reading], object] | None = None) -> Scalar:
        """Takes the longest reading that is a value, or with no test the shortest."""
        every = [*readings(typed.text)]
        value, remark = next(filter(is_value, every), every[0]) if is_value else every[-1]
        said.extend([remark] * bool(remark))
        return typed._replace(text=value)

    def named(typed: Scalar, names: Names) -> Scalar:
        return _proper(read(typed, lambda each: names.find(each.value)), names)

    listed = [source.scalar(row, text) for row, text in line.bullets or [(line.row, line.value)]]
    match key:
        case "foes":
            parts = _parts(listed, lambda text: known.monsters.find(_foe(text, known)[0]))
            parts = (read(each, lambda x: _is_foe(x, known)) for each in parts)
            kept = (each for each in parts if not meaning(each.text, "none"))
            foes = [[each._replace(text=x) for x in _foe(each.text, known)] for each in kept]
            return Pairs(place, [(_proper(x, known.monsters), count) for x, count in foes])
        case "hazards":
            dice = [read(each) for each in _parts(listed, str.isspace)]
            return Items(place, [x._replace(text=_dice(x.text)) for x in dice])
        case "tables" | "gives":
            names = known.tables if key == "tables" else known.items
            return Items(place, [named(each, names) for each in _parts(listed, names.find)])
        case "key":
            lettered = [(x, y._replace(text=plain_words(y.text))) for x, y in _lettered(listed)]
            pairs = [(letter, named(name, known.monsters)) for letter, name in lettered]
            return Pairs(place, pairs) if pairs else None
        case "scenery":
            props = [(letter, _scenery(each)) for letter, each in _lettered(listed)]
            return Pairs(place, props) if props else None
        case "clock":
            steps = listed if line.bullets else [listed[0]._replace(text=x) for x in _steps(line)]
            return Items(place, [Excerpt(*step) for step in steps])
    if line.bullets:
        return None
    match key:
        case "looks" | "habit" | "text":
            return Scalar(place, line.typed)
        case "picture" | "map":
            return Scalar(place, name) if (name := picture_file(line.value)) else None
        case "at":
            is_place = re.fullmatch(r"[\W\d]*\d[\W\d]*", plain) and ":" not in plain
            return Scalar(place, ",".join(re.findall(r"-?[\d.]+", plain))) if is_place else None
        case "boss" | "effects":
            return named(Scalar(place, plain), known.monsters if key == "boss" else known.tables)
        case "author":
            return Scalar(place, plain)
    value = _per_player(read(Scalar(place, plain.removesuffix("."))).text)
    return Scalar(place, _dice(without_unit(value)) if key == "die" else without_unit(value))


def _steps(line: KeyLine) -> list[str]:
    return [each.strip() for each in line.typed.split(";")]


def _proper(name: Scalar, names: Names) -> Scalar:
    return name._replace(text=names.find(name.text) or name.text)


def _parts(listed: list[Scalar], is_a_name: Callable[[str], object]) -> Iterator[Scalar]:
    """Splits lists at their commas and "and", except those inside a name that is known."""
    for each in listed:
        text = re.sub(r"^[\[{](.*)[\]}]$", r"\1", plain_words(each.text).removesuffix("."))
        pieces, at = _grammar().between.split(text), 0
        while at < len(pieces) and not meaning(text, "none"):
            ends = range(min(at + 2 * LONGEST_NAME - 1, len(pieces)), at + 1, -2)
            end = next((x for x in ends if is_a_name("".join(pieces[at:x]))), at + 1)
            if re.search(r"\w", part := "".join(pieces[at:end]).strip()):
                yield each._replace(text=part)
            at = end + 1


def _is_foe(reading: Reading, known: Known) -> bool:
    """A number that opens a remark may be the count, unless the foe has one without it."""
    name, _ = _foe(reading.value, known)
    has_count = name != reading.value or known.monsters.article.match(name)
    is_sure = has_count or not _grammar().count_first.match(f"{reading.remark} x".replace(",", ""))
    return bool(is_sure and known.monsters.find(name)) or bool(meaning(reading.value, "none"))


def _foe(text: str, known: Known) -> tuple[str, str]:
    """Returns the name and the count of "2 Mill pikes", "Eel x2" or "1 Eel per player"."""
    if known.monsters.find(text):  # "Goblins" does not say how many, and is refused as a count.
        return text, text if known.monsters.is_plural(text) else "1"
    grammar, share = _grammar(), ""
    text = re.sub(r"\(([^()]*\d[^()]*)\)$", r" \1", text).replace("  ", " ")
    if found := grammar.share.search(text):
        share, text = _share(found), f"{text[: found.start()]} {text[found.end() :]}".strip()
    found = grammar.count_first.fullmatch(text) or grammar.count_last.fullmatch(text)
    if not found or known.monsters.find(text):
        return text, f"1{share}"
    return found["name"].strip(" :"), _dice(_figure(found["count"].lower())) + share


def _share(found: re.Match[str]) -> str:
    return f" per {found[1]} players" if found[1] else " per player"


def _per_player(text: str) -> str:
    text = re.sub(r"^\w+", lambda x: _figure(x[0]), re.sub(r"\((\D[^()]*)\)$", r"\1", text))
    return _grammar().share.sub(_share, text)


def _figure(word: str) -> str:
    return str(NUMBERS.get(word.lower(), word))


def _dice(text: str) -> str:
    return _grammar().die.sub("d", text.removesuffix("."))


def _lettered(listed: list[Scalar]) -> Iterator[tuple[Scalar, Scalar]]:
    """Parts "c = Bodega cat, r = Rat" into letters and what they stand for."""
    for each in listed:
        before, *pieces = LETTER.split(each.text.strip("{} "))
        for letter, text in zip(pieces[::2], pieces[1::2], strict=True) if not before else ():
            yield each._replace(text=letter), each._replace(text=text.strip())


def _scenery(typed: Scalar) -> Pairs:
    """Reads "drain ![](drain.svg) (open)". A picture's own text may be its name."""
    text, is_open = _grammar().open.subn("", typed.text)
    found = PICTURE.search(text) or re.search(r"[^\s(,]+\.\w{3,4}\b", text)
    picture = picture_file(found[0]) if found else ""
    name = plain_words(text.replace(found[0], "") if found else text).strip(" ,()")
    given = {"name": name or plain_words(text), "picture": picture, "wall": "no" * bool(is_open)}
    return Pairs(
        typed.place, [(Scalar(typed.place, x), Scalar(typed.place, y)) for x, y in given.items()]
    )


class _Grammar(NamedTuple):
    between: re.Pattern[str]
    share: re.Pattern[str]
    count_first: re.Pattern[str]
    count_last: re.Pattern[str]
    die: re.Pattern[str]
    open: re.Pattern[str]


@cache
def _grammar() -> _Grammar:
    die, also = table_words.pattern("die_letters"), pattern("and")
    number = rf"\d*{die}\d+(?: ?[+-] ?\d+)?|\d+(?:[-–.]\d+)?"
    patterns = (
        rf"( ?[,;] ?(?:{also} )?| {also} | \+ (?!\d+\b(?! ?\w{{2}}))(?<![dw]\d \+ )(?<!\d\d \+ ))"
        r"(?![^()]{0,200}\))",
        rf" ?(?:\b{pattern('per')} |/ ?)(?:(\d+) )?{pattern('player')}\b",
        rf"(?P<count>{number}|{'|'.join(NUMBERS)})(?: ?x | ?× ?| )(?P<name>.+)",
        rf"(?P<name>.+?)(?: x ?| ?[×:] ?| )(?P<count>{number})[x×]?",
        rf"(?<![^\W\d]){die}(?=\d)",
        rf"\({pattern('open')}\)|, ?{pattern('open')}$",
    )
    return _Grammar(*(re.compile(each, re.I) for each in patterns))
