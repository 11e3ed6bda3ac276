"""What each sign and built-in function means, in terms of a few operations."""

from collections.abc import Sequence
from dataclasses import replace

from playaids.rules.formulas.syntax import COMPARISONS
from playaids.rules.formulas.terms import Spot, Term, joined, number


def prefixed(sign: str, spot: Spot, part: Term) -> Term:
    return joined("==" if sign == "not" else sign, spot, number(0, spot), part)


def function(name: str, spot: Spot, parts: Sequence[Term]) -> Term:
    if name == "abs":
        either = joined("max", spot, parts[0], prefixed("-", spot, parts[0]))
        return replace(either, low=max(0, either.low))
    return paired(name, spot, parts)


def chained(signs: Sequence[tuple[str, Spot]], parts: Sequence[Term]) -> Term:
    """Joins parts by the signs between them, which all bind alike."""
    first, spot = signs[0]
    steps = list(zip(signs, parts[1:], strict=True))
    if first in ("and", "or"):
        return paired(first, spot, [_truth(part) for part in parts])
    if first in COMPARISONS:
        pairs = zip(parts, steps, strict=False)
        return paired("and", spot, [joined(*sign, left, right) for left, (sign, right) in pairs])
    if first in ("+", "-"):
        added = [part if sign == "+" else prefixed(sign, at, part) for (sign, at), part in steps]
        return paired("+", spot, [parts[0], *added])
    product = parts[0]
    for sign, part in steps:
        product = joined(*sign, product, part)
    return product


def _truth(part: Term) -> Term:
    return part if part.is_chance else joined("!=", part.spot, part, number(0, part.spot))


def paired(action: str, spot: Spot, parts: Sequence[Term]) -> Term:
    """Joins by halves, which keeps a long sum shallow and its dice in order."""
    if len(parts) == 1:
        return parts[0]
    half = (len(parts) + 1) // 2
    left, right = paired(action, spot, parts[:half]), paired(action, spot, parts[half:])
    if action == "and":
        return joined("if", spot, left, right, number(False, spot))
    if action == "or":
        return joined("if", spot, left, number(True, spot), right)
    return joined(action, spot, left, right)
