"""A field's row and its cells as terms, so that they are rolled and counted as dice are."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import prod

from playaids.rules.formulas.rows import SWITCHES, choices, plain
from playaids.rules.formulas.syntax import NO_ROW, Draw
from playaids.rules.formulas.terms import Pick, Spot, Term, absent, joined, number, paired

Key = tuple[Term, Sequence[str] | None]
"""A number, or a position among these texts."""


def row_term(draw: Draw, keys: Sequence[Key], spot: Spot) -> Term:
    """The position of the row that is dealt. Its keys are packed into one number, as digits."""
    sizes = [term.high - term.low + 1 for term, _ in keys]
    units = [prod(sizes[:at]) for at in range(len(keys))]
    digits = [
        joined("*", spot, joined("-", spot, term, number(term.low, spot)), number(unit, spot))
        for (term, _), unit in zip(keys, units, strict=True)
    ]

    def weights(packed: int) -> Mapping[int, int]:
        values: list[int | str] = []
        for (term, texts), unit, size in zip(keys, units, sizes, strict=True):
            value = packed // unit % size + term.low
            values.append(value if texts is None else texts[value])
        return {row: draw.rows[row].weight for row in choices(draw, values)[0]} or {NO_ROW: 1}

    key = paired("+", spot, digits or [number(0, spot)])
    pick = Pick(weights, len(draw.rows) * (1 + len(draw.where)), draw.name, draw.pack)
    return _picked(pick, key, NO_ROW, len(draw.rows))


def text_key(draw: Draw, key: str, row: Term) -> Key:
    """A row's text in that column. Rows that agree there are one case."""
    by_row = {at: draw.text(at, key) for at in _reach(draw, row)}
    places = {text: at for at, text in enumerate(dict.fromkeys(by_row.values()))}
    return _mapped(row, {at: places[text] for at, text in by_row.items()}), list(places)


def cell_term(draw: Draw, key: str, row: Term, expand: Callable[[str], Term]) -> Term:
    """A row's cell as a value. It is 0, or false, where no row was dealt."""
    by_row = {at: draw.text(at, key) for at in _reach(draw, row) if at != NO_ROW}
    cells = {text: expand(text) for text in dict.fromkeys(by_row.values())}
    switches = (plain(each.cells.get(key, "")) in SWITCHES for each in draw.rows)
    is_chance = all(cell.is_chance for cell in cells.values()) if cells else all(switches)
    zero = absent(is_chance, row.spot)
    if all(cell.action == "number" and not cell.is_pool for cell in cells.values()):
        values = {NO_ROW: 0} | {at: cells[text].low for at, text in by_row.items()}
        return replace(_mapped(row, values), is_chance=is_chance)
    places = {text: at for at, text in enumerate(cells, 1)}
    case = _mapped(row, {NO_ROW: 0} | {at: places[text] for at, text in by_row.items()})
    return _one_of([zero, *cells.values()], case, 0)


def _reach(draw: Draw, row: Term) -> range:
    return range(row.low, min(row.high + 1, len(draw.rows)))


def _mapped(term: Term, values: Mapping[int, int]) -> Term:
    if term.action == "number":
        return number(values[term.low], term.spot)
    pick = Pick(lambda value: {values[value]: 1})
    return _picked(pick, term, min(values.values()), max(values.values()))


def _picked(pick: Pick, key: Term, low: int, high: int) -> Term:
    term = Term("pick", key.spot, low, high, (key,), height=key.height + 1, pick=pick)
    return replace(term, is_random=True, is_risky=key.is_risky)


def _one_of(terms: Sequence[Term], case: Term, first: int) -> Term:
    """The term at that position, found by halves."""
    if len(terms) == 1:
        return terms[0]
    half = len(terms) // 2
    is_early = joined("<", case.spot, case, number(first + half, case.spot))
    early, late = _one_of(terms[:half], case, first), _one_of(terms[half:], case, first + half)
    return joined("if", case.spot, is_early, early, late)
