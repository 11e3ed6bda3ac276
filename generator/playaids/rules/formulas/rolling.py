"""One roll of a formula."""

from functools import cache

from playaids.rules.chance import Roll
from playaids.rules.formulas.expanding import expand
from playaids.rules.formulas.pools import throw_of
from playaids.rules.formulas.syntax import NOTHING, OPERATIONS, Formula, Known, Scope
from playaids.rules.formulas.terms import DivisionByZeroError, Term
from playaids.rules.formulas.throws import Reading, Thrown, packed


def roll(
    formula: Formula,
    scope: Scope,
    dice: Roll,
    known: Known = NOTHING,
    used: set[str] | None = None,
) -> int | bool:
    """Rolls the formula once, and adds to `used` the formulas and values that were evaluated.

    Dice fall from left to right, but a condition comes before its branch and arguments before
    their formula. What is not evaluated is not rolled. A field that is not `known` is rolled where
    it is first needed. Users' seeds and examples depend on this order. A number of dice comes
    before those dice. The total of plain dice is a `Thrown`, which stays a pool when `known`.
    """
    evaluated = set() if used is None else used

    @cache  # A term is one roll, however many use it.
    def value(term: Term) -> int:
        if term.name:
            evaluated.add(term.name)
        if term.dice:
            pool = term.dice.times(value(term.parts[0])) if term.parts else term.dice
            faces = [dice(pool.sides) for _ in range(pool.number)]
            kept = sorted(faces, reverse=pool.highest)[: pool.kept]
            return packed(kept) if term.action == "throw" else sum(kept)
        if term.action == "number":
            return term.low
        if term.action == "if":
            condition, then, otherwise = term.parts
            return value(then if value(condition) else otherwise)
        *earlier, last = map(value, term.parts)
        if term.pick:
            only, *others = term.pick.weights(last)
            if others:
                fix = "Name its entry under given."
                raise term.spot.error(f"the row of {term.pick.field} is not given", fix)
            return only
        if term.action == "last":
            return last
        if term.action == "read":
            return Reading(term.reading, last).of(earlier[0])
        if term.action == "//" and not last:
            raise DivisionByZeroError.at(term.spot)
        return OPERATIONS[term.action](earlier[0], last)

    whole = expand(formula, scope, known)
    if throw := throw_of(whole):
        return Thrown.of(value(throw))
    return whole.result(value(whole))
