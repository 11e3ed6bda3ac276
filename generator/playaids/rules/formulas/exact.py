"""The exact odds of a formula.

Independent parts are counted apart and then combined. Where two parts share a roll, that roll is
fixed at each of its outcomes in turn. So a field costs extra only where it is used twice.
"""

from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from playaids.rules.formulas import counting
from playaids.rules.formulas.counting import Budget, TooMuchWorkError, Ways
from playaids.rules.formulas.expanding import expand
from playaids.rules.formulas.syntax import (
    COMPARISONS,
    NOTHING,
    OPERATIONS,
    Dice,
    Formula,
    FormulaError,
    Known,
    Scope,
)
from playaids.rules.formulas.terms import (
    DivisionByZeroError,
    Term,
    joined,
    number,
    paired,
)
from playaids.rules.formulas.throws import Reading, ways_to_throw

MOST_FIXED = 40
MOST_REMEMBERED = 200_000
MOST_BITS = 12_000
"""Python will not print a whole number that is much longer."""
_STEPS_IN_A_VISIT = 12
_STEPS_IN_A_FRACTION = 10
_IN_ANY_ORDER = ("+", "min", "max")


def odds(formula: Formula, scope: Scope, known: Known = NOTHING) -> dict[int | bool, Fraction]:
    """Each possible outcome's chance, in rising order of outcome."""
    term = expand(formula, scope, known)
    refuse_shared_packs(term, formula)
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


