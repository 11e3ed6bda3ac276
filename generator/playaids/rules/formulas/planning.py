"""Finds the rolls that a term's parts share, and how to make the parts independent."""

from collections.abc import Iterable, Set
from operator import attrgetter
from typing import NamedTuple

from playaids.rules.formulas.counting import Budget
from playaids.rules.formulas.signs import paired
from playaids.rules.formulas.terms import Term

_IN_ANY_ORDER = ("+", "min", "max")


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
