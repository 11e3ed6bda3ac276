"""A street as things to draw: whole for the GM's key, and in panels for the table."""

from collections.abc import Iterable
from itertools import groupby, pairwise, product
from math import ceil
from string import ascii_uppercase

from playaids.aids.catalog import Context
from playaids.rules.pigeons.board import Square
from playaids.rules.pigeons.street import Street


def square_name(column: int, row: int) -> str:
    return f"{ascii_uppercase[column]}{row + 1}"


def drawing(street: Street, columns: range | None = None, rows: range | None = None) -> Context:
    """That part of the street, measured in squares from its corner. It shows no foes."""
    xs, ys = columns or range(street.columns), rows or range(street.rows)

    def inside(squares: Iterable[Square]) -> list[Square]:
        return [(x - xs.start, y - ys.start) for x, y in sorted(squares) if x in xs and y in ys]

    def edge(one: Square, other: Square) -> str:
        return ("", "curb", "grid")[street.is_open(one) + street.is_open(other)]

    lines = []
    for y in range(ys.start, ys.stop + 1):
        for kind, x, length in _runs(edge((x, y - 1), (x, y)) for x in xs):
            lines.append((kind, x, y - ys.start, length, 0))
    for x in range(xs.start, xs.stop + 1):
        for kind, y, length in _runs(edge((x - 1, y), (x, y)) for y in ys):
            lines.append((kind, x - xs.start, y, 0, length))
    buildings = _buildings(street.walls)
    return {
        "columns": len(xs),
        "rows": len(ys),
        "lines": lines,
        "buildings": inside(buildings),
        "walls": inside(street.walls - buildings),
        "tools": inside(street.tools),
        "starts": inside(street.starts),
    }


def panels(street: Street, most_across: int, most_down: int) -> list[Context]:
    """The street on as few sheets as hold it, turned sideways if that saves one."""

    def sheets(each: Street) -> int:
        return ceil(each.columns / most_across) * ceil(each.rows / most_down)

    laid = min(street, _turned(street), key=sheets)
    across, down = spans(laid.columns, most_across), spans(laid.rows, most_down)

    def name(x: int, y: int) -> str:
        return square_name(x, y) if laid is street else square_name(y, street.rows - 1 - x)

    def names(columns: range, rows: range) -> list[tuple[int, int, str]]:
        squares = filter(laid.is_open, product(columns, rows))
        return [(x - columns.start, y - rows.start, name(x, y)) for x, y in squares]

    return [
        drawing(laid, columns, rows)
        | {"is_turned": laid is not street, "across": len(across), "names": names(columns, rows)}
        | {"cut_left": columns.start > 0, "cut_top": rows.start > 0}
        for rows, columns in product(down, across)
    ]


def spans(size: int, most: int) -> list[range]:
    """A length of squares, cut evenly into as few parts of at most `most` as will do."""
    parts = ceil(size / most)
    return [range(*ends) for ends in pairwise(ceil(size * n / parts) for n in range(parts + 1))]


def _runs(kinds: Iterable[str]) -> Iterable[tuple[str, int, int]]:
    start = 0
    for kind, run in groupby(kinds):
        length = len(list(run))
        if kind:
            yield kind, start, length
        start += length


def _buildings(walls: frozenset[Square]) -> set[Square]:
    """The walls that are at least two squares thick."""
    blocks = ({(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)} for x, y in walls)
    return {square for block in blocks if block <= walls for square in block}


def _turned(street: Street) -> Street:
    """A quarter turn clockwise."""

    def turn(squares: Iterable[Square]) -> tuple[Square, ...]:
        return tuple((street.rows - 1 - y, x) for x, y in squares)

    walls = frozenset(turn(street.walls))
    return Street(street.rows, street.columns, walls, turn(street.tools), turn(street.starts), {})
