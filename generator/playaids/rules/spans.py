"""The one parser of ranges, for a table's rolls and a game's cells alike."""

import re
from typing import NamedTuple

NUMBER = r"[+\-−–]?[0-9]{1,12}"
DASH = r"--(?=\d)|[-‐-―−~]|\.\.\.?|…"
_FACES = re.compile(r"[0-9]{1,3}(, ?[0-9]{1,3}){2,9}")


class Span(NamedTuple):
    low: int
    high: int
    text: str
    """As it was written."""
    opens: int = 0
    """1 if it has no top, as in 11+, and -1 if it has no bottom."""


class RangeParser:
    """Reads ranges that are written with signs, or with words that these patterns match."""

    def __init__(
        self, to: str, either: str = "/", or_more: str = r"\+", or_less: str = "-"
    ) -> None:
        to, more, less = rf"{DASH}|{to}", rf"\+|\s*{or_more}", rf"\s*{or_less}"
        self.pattern = rf"{NUMBER}(?:\s*(?:{to})\s*{NUMBER}|{more}|{less})?"
        """Matches a range within a line."""
        self._whole = re.compile(
            rf"(?i)['(\[]?({NUMBER})"
            rf"(?:\s*(?:({to})|,|/|{either})\s*({NUMBER})|\s*({more})|({less})|\.0+)?[.):\]]?"
        )

    def span_of(self, text: str) -> Span | None:
        """Reads a range such as 7, 01-90, 91-00, 2 bis 6, 4 or 5, 11+ or -4 to -2."""
        if _FACES.fullmatch(text := text.strip()):
            low, *rest = map(int, text.split(","))
            return Span(low, rest[-1], text) if rest == [*range(low + 1, rest[-1] + 1)] else None
        if not (found := self._whole.fullmatch(text)):
            return None
        low, high = (int(re.sub("[−–]", "-", x)) for x in (found[1], found[3] or found[1]))
        if low < 0 and found[2] == "--":
            high = -high
        if low > 0 and high == 0:
            high = 10 ** len(found[3])
        if high < low or (found[3] and not found[2] and high != low + 1):
            return None
        return Span(low, high, text.strip("'([.):]"), bool(found[4]) - bool(found[5]))
