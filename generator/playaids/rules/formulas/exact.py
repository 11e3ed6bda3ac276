"""The exact odds of a formula.

Independent parts are counted apart and then combined. Where two parts share a roll, that roll is
fixed at each of its outcomes in turn. So a field costs extra only where it is used twice.
"""

from fractions import Fraction

from playaids.rules.formulas import counting
from playaids.rules.formulas.counting import Budget, TooMuchWorkError, Ways
from playaids.rules.formulas.expanding import expand
from playaids.rules.formulas.planning import Plan, plan
from playaids.rules.formulas.scope import NOTHING, Known, Scope
from playaids.rules.formulas.syntax import COMPARISONS, Formula, FormulaError
from playaids.rules.formulas.terms import OPERATIONS, DivisionByZeroError, Term

MOST_FIXED = 40
MOST_REMEMBERED = 200_000
MOST_BITS = 12_000
"""Python will not print a whole number that is much longer."""
_STEPS_IN_A_VISIT = 12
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
        if term.action in ("+", "-"):
            return counting.added(first, second, 1 if term.action == "+" else -1, self.budget)
        join = counting.compared if term.action in COMPARISONS else counting.combined
        return join(OPERATIONS[term.action], first, second, self.budget)
