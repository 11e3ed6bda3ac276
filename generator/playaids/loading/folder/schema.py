"""The shape of a folder's game.yaml, and of its section in the settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, make_dataclass
from types import SimpleNamespace
from typing import Annotated, Any

from playaids.loading import limits
from playaids.loading.aid_data import rows_of
from playaids.loading.decoding.annotations import NO_PROSE, LanguageCode, Players, Prose, Undecoded
from playaids.loading.folder.words import ENGLISH
from playaids.loading.manifest import AidEntry
from playaids.loading.settings import FORMAT
from playaids.loading.tables import table_of
from playaids.rules.values import Between

FILE_NAME = "game.yaml"
MOST_SLOTS = 40
Tables = Mapping[str, Annotated[Any, table_of(str)]]


def record_of(hints: Mapping[str, Any], defaults: Mapping[str, Any]) -> Any:
    """A dataclass for the decoder, whose keys may be Python's own words, such as `for`."""
    # With no docstring, dataclass makes one from the signature, and Python 3.11.2 finds none.
    members = {"__doc__": "A record.", "__annotations__": dict(hints), **defaults}
    kind = type("Record", (SimpleNamespace,), members)
    return dataclass(init=False, repr=False, eq=False, match_args=False, kw_only=True)(kind)


@dataclass(frozen=True)
class WrittenField:
    formula: str = ""
    table: Annotated[str, "A name under tables."] = ""
    text: Annotated[str, "Words with blanks, such as {trade.tool} or {2d6}."] = ""
    table_from: Annotated[str, "The cell that names its table, such as class.spells."] = ""
    where: Annotated[Mapping[str, str] | None, "What its row must have, by column."] = None
    count: Annotated[str, "How many different entries it gets."] = ""
    fill: Annotated[bool | None, "Works out the blanks in its entry, or prints them."] = None
    apart: Annotated[bool, "Need not go with the row of an earlier field in its file."] = False
    label: Annotated[str, "What the cards call it."] = ""
    signed: Annotated[bool, "Prints as +1, +0 or −1."] = False
    beside: Annotated[str, "Another number field, whose box it shares."] = ""
    track: Annotated[bool, "Has room to write its current value."] = False
    hidden: Annotated[bool, "Is rolled, but not printed on a card or a filled sheet."] = False


FieldKeys = record_of(
    WrittenField.__annotations__ | {"if": Annotated[str, "A formula. If false, it is left out."]},
    vars(WrittenField()) | {"if": ""},
)


@dataclass(frozen=True)
class SheetLayout:
    slots: Annotated[int, Between(0, MOST_SLOTS), "Numbered lines for what is carried."] = 0


WrittenWords = record_of(dict.fromkeys(ENGLISH, str), dict.fromkeys(ENGLISH))


Values = Annotated[Any, Undecoded(str | tuple[int, ...]), "A range such as 3-18, or a list."]
WrittenEntry = record_of(
    {
        "title": str,
        "text": str,
        "odds": Annotated[str, "A formula, printed with its exact odds."],
        "for": Annotated[Mapping[str, Values] | None, "One or two variables of that formula."],
        "outcomes": Annotated[Mapping[str, str] | None, "Names for its results, as in 1-3: Bad."],
    },
    {"text": "", "odds": "", "for": None, "outcomes": None},
)


@dataclass(frozen=True)
class WrittenExample:
    name: str
    formula: str
    expect: Annotated[str, "A whole number, true or false."]
    dice: Annotated[tuple[int, ...], "The faces rolled, in reading order."] = ()
    given: Annotated[Mapping[str, str], "Fields whose values are already known."] = field(
        default_factory=dict
    )
    story: str = ""


def _each(shape: Any) -> Any:
    """A list that is read an item at a time, so that one mistake does not hide the others."""
    return Annotated[Any, Undecoded(tuple[shape, ...])]


def _named(kind: Any, description: str) -> tuple[Any, Any]:
    return Annotated[kind, description], field(default_factory=dict)


FieldNode = Annotated[Any, Undecoded(str | FieldKeys)]
WrittenGame: Any = make_dataclass(
    "WrittenGame",
    [
        ("name", Annotated[str, "Starts its aids' names, and is its key in the settings."]),
        ("title", str, ""),
        ("format", Annotated[int, Between(1, FORMAT)], FORMAT),
        ("site", Annotated[str, "Where the game is published."], ""),
        ("language", Annotated[LanguageCode | None, "Its own, such as de or pt-BR."], None),
        ("inks", Annotated[tuple[str, ...], "One or two spot colours, for --color."], ()),
        ("rules", Annotated[Any, Undecoded(Mapping[str, Any]), "Plain values."], None),
        ("formulas", *_named(Mapping[str, str], "By name, as in save(score).")),
        ("character", *_named(Mapping[str, FieldNode], "Fields, rolled in order.")),
        ("tables", *_named(Tables, "Each is a file or a list.")),
        ("reference", _each(WrittenEntry), None),
        ("quickstart", Annotated[Prose, "How to play: Markdown, or a .md file."], NO_PROSE),
        (
            "adventure",
            Annotated[str, "A .md file or a folder, played unless another is named."],
            "",
        ),
        ("picture", Annotated[str, "For the kit's cover and the quick-start."], ""),
        ("portraits", Annotated[bool, "Draws a face on each character's card."], False),
        ("bring", Annotated[tuple[str, ...], "What the kit's cover lists after the dice."], ()),
        ("sheet", SheetLayout, SheetLayout()),
        ("words", Annotated[WrittenWords | None, "Each replaces one of our fixed words."], None),
        ("examples", _each(WrittenExample), None),
        ("aids", *_named(Mapping[str, AidEntry], "Aids besides those that every game gets.")),
    ],
    frozen=True,
)


@dataclass(frozen=True)
class FolderSettings:
    players: Annotated[Players, "Sets the number of copies."] = 4
    count: Annotated[int, Between(1, limits.DECK), "Characters in the deck."] = 27
    tables: Annotated[Tables, "Each replaces the game's table; add extends it."] = field(
        default_factory=dict
    )
    characters: Annotated[
        Any, rows_of(Mapping[str, str]), "A list or a table file. Each gets a filled sheet."
    ] = ()
    adventure: Annotated[str | None, "A .md file or a folder, in place of the game's own."] = None
    card_back: Annotated[str, "A picture for the backs of this game's cards."] = ""
