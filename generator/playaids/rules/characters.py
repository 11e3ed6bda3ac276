"""Deals the characters of a game in a folder. Users keep seeds, so what one deals must stay."""

import re
from bisect import bisect
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate, count, islice
from math import gcd
from typing import Any, NamedTuple

from playaids.rules.chance import Roll, seeded, shuffled
from playaids.rules.formulas.expanding import is_chance
from playaids.rules.formulas.rolling import roll
from playaids.rules.formulas.rows import choices, row_key
from playaids.rules.formulas.syntax import NO_ROW, Column, Draw, Formula, Scope
from playaids.rules.formulas.throws import Thrown

BRACES = re.compile(r"\{([^{}]*)\}")
REMEMBERED_SHUFFLES = 256


class Wording(NamedTuple):
    """A text with blanks. A blank holds a formula, a cell, or the name of a field or rule."""

    text: str
    blanks: Mapping[str, Formula | Column | str]
    """By what stands between the braces."""


@dataclass(frozen=True)
class Recipe:
    """What a character is made of, besides the formulas and draws of its scope."""

    order: Sequence[str]
    texts: Mapping[str, Wording]
    """The `text` fields."""
    fills: Mapping[tuple[Column, str], Wording]
    """The entries and cells of `fill` fields that have blanks."""
    signed: Collection[str]
    no_and_yes: tuple[str, str]


@dataclass
class Card:
    number: int
    values: dict[str, Any] = field(default_factory=dict)
    known: dict[str, int | bool] = field(default_factory=dict)


class Dealer:
    """Deals any card by its number alone, so a card is the same in every deck."""

    def __init__(
        self,
        recipe: Recipe,
        scope: Scope,
        rules: Mapping[str, Any],
        seed: str,
        derived: Callable[[str, str], str],
    ) -> None:
        """`derived` gives a filled text the place in a file of the one that it came from."""
        self.derived = derived
        self.recipe, self.scope, self.rules, self.seed = recipe, scope, rules, seed
        self._shuffled = lru_cache(REMEMBERED_SHUFFLES)(shuffled)
        self._ends = lru_cache(REMEMBERED_SHUFFLES)(_ends)

    def card(self, number: int) -> Card:
        card = Card(number)
        for name in self.recipe.order:
            dice = seeded(self.seed, name, number)
            condition = self.scope.conditions.get(name)
            if condition and not roll(condition, self.scope, dice, card.known):
                card.values[name] = None
                if formula := self.scope.fields.get(name):
                    card.known[name] = False if is_chance(formula, self.scope) else Thrown.of(0)
                card.known[row_key(name)] = NO_ROW
            elif name in self.scope.fields:
                value = roll(self.scope.fields[name], self.scope, dice, card.known)
                card.known[name] = value
                # Only formulas need a pool's dice. Users' programs get a plain number.
                card.values[name] = value if isinstance(value, bool) else int(value)
            elif name in self.scope.draws:
                card.values[name] = self._drawn(self.scope.draws[name], card, dice)
            else:
                card.values[name] = self._filled(self.recipe.texts[name], card, dice) or None
        return card

    def specimens(self, name: str) -> list[str]:
        """The first card's text in that field, with each row in turn that could go into it."""
        card = self.card(1)
        if draw := self.scope.draws.get(name):
            return [self._text(Column(name), row, card) for row in range(len(draw.rows))]
        wording, dice = self.recipe.texts[name], seeded(self.seed, name)
        found = [self._filled(wording, card, dice)]
        for source in dict.fromkeys(
            x.field for x in wording.blanks.values() if isinstance(x, Column)
        ):
            for row in range(len(self.scope.draws[source].rows)):
                other = Card(1, card.values, card.known | {row_key(source): row})
                found.append(self._filled(wording, other, dice))
        return [text for text in found if text]

    def _drawn(self, draw: Draw, card: Card, dice: Roll) -> str | list[str] | None:
        values = [
            self.scope.draws[key.field].text(card.known[row_key(key.field)], key.key)
            if isinstance(key, Column)
            else roll(key, self.scope, dice, card.known)
            for key in draw.keys
        ]
        rows, wanted = choices(draw, values)
        if draw.pack:  # Fields that share a table take turns at it.
            turns = [name for name, each in self.scope.draws.items() if each.pack == draw.pack]
            label, skip = draw.pack, (card.number - 1) * len(turns) + turns.index(draw.name)
        else:
            label, skip = row_key(draw.name), (card.number - 1) * wanted
        pack = self._pack(draw, rows if isinstance(rows, range) else tuple(rows), label, skip)
        dealt = list(islice(pack, wanted))
        texts = [self._text(Column(draw.name), row, card) for row in dealt]
        card.known[row_key(draw.name)] = dealt[0] if dealt else NO_ROW
        if draw.count:
            return texts if rows or not draw.source else None
        return texts[0] if texts else None

    def _pack(self, draw: Draw, rows: Sequence[int], label: str, skip: int) -> Iterator[int]:
        """The rows as `dealt` gives them from that position on, but with no entry twice."""
        ends, seen = self._ends(draw, rows), set()
        for position in count(skip):
            shuffle, at = divmod(position, ends[-1])
            row = rows[bisect(ends, self._shuffled(ends[-1], self.seed, label, shuffle)[at])]
            if (entry := draw.rows[row].entry) not in seen:
                seen.add(entry)
                yield row

    def _text(self, column: Column, row: int, card: Card) -> str:
        """A cell has dice of its own, so it reads alike wherever it is quoted."""
        text = self.scope.draws[column.field].text(row, column.key)
        if wording := self.recipe.fills.get((column, text)):
            return self._filled(wording, card, seeded(self.seed, *column, card.number, row))
        return text

    def _filled(self, wording: Wording, card: Card, dice: Roll) -> str:
        """One pass, so braces in what is put in stay as they are."""

        def worked_out(found: re.Match[str]) -> str:
            blank = wording.blanks[found[1]]
            if isinstance(blank, Column):
                return self._text(blank, card.known[row_key(blank.field)], card)
            if isinstance(blank, Formula):
                return _in_words(roll(blank, self.scope, dice, card.known), self.recipe)
            value = card.values[blank] if blank in card.values else self.rules[blank]
            return _in_words(value, self.recipe, signed=blank in self.recipe.signed)

        return self.derived(" ".join(BRACES.sub(worked_out, wording.text).split()), wording.text)


def _ends(draw: Draw, rows: Sequence[int]) -> list[int]:
    """Where each row's cards end, in a pack of the weights in lowest terms."""
    weights = [draw.rows[row].weight for row in rows]
    common = gcd(*weights)
    return list(accumulate(weight // common for weight in weights))


def _in_words(value: Any, recipe: Recipe, *, signed: bool = False) -> str:
    if isinstance(value, bool):
        return recipe.no_and_yes[value]
    if isinstance(value, int):
        return (f"{value:+}" if signed else f"{value}").replace("-", "−")
    return ", ".join(value) if isinstance(value, list) else value or ""
