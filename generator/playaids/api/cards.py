"""How a sheet was understood as cards, for `check` and for a front end."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

from playaids.api.answers import Answer, plain
from playaids.loading.card_keys import PARTS, template_of
from playaids.loading.cards.card import Deck
from playaids.loading.cards.parts import ONE_COLUMN, key_of
from playaids.loading.decoding.scalars import DESIGNS
from playaids.loading.manifest import Aid, Source
from playaids.problems import Place, quoted
from playaids.text.hidden_notes import kept_off

MOST_SHOWN = 12
SAMPLE_LENGTH = 60


def cards_of(aid: Aid) -> Answer:
    """Describes the deck of an aid that has one."""
    deck: Deck = cast(Source, aid.source).content
    columns = [
        {
            "number": each.number,
            "heading": each.heading,
            "key": key_of(each, deck.columns),
            "part": each.part,
            "sample": " ".join("".join(each.filled[:1]).split())[:SAMPLE_LENGTH],
        }
        for each in deck.columns
    ]
    found = {
        "file": Place(deck.file).short_file,
        "title": deck.title,
        "rows": len(deck.cards),
        "count": deck.copies,
        "design": next((each for each in DESIGNS if template_of(each) == aid.template), None),
        "designs": DESIGNS,
        "parts": PARTS,
        "single": ("title", *ONE_COLUMN),
        "columns": columns,
        "cards": [{"title": x.name, "icon": x.icon, "copies": x.copies} for x in deck.cards],
        "missing_icons": deck.missing_icons,
        "skipped": [each._asdict() for each in deck.skipped],
        "kept_off": [
            {"from": aid.name, "file": Place(deck.file).short_file, **each._asdict()}
            for column in deck.columns
            for cell in column.cells
            for each in kept_off(cell)
        ],
    }
    return Answer(plain(found)).noting(f"{aid.name}: {deck.found}", *_lines(found))


def cells_of(aid: Aid) -> dict[str, Any]:
    """Returns its sheet's headings and rows as they were typed, with a place for every column."""
    deck: Deck = cast(Source, aid.source).content
    typed = {each.number: each.typed for each in deck.columns}
    columns = [typed.get(number + 1, {}) for number in range(max(typed, default=0))]
    count = max((len(each.cells) for each in deck.columns), default=0)
    headings, *rows = ([str(each.get(at, "")) for each in columns] for at in range(-1, count))
    return {"headings": headings, "rows": rows}


def _lines(found: dict[str, Any]) -> Iterator[str]:
    parts: dict[str, list[str]] = {part: [] for part in PARTS}
    for each in found["columns"]:
        name = quoted(each["heading"]) if each["heading"] else f"column {each['number']}"
        parts[each["part"]].append(name)
    yield from (f"  {part}: {', '.join(names)}" for part, names in parts.items() if names)
    asides = [
        f"skipped line {x['line']} ({x['reason']}): {quoted(x['text'])}" for x in found["skipped"]
    ]
    for each in found["kept_off"]:
        where, words = Place(Path(each["file"]), each["line"]), " ".join(each["text"].split())
        asides.append(f"kept off: {each['kind']} at {where}, {quoted(words)}")
    yield from (f"  {line}" for line in asides[:MOST_SHOWN])
    if more := len(asides[MOST_SHOWN:]):
        yield f"  and {more:,} more: --json lists them"
