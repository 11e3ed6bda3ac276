"""What every playing of one encounter shares: the ground, the tiles' values, and the words."""

from collections.abc import Collection
from fractions import Fraction
from functools import cache
from itertools import combinations, islice, permutations
from math import prod

from playaids.rules.pigeons import attack, bag, turn
from playaids.rules.pigeons.book import Rules
from playaids.rules.pigeons.encounter import Encounter
from playaids.rules.pigeons.ground import Ground, first

ORDERS_TRIED, TILES_SEARCHED = 24, 7
"""How hard a careful player looks for a way to lay a line, and for a word."""


class Arena:
    def __init__(self, rules: Rules, words: Collection[str], encounter: Encounter) -> None:
        self.rules, self.words, self.encounter = rules, words, encounter
        self.allowances = [turn.allowance(rules, each.pigeon) for each in encounter.flock]
        self.ground = Ground(rules, encounter.street, max(may.play for may in self.allowances))
        self.tiles = bag.full_bag(rules)
        values = bag.tile_values(rules, self.tiles)
        self.values = dict(zip(self.tiles, values, strict=True))
        self.mean_value = sum(values) / len(values)
        self.escape = self.ground.bits([encounter.escape] if encounter.escape else [])
        self.starts = self._starts()
        self.factor = cache(self._factor)
        self.best_order = cache(self._best_order)
        self._anagrams = cache(self._words_by_letters)

    def is_word(self, tiles: str) -> bool:
        return attack.spells_word(self.rules, tiles, self.words)

    def word_from(self, hand: str, length: int) -> str:
        """A word of so many tiles from the start of the hand, or nothing."""
        known = self._anagrams(length)
        picks = combinations(sorted(hand[:TILES_SEARCHED]), length)
        return next((known[pick] for pick in picks if pick in known), "")

    def _words_by_letters(self, length: int) -> dict[tuple[str, ...], str]:
        words = sorted(word.upper() for word in self.words if len(word) == length)
        return {tuple(sorted(word)): word for word in words}

    def _best_order(self, tiles: str) -> str:
        """The tiles in an order that is no word, unless a house rule rewards words."""
        wanted = self.rules.multipliers.word > 1
        orders = map("".join, islice(permutations(tiles), ORDERS_TRIED))
        return next((order for order in orders if self.is_word(order) == wanted), tiles)

    def _factor(self, diagonal: bool, tools: int, is_word: bool) -> tuple[int, int, int]:
        """What a line's sum is multiplied and divided by, before GRIT, and the tools spent."""
        scored = attack.score(self.rules, "", 1, is_word=is_word, diagonal=diagonal, tools=tools)
        factor = prod((step.factor for step in scored.steps), start=Fraction(1))
        return factor.numerator, factor.denominator, scored.tools_spent

    def _starts(self) -> list[int]:
        """Each pigeon's square, or 0 if there is no room. The slowest start nearest the foes."""
        ground, seats = self.ground, range(len(self.allowances))
        marked = ground.bits(self.encounter.street.starts)
        taken = foes = ground.bits(foe.square for foe in self.encounter.foes)
        squares = {}
        for seat in sorted(seats, key=lambda seat: self.allowances[seat].move):
            free = marked & ~taken
            goal, choices = (foes, free) if free else (marked, ground.open & ~taken)
            squares[seat] = first(ground.nearest(goal, choices))
            taken |= squares[seat]
        return [squares[seat] for seat in seats]