class Counter:
    def __init__(self) -> None:
        self.budget = Budget()
        self.plans: dict[tuple[Term, ...], Plan] = {}
        self.remembered: dict[object, Ways] = {}
        self.size = 0

    def ways(self, term: Term, fixed: dict[Term, int]) -> Ways:
        self.budget.spend(_STEPS_IN_A_VISIT + len(fixed))
        if term in fixed:
            return counting.certain(fixed[term])
        if term.low == term.high and not term.is_risky:
            return counting.certain(term.low)
        if (situation := (term, *fixed)) not in self.plans:
            self.plans[situation] = plan(term, fixed.keys(), self.budget)
        inputs, shared, regrouped = self.plans[situation]
        key = (term, inputs, *map(fixed.__getitem__, inputs))
        if found := self.remembered.get(key):
            return found
        if shared is None:
            found = self.of_independent_parts(regrouped or term, fixed)
        elif len(fixed) < MOST_FIXED:
            cases = self.ways(shared, fixed)
            found = counting.mixed(
                cases, lambda case: self.ways(term, {**fixed, shared: case}), self.budget
            )
        else:
            raise TooMuchWorkError
        if found.bits > MOST_BITS:
            raise TooMuchWorkError
        if self.size > MOST_REMEMBERED:
            self.remembered, self.size = {}, 0
        self.remembered[key] = found
        self.size += len(found.counts) + 5
        return found

    def of_independent_parts(self, term: Term, fixed: dict[Term, int]) -> Ways:
        if dice := term.dice:
            if not term.parts:
                return self.of_dice(term, dice)
            numbers = self.ways(term.parts[0], fixed)
            steps = sum(counting.steps_of(dice.times(n)) for n in numbers.counts)
            if term.action == "dice" and steps > self.budget.left:
                raise TooMuchWorkError
            return counting.mixed(numbers, lambda n: self.of_dice(term, dice.times(n)), self.budget)
        if term.action == "last":
            for part in term.parts[:-1]:
                if part.is_risky:
                    self.ways(part, fixed)
            return self.ways(term.parts[-1], fixed)
        first = self.ways(term.parts[0], fixed)
        if pick := term.pick:
            self.budget.spend(len(first.counts) * pick.steps)
            return counting.mixed(first, lambda key: _weighted(pick.weights(key)), self.budget)
        if term.action == "if":
            truth = counting.combined(OPERATIONS["!="], first, counting.certain(0), self.budget)
            return counting.mixed(
                truth, lambda holds: self.ways(term.parts[1 if holds else 2], fixed), self.budget
            )
        second = self.ways(term.parts[1], fixed)
        if term.action == "read":
            self.budget.spend(len(second.counts) * sum(map(int.bit_length, first.counts)) // 3)
            return counting.combined(
                lambda throw, target: Reading(term.reading, target).of(throw),
                first,
                second,
                self.budget,
            )
        if term.action == "//" and 0 in second.counts:
            raise DivisionByZeroError.at(term.spot)
        if term.action in ("+", "-"):
            return counting.added(first, second, 1 if term.action == "+" else -1, self.budget)
        join = counting.compared if term.action in COMPARISONS else counting.combined
        return join(OPERATIONS[term.action], first, second, self.budget)

    def of_dice(self, term: Term, dice: Dice) -> Ways:
        if term.action == "throw":
            return ways_to_throw(dice, sorted(term.readings), self.budget)
        return counting.of_dice(dice, self.budget)


def refuse_shared_packs(term: Term, formula: Formula) -> None:
    """Two fields that take turns at one table are not independent, so they are not counted."""
    dealt: dict[str, str] = {}
    for pick in (each.pick for each in _reach([term], set(), Budget())):
        if pick and pick.pack and (other := dealt.setdefault(pick.pack, pick.field)) != pick.field:
            both = " and ".join(sorted((other, pick.field)))
            message = f"{both} take turns at the {pick.pack} table, so they have no joint odds"
            fix = "List the table twice, under two names, to roll on each afresh."
            raise FormulaError(message, fix, formula.text, 1)


def _weighted(weights: Mapping[int, int]) -> Ways:
    return Ways(dict(weights), sum(weights.values()))


def divides_by_zero(formula: Formula, scope: Scope, known: Known = NOTHING) -> FormulaError | None:
    """The error if a roll can divide by zero, if there is no telling, or if none can be made."""
    suspects: list[Term] = []

    @cache
    def pared(term: Term) -> Term:
        """Only the doubtful divisors, and the conditions that lead to them."""
        spot, zero = term.spot, number(0, term.spot)
        if not term.is_risky:
            return zero
        if term.action == "if" and any(branch.is_risky for branch in term.parts[1:]):
            return joined("if", spot, term.parts[0], *map(pared, term.parts[1:]))
        if term.action == "//" and term.parts[1].may_be_zero:
            suspects.append(term)
            return joined(
                "last", spot, pared(term.parts[0]), joined("//", spot, zero, term.parts[1])
            )
        return joined("last", spot, *map(pared, term.parts))

    try:
        Counter().ways(pared(expand(formula, scope, known)), {})
    except FormulaError as error:
        return error
    except TooMuchWorkError:
        message = "this may divide by zero, and has too many possible rolls to try them all"
        return DivisionByZeroError.at(suspects[0].spot, message)
    return None


class Plan(NamedTuple):
    inputs: tuple[Term, ...]
    """The fixed rolls on which the term depends."""
    shared: Term | None = None
    """The roll to fix next."""
    regrouped: Term | None = None
    """An equal term whose parts are independent."""


def plan(term: Term, fixed: Set[Term], budget: Budget) -> Plan:
    first, rest = _reach(term.parts[:1], fixed, budget), _reach(term.parts[1:], fixed, budget)
    inputs = tuple(each for each in fixed if each in first or each in rest)
    tangled = [each for each in first if each in rest and each not in fixed]
    if not tangled or term.action == "last":
        return Plan(inputs)
    if term.action in _IN_ANY_ORDER and len(groups := _groups(term, fixed, budget)) > 1:
        apart = [paired(term.action, term.spot, group) for group in groups]
        return Plan(inputs, regrouped=paired(term.action, term.spot, apart))
    # A roll can be fixed only once nothing that went into it is also used elsewhere.
    while tangled:
        shared = max(tangled, key=attrgetter("height"))
        elsewhere = _reach(term.parts, {*fixed, shared}, budget)
        within = _reach(shared.parts, fixed, budget)
        tangled = [each for each in within if each in elsewhere and each not in fixed]
    return Plan(inputs, shared)


def _groups(term: Term, fixed: Set[Term], budget: Budget) -> list[list[Term]]:
    """The members of a sum such as `a + b + mod(a) + mod(b)`, gathered by the rolls they share."""
    groups: list[tuple[list[Term], set[Term]]] = []
    waiting = list(term.parts)
    while waiting:
        member = waiting.pop()
        budget.spend(10 + 4 * len(groups))
        if (member.action, member.spot) == (term.action, term.spot) and member not in fixed:
            waiting += member.parts
            continue
        members, rolls = [member], _reach([member], fixed, budget).keys() - fixed
        for group in [group for group in groups if not rolls.isdisjoint(group[1])]:
            groups.remove(group)
            members += group[0]
            rolls |= group[1]
        groups.append((members, rolls))
    return [members for members, _ in groups]


def _reach(starts: Iterable[Term], fixed: Set[Term], budget: Budget) -> dict[Term, None]:
    """The random terms in these, not looking inside fixed ones, in a repeatable order."""
    found: dict[Term, None] = {}
    waiting = list(starts)
    while waiting:
        term = waiting.pop()
        if term.is_random and term not in found:
            found[term] = None
            if term not in fixed:
                waiting += term.parts
    budget.spend(4 * len(found))
    return found
