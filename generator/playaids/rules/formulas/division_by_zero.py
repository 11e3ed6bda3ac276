"""Finds a division by zero on any possible roll, without working out the whole odds."""

from functools import cache

from playaids.rules.formulas.counting import TooMuchWorkError
from playaids.rules.formulas.exact import Counter
from playaids.rules.formulas.expanding import expand
from playaids.rules.formulas.scope import NOTHING, Known, Scope
from playaids.rules.formulas.syntax import Formula, FormulaError
from playaids.rules.formulas.terms import DivisionByZeroError, Term, joined, number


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
