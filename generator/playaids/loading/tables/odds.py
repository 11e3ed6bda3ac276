"""Weights and rolls that a list gives somewhere other than in a roll at the start of a line."""

import re

from playaids.loading.tables.numbering import Line
from playaids.loading.tables.rolls import ROLL, follows_on, spans_of

CARET = re.compile(r"(.*\S) ?\^(\d{1,9}(?:\.\d{1,9})?)")
PERCENT = re.compile(r"(\d{1,3}(?:\.\d{1,9})?) ?%:? +(?:[-–—] )?(.+)")
ROLL_LAST = re.compile(rf"(.*?[^\d\s])[\s.,:]+\(?({ROLL})\)?")


def with_odds(lines: list[Line]) -> list[Line]:
    """Parts entries from their odds, as in "drover^3", "75% drover" and "drover (1-3)"."""
    if len(lines) < 2 or any(line.roll for line in lines):
        return lines
    shares = [found for line in lines if (found := PERCENT.fullmatch(line.text))]
    if len(shares) == len(lines) and abs(sum(float(each[1]) for each in shares) - 100) <= 1:
        return [x._replace(text=y[2], weight=y[1]) for x, y in zip(lines, shares, strict=True)]
    if all(line.text[-1] in "0123456789)+" and len(line.text) < 200 for line in lines):
        ends = [found for line in lines if (found := ROLL_LAST.fullmatch(line.text))]
        spans = [span for span in spans_of([each[2] for each in ends]) if span]
        is_run = len(spans) == len(lines) and spans[0].low == 1 and follows_on(spans)
        if is_run and any(span.high > span.low for span in spans):
            return [
                line._replace(text=end[1].rstrip(":,"), roll=end[2])
                for line, end in zip(lines, ends, strict=True)
            ]
    return [
        line._replace(text=found[1], weight=found[2])
        if (found := CARET.fullmatch(line.text))
        else line
        for line in lines
    ]
