"""One roll of a formula."""

from playaids.rules.chance import Roll
from playaids.rules.formulas.expanding import expand
from playaids.rules.formulas.scope import NOTHING, Known, Scope
from playaids.rules.formulas.syntax import Formula
from playaids.rules.formulas.terms import OPERATIONS, DivisionByZeroError, Term


def roll(
    formula: Formula,
    scope: Scope,
    dice: Roll,
    known: Known = NOTHING,
    used: set[str] | None = None,
) -> int | bool:
    """Adds to `used` the formulas and values that were evaluated.

    Dice fall from left to right, but a condition comes before its branch and arguments before
    their formula. What is not evaluated is not rolled. A field that is not `known` is rolled where
    it is first needed. Users' seeds and examples depend on this order.
    """
    whole = expand(formula, scope, known)
    return whole.result(_Throw(dice, set() if used is None else used).value(whole))


class _Throw:
    def __init__(self, dice: Roll, used: set[str]) -> None:
        self.dice, self.used = dice, used
        self.results: dict[Term, int] = {}

    def value(self, term: Term) -> int:
        if term not in self.results:
            if term.name:
                self.used.add(term.name)
            self.results[term] = self.fresh(term)
        return self.results[term]

    def fresh(self, term: Term) -> int:
        if term.dice:
            faces = [self.dice(term.dice.sides) for _ in range(term.dice.number)]
            return sum(sorted(faces, reverse=term.dice.highest)[: term.dice.kept])
        if term.action == "number":
            return term.low
        if term.action == "if":
            condition, then, otherwise = term.parts
            return self.value(then if self.value(condition) else otherwise)
        *earlier, last = map(self.value, term.parts)
        if term.action == "last":
            return last
        if term.action == "//" and not last:
            raise DivisionByZeroError.at(term.spot)
        return OPERATIONS[term.action](earlier[0], last)
