"""Reads the values of flags, as forgivingly as those in a file."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from playaids.loading import limits
from playaids.loading.decoding import scalars
from playaids.rules.values import Between

T = TypeVar("T")


class UsageError(Exception):
    """A wrong argument that only the rules can tell from a right one."""


def reading(read: Callable[[str], T]) -> Callable[[str], T]:
    def checked(typed: str) -> T:
        try:
            # Outside a UTF-8 locale, accents arrive as undecoded bytes.
            return read(typed.encode("utf-8", "surrogateescape").decode("utf-8", "replace"))
        except scalars.Misread as misread:
            raise ArgumentTypeError(f"{misread.message}. {misread.fix}") from None

    return checked


def whole(low: int, high: int) -> Callable[[str], int]:
    return reading(partial(scalars.whole, allowed=Between(low, high)))


def choice(*choices: str) -> Callable[[str], str]:
    return reading(partial(scalars.choice, choices=choices))


def within(name: str, typed: str | int, allowed: tuple[int, int]) -> int:
    try:
        return scalars.whole(str(typed), Between(*allowed))
    except scalars.Misread as misread:
        raise UsageError(f"{name} {misread.message}. {misread.fix}") from None


@reading
def bleed(typed: str) -> float:
    return float(scalars.fraction(typed, limits.BLEED_MM))


@reading
def offset(typed: str) -> tuple[float, float]:
    parts = typed.strip("[]() ").split(",")
    if len(parts) != 2:
        raise scalars.Misread("needs two numbers", "Give millimetres right and down, as in 0.5,-1.")
    right, down = (scalars.fraction(p, limits.OFFSET_MM) for p in parts)
    return float(right), float(down)


@reading
def cards(typed: str) -> tuple[int, ...]:
    """As in 2,5,9-11."""
    numbers: dict[int, None] = {}
    for part in re.split(r"[,;\s]+", re.sub(r"\s*[-–]\s*", "-", typed).strip(" ,;")):
        ends = [scalars.whole(end, Between(1, limits.FIRST_CARD)) for end in part.split("-", 1)]
        if ends[0] > ends[-1]:
            raise scalars.Misread(f"cannot be {part}", "Put the lower number first.")
        numbers |= dict.fromkeys(range(ends[0], ends[-1] + 1)[: limits.DECK + 1])
        if len(numbers) > limits.DECK:
            raise scalars.Misread(f"is over the limit of {limits.DECK:,} cards", "Name fewer.")
    return tuple(numbers)


card_size = reading(scalars.card_size)
text = reading(scalars.text)
seed = reading(scalars.seed)
