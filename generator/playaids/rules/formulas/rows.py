"""The rows that a field is dealt from, and how earlier fields narrow them down."""

import re
from collections.abc import Sequence
from contextlib import suppress

from playaids.common.phrases import did_you_mean, quoted
from playaids.rules.formulas.parsing import parse
from playaids.rules.formulas.ranges import refuse_range
from playaids.rules.formulas.syntax import Draw, Formula, FormulaError, Row, Span

SWITCHES = {"yes": True, "true": True, "no": False, "false": False}


def fault_in(draw: Draw, key: str) -> tuple[str, str] | None:
    """Why that column cannot be read, and the fix."""
    if draw.count:
        return (
            f"{draw.name} is a list, so it has no one {key}",
            "Deal each in a field of its own.",
        )
    for table, rows in draw.tables.items():
        if not any(key in draw.rows[row].cells for row in rows):
            keys = dict.fromkeys(each for row in rows for each in draw.rows[row].cells)
            fix = f"Its columns are {', '.join(keys)}." if keys else "Give it headed columns."
            return f"the {table} table has no column {quoted(key)}", did_you_mean(key, keys) + fix
    return None


def choices(draw: Draw, values: Sequence[int | str]) -> tuple[Sequence[int], int]:
    """The rows that fit these values of the `keys`, and how many entries to deal.

    There are none only where the cell that should name a table is blank.
    """
    given = iter(values)
    table = draw.table_by_cell.get(str(next(given))) if draw.source else next(iter(draw.tables))
    if table is None:
        return (), 0
    rows: Sequence[int] = draw.tables[table]
    cases = []
    for key, wanted, accepted in draw.where:
        value = wanted if isinstance(wanted, str) else next(given)
        cases.append(f"{key} is {quoted(value) if isinstance(value, str) else value}")
        value = plain(value) if isinstance(value, str) else value
        rows = [row for row in rows if _accepts(accepted[row], value)]
    count = max(0, int(next(given))) if draw.count else 1
    where = f" where {' and '.join(cases)}" if cases else ""
    if count and not rows:
        message = f"{draw.name} finds no row of the {table} table{where}"
        fix = "Add that row, or widen a range such as 1-3 to cover it."
        raise LookupFailedError(message, fix, draw.name)
    if count > 1 and count > (size := len({draw.rows[row].entry for row in rows})):
        message = f"{draw.name} needs {count} entries, and the {table} table has {size}{where}"
        raise LookupFailedError(message, "Add entries, or lower the count.", draw.name)
    return rows, count


def formulas_under(key: str, rows: Sequence[Row]) -> list[Formula]:
    """The cells of that column that can be read as formulas."""
    found = []
    for cell in dict.fromkeys(row.cells.get(key, "") for row in rows):
        with suppress(FormulaError):
            found.append(cell_formula(cell))
    return found


class LookupFailedError(FormulaError):
    """A roll for which a table has too few rows. Its `formula` is the field's name."""


def row_key(name: str) -> str:
    """Where a field's row stands among the known values. No formula can spell it."""
    return f"{name}."


def cell_formula(cell: str) -> Formula:
    """A cell as a formula. A sheet may have a typeset minus, or yes and no."""
    if plain(cell) in SWITCHES:
        return Formula(cell, parse("1 == 1" if SWITCHES[plain(cell)] else "1 == 0").root)
    refuse_range(cell)
    return Formula(cell, parse(re.sub("−|^–", "-", cell)).root)


def typed_formula(text: str) -> Formula:
    """A formula that a user typed, who never means subtraction by 1-6."""
    refuse_range(text)
    return parse(text)


def plain(text: str) -> str:
    """A text as it is compared."""
    return " ".join(text.casefold().split())


def _accepts(accepted: Sequence[Span] | frozenset[str], value: int | str) -> bool:
    if isinstance(accepted, frozenset) or isinstance(value, str):
        return value in accepted
    return any(low <= value <= high for low, high in accepted)
