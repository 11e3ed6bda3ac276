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
    results: dict[Term, int] = {}

    def value(term: Term) -> int:
        if term not in results:
            if term.name and used is not None:
                used.add(term.name)
            results[term] = fresh(term)
        return results[term]

    def fresh(term: Term) -> int:
        if term.dice:
            faces = [dice(term.dice.sides) for _ in range(term.dice.number)]
            return sum(sorted(faces, reverse=term.dice.highest)[: term.dice.kept])
        if term.action == "number":
            return term.low
        if term.action == "if":
            condition, then, otherwise = term.parts
            return value(then if value(condition) else otherwise)
        *earlier, last = map(value, term.parts)
        if term.action == "last":
            return last
        if term.action == "//" and not last:
            raise DivisionByZeroError.at(term.spot)
        return OPERATIONS[term.action](earlier[0], last)

    whole = expand(formula, scope, known)
    return whole.result(value(whole))
