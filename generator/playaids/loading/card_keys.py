"""The keys of an aid that prints cards from a spreadsheet. `cards/` reads what they name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args

from playaids.loading.decoding.annotations import CardSize, FileRef, Undecoded
from playaids.loading.tables.setting import TableFile

Design = Literal["plain", "almanac", "tabloid"]
CardPart = Literal[
    "title",
    "subtitle",
    "badge",
    "stats",
    "text",
    "flavor",
    "back",
    "picture",
    "icon",
    "color",
    "copies",
    "hide",
]
PARTS: tuple[str, ...] = get_args(CardPart)
CARDS = "cards"
"""The kind of such an aid's source, and the folder of its templates."""


@dataclass(frozen=True, kw_only=True)
class CardKeys:
    cards: Annotated[
        Any, Undecoded(FileRef | TableFile), "A table file: each row is a card, with no template."
    ] = None
    design: Annotated[Design, "How those cards look."] = "plain"
    columns: Annotated[
        Any,
        Undecoded(Mapping[CardPart, str | tuple[str, ...]]),
        "The columns for each part of a card, by heading or by number from 1.",
    ] = None
    run_on: Annotated[Literal["cards", "back"], "Where a long text goes on."] = "cards"
    card_size: Annotated[CardSize | None, "For this aid, in place of the printer's."] = None
    icon: Annotated[str, "The icon of each card that has none."] = ""
    icons: Annotated[Mapping[str, str], "Icons by the titles of their cards."] = field(
        default_factory=dict
    )


def template_of(design: str) -> str:
    return f"{CARDS}/{design}.xml"
