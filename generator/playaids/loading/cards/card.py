"""A deck as a design's template sees it. Every text is Markdown, but for a card's `name`."""

from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from playaids.loading.tables.reading import Skipped
from playaids.problems import Problem


class Stat(NamedTuple):
    label: str
    value: str


class Block(NamedTuple):
    """One piece of a card's body."""

    kind: str
    label: str = ""
    text: str = ""
    stats: Sequence[Stat] = ()
    count: int = 0  # type: ignore[assignment]
    size: float = 0


class Card(NamedTuple):
    name: str
    """Its title or first words, as plain text."""
    title: str = ""
    subtitle: str = ""
    badge: Stat | None = None
    body: Sequence[Block] = ()
    back: str = ""
    picture: str = ""
    icon: str = ""
    back_icon: str = ""
    color: str = ""
    back_color: str = ""
    pattern: int = 0
    group: str = ""
    tags: Sequence[str] = ()
    copies: int = 1


class Column(NamedTuple):
    number: int
    heading: str
    cells: Sequence[str]
    """One for each row, as players may see it."""
    is_hidden: bool = False
    """Whether the spreadsheet hides it."""
    problems: Sequence[Problem] = ()
    """What is wrong with its cells, which matters only if they are used."""
    typed: Mapping[int, str] = MappingProxyType({})
    """Its filled cells by their rows from 0, and its heading at -1, with all that they hide."""
    part: str = ""
    prints_as: str = ""
    """Where a cell goes that is not the picture, icon, colour or count which its part wants."""

    caution: Problem | None = None
    """Why it has a part that its author may not expect."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Deck(NamedTuple):
    file: Path
    title: str
    cards: Sequence[Card]
    """One for each row, even one with no copies."""
    columns: Sequence[Column]
    run_on: str
    missing_icons: Sequence[str]
    skipped: Sequence[Skipped]
    warnings: Sequence[Problem]
    """For when it is printed."""

    def only(self, first: int, most: int | None, without: Container[int]) -> "Deck":
        """Returns the deck with copies of only some rows, which count from 1."""
        numbers = [n for n in range(first, len(self.cards) + 1) if n not in without]
        kept = {*numbers[:most]}
        cards = [x if n in kept else x._replace(copies=0) for n, x in enumerate(self.cards, 1)]
        return self._replace(cards=cards)

    @property
    def copies(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def found(self) -> str:
        cards, rows = self.copies, len(self.cards)
        return f"{cards:,} card{'s' * (cards != 1)} from {rows:,} row{'s' * (rows != 1)}"
