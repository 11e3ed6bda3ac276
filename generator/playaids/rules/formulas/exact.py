"""The exact odds of a formula.

Independent parts are counted apart and then combined. Where two parts share a roll, that roll is
fixed at each of its outcomes in turn. So a field costs extra only where it is used twice.
"""

from collections.abc import Iterable, Set
from fractions import Fraction
from operator import attrgetter
from typing import NamedTuple

from playaids.rules.formulas import counting
from playaids.rules.formulas.counting import Budget, TooMuchWorkError, Ways
from playaids.rules.formulas.expanding import expand
from playaids.rules.formulas.scope import NOTHING, Known, Scope
from playaids.rules.formulas.syntax import Formula, FormulaError
from playaids.rules.formulas.terms import OPERATIONS, DivisionByZeroError, Term

MOST_FIXED = 40
MOST_REMEMBERED = 200_000
_STEPS_IN_A_VISIT = 40
_STEPS_IN_A_FRACTION = 10


def odds(formula: Formula, scope: Scope, known: Known = NOTHING) -> dict[int | bool, Fraction]:
    """Each possible outcome's chance, in rising order of outcome."""
    term = expand(formula, scope, known)
    counter = Counter()
    try:
        ways = counter.ways(term, {})
        counter.budget.spend(_STEPS_IN_A_FRACTION * len(ways.counts), ways.bits, ways.bits // 2)
    except TooMuchWorkError:
        message = "the exact odds of this would take too long to work out"
        fix = "Use fewer or smaller dice, or fewer rolls that are each used twice."
        raise FormulaError(message, fix, formula.text, 1) from None
    counts = sorted(ways.counts.items())
    return {term.result(outcome): Fraction(count, ways.total) for outcome, count in counts}


class _Plan(NamedTuple):
    inputs: tuple[Term, ...]
    """The fixed rolls on which a term depends."""
    shared: Term | None
    """The roll to fix next, until its parts are independent."""


class Counter:
    def __init__(self) -> None:
        self.budget = Budget()
        self.plans: dict[tuple[Term, ...], _Plan] = {}
        self.remembered: dict[object, Ways] = {}
        self.size = 0

    def ways(self, term: Term, fixed: dict[Term, int]) -> Ways:
        self.budget.spend(_STEPS_IN_A_VISIT + len(fixed))
        if term in fixed:
            return counting.certain(fixed[term])
        if term.low == term.high and not term.is_risky:
            return counting.certain(term.low)
        if (situation := (term, *fixed)) not in self.plans:
            self.plans[situation] = self.plan(term, fixed.keys())
        inputs, shared = self.plans[situation]
        key = (term, inputs, *map(fixed.__getitem__, inputs))
        if found := self.remembered.get(key):
            return found
        if shared is None:
            found = self.of_independent_parts(term, fixed)
        elif len(fixed) < MOST_FIXED:
            cases = self.ways(shared, fixed)
            found = counting.mixed(
                cases, lambda case: self.ways(term, {**fixed, shared: case}), self.budget
            )
        else:
            raise TooMuchWorkError
        if self.size > MOST_REMEMBERED:
            self.remembered, self.size = {}, 0
        self.remembered[key] = found
        self.size += len(found.counts) + 5
        return found

    def of_independent_parts(self, term: Term, fixed: dict[Term, int]) -> Ways:
        if term.dice:
            return counting.of_dice(term.dice, self.budget)
        if term.action == "last":
            for part in term.parts[:-1]:
                if part.is_risky:
                    self.ways(part, fixed)
            return self.ways(term.parts[-1], fixed)
        first = self.ways(term.parts[0], fixed)
        if term.action == "if":
            truth = counting.combined(OPERATIONS["!="], first, counting.certain(0), self.budget)
            return counting.mixed(
                truth, lambda holds: self.ways(term.parts[1 if holds else 2], fixed), self.budget
            )
        second = self.ways(term.parts[1], fixed)
        if term.action == "//" and 0 in second.counts:
            raise DivisionByZeroError.at(term.spot)
        return counting.combined(OPERATIONS[term.action], first, second, self.budget)

    def plan(self, term: Term, fixed: Set[Term]) -> _Plan:
        first, rest = self.reach(term.parts[:1], fixed), self.reach(term.parts[1:], fixed)
        inputs = tuple(each for each in fixed if each in first or each in rest)
        tangled = [each for each in first if each in rest and each not in fixed]
        shared = None
        # A roll can be fixed only once nothing that went into it is also used elsewhere.
        while tangled and term.action != "last":
            shared = max(tangled, key=attrgetter("height"))
            elsewhere = self.reach(term.parts, {*fixed, shared})
            within = self.reach(shared.parts, fixed)
            tangled = [each for each in within if each in elsewhere and each not in fixed]
        return _Plan(inputs, shared)

    def reach(self, starts: Iterable[Term], fixed: Set[Term]) -> dict[Term, None]:
        """The random terms in these, not looking inside fixed ones, in a repeatable order."""
        found: dict[Term, None] = {}
        waiting = list(starts)
        while waiting:
            term = waiting.pop()
            if term.is_random and term not in found:
                found[term] = None
                if term not in fixed:
                    waiting += term.parts
        self.budget.spend(4 * len(found))
        return found
