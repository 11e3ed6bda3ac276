"""Refuses a range such as 1-6 where a formula is read, as it would be taken for subtraction."""

import re

from playaids.common.phrases import quoted
from playaids.rules.formulas.parsing import DIGIT_DICE, MOST_SIDES
from playaids.rules.formulas.syntax import FormulaError
from playaids.rules.spans import RangeParser

_DASH = "[-‐-―−]"
_TWO_NUMBERS = re.compile(rf"\d+{_DASH}\d+")
_RANGES = RangeParser(to=r"(?<=\s)(?!and|or)[^\W\d]+(?=\s)")
"""Between two numbers, a word of any language that is no operator makes a range."""
_WITHIN = re.compile(
    # Neither number may belong to dice, a name or a product: 2d6-8, level*2-3, 10-20*level.
    rf"(?:^|[(,+])\s*(?P<range>(\d{{1,12}}){_DASH}(\d{{1,12}}))(?![\w%]|\s*(?:\*|//)\s*[^\d\s])"
)
_IN_A_DICE_BAG = (4, 6, 8, 10, 12, 20)


class RangeError(FormulaError):
    """A range where dice are needed."""


def refuse_range(text: str) -> None:
    """Raises if the text is a range or holds one."""
    typed, column = text.strip(), None
    if (span := _RANGES.span_of(typed)) and span.high > span.low and not re.search("[,/]", typed):
        low, high = span.low, span.high
    elif _TWO_NUMBERS.fullmatch(typed):
        low, high = sorted(map(int, re.split(_DASH, typed)))
    elif found := next((x for x in _WITHIN.finditer(text) if int(x[2]) < int(x[3])), None):
        typed, low, high, column = found[1], int(found[2]), int(found[3]), found.start(1) + 1
    else:
        return
    message = f"{quoted(typed)} is a range, and a formula needs dice"
    raise RangeError(message, f"Write {_dice_for(low, high)}.", text, column)


def _dice_for(low: int, high: int) -> str:
    """The dice that a book means by this range."""
    sides = high - low + 1
    if sides == 1:
        return str(low)
    if DIGIT_DICE.fullmatch(str(high)) and str(low) == "1" * len(str(high)):
        return f"d{high}"
    if sides > MOST_SIDES:
        return "dice that give it, such as 1000 * d6"
    even = f"d{'0' if DIGIT_DICE.fullmatch(str(sides)) else ''}{sides}"
    even += "" if low == 1 else f" {'+' if low > 1 else '-'} {abs(low - 1)}"
    if low > 1 and not high % low and high // low in _IN_A_DICE_BAG:
        usual = f"{low}d{high // low}" if low % 10 else f"{low} * d{high // low}"
        return f"{usual}, or {even} for every number alike"
    return even
