"""Parts a value from what the GM says about it, as in "3 (5 when wet)" or "2 Goblins - asleep"."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from playaids.loading.adventure.markdown.words import pattern

BRACKETS = re.compile(r" ?\(([^()]*)\)")
MOST_TRIES = 12


class Reading(NamedTuple):
    value: str
    remark: str


def readings(text: str) -> Iterator[Reading]:
    """Yields the text whole, then with more and more of it taken for a remark.

    What goes on with the sum, as "(+1 per player)" and "(x2)" do, is never a remark.
    """
    opener, goes_on, share = _patterns()
    yield Reading(text, "")
    said: list[str] = []
    for found in [*BRACKETS.finditer(text)][::-1][:MOST_TRIES]:
        if not goes_on.match(found[1]):
            text = text[: found.start()] + text[found.end() :]
            said.insert(0, found[1])
            yield Reading(text.strip(), "; ".join(said))
    for found in [*opener.finditer(text)][:MOST_TRIES][::-1]:
        value, tail = text[: found.start()], text[found.end() :]
        if not (goes_on.match(tail) or share.search(tail) or value.count("(") > value.count(")")):
            yield Reading(value.strip(), "; ".join([*said, tail]))


def without_unit(text: str) -> str:
    """Returns "3 rounds" as "3". A unit that would change the number, such as feet, is left."""
    return re.sub(rf"(?i)(?<=\d) ?{pattern('unit')}\b", "", text)


@cache
def _patterns() -> list[re.Pattern[str]]:
    share = rf"\b{pattern('per')} (?:\d+ )?{pattern('player')}\b"
    opener = rf"(?: --? | ?[–—] ?|[,;.] (?![^:]*:))(?=[^\W\d])| (?={pattern('remark')} )"
    return [re.compile(x, re.I) for x in (opener, rf"[+×/]|-\d|x ?\d|{share}", share)]
