"""The terms that read a pool's dice one by one: highest(p), lowest(p) and count(p >= 5)."""

from dataclasses import replace

from playaids.rules.formulas.syntax import COMPARISONS
from playaids.rules.formulas.terms import Spot, Term, joined, number
from playaids.rules.formulas.throws import BASE, Reading

READERS = {
    "highest": "Write it as highest(3d6). For the higher of two numbers, write max(a, b).",
    "lowest": "Write it as lowest(3d6). For the lower of two numbers, write min(a, b).",
    "count": "Write it as count(5d6, 6) or count(5d6 >= 5), with the dice first.",
}
"""How to write each. A game may have these names for things of its own."""


def throw_of(term: Term) -> Term | None:
    """The term for the dice that this one adds up. None if it is not always plain dice.

    Dice that nothing reads stay a bare total, whose odds are far quicker to count. The first
    call turns them, in place, into a reading of the throw, so that all their users share it.
    """
    if term.throw or not term.is_pool:
        return term.throw
    if term.dice:
        term.throw = replace(term, action="throw", low=0, high=BASE**term.dice.kept)
        term.action, term.dice, term.reading = "read", None, "total"
        term.parts = (term.throw, number(0, term.spot))
    else:
        start = 1 if term.action == "if" else len(term.parts) - 1
        throws = [throw for part in term.parts[start:] if (throw := throw_of(part))]
        term.throw = joined(term.action, term.spot, *term.parts[:start], *throws, name=term.name)
    return term.throw


def read(kind: str, spot: Spot, pool: Term, target: Term) -> Term | None:
    """A reading of the pool, or None if it is no pool. Only a count has a use for `target`."""
    if (throw := throw_of(pool)) is None:
        return None
    both = joined("last", spot, throw, target)
    high = max(_most(kind, source) for source in _needed(throw, into_conditions=False))
    return replace(
        both, action="read", reading=kind, low=0, high=high, is_chance=False, is_pool=False
    )


def _most(kind: str, source: Term) -> int:
    """The most that a reading can take from a throw. What only passes a throw on adds nothing."""
    if source.dice:
        return source.dice.kept if kind in COMPARISONS else source.dice.sides
    every_die = Reading(">" if kind in COMPARISONS else "highest")
    return every_die.of(source.low) if source.action == "number" else 0


def note_readings(whole: Term) -> None:
    """Tells each throw what is read from it, as its odds need tell nothing else apart."""
    for term in _needed(whole, into_conditions=True):
        if term.action == "read":
            throw, target = term.parts
            for source in _needed(throw, into_conditions=False):
                if source.dice:
                    low, high = (
                        max(0, min(end, source.dice.sides + 1)) for end in (target.low, target.high)
                    )
                    targets = range(low, high + 1) if term.reading in COMPARISONS else [0]
                    source.readings |= {Reading(term.reading, each) for each in targets}


def _needed(start: Term, into_conditions: bool) -> set[Term]:
    """The terms on which its value depends, or else just those whose value it may take."""
    found, waiting = set[Term](), [start]
    while waiting:
        if (term := waiting.pop()) in found:
            continue
        found.add(term)
        if term.action == "last":
            waiting += [part for part in term.parts[:-1] if part.is_risky and into_conditions]
            waiting.append(term.parts[-1])
        elif into_conditions:
            waiting += term.parts
        elif term.action == "if":
            waiting += term.parts[1:]
    return found
