"""Streets as things to draw, whole or in panels that fit the paper: a fight's, and the board."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby, pairwise, product
from math import ceil
from string import ascii_uppercase

from playaids.aids.catalog import Context
from playaids.loading.pigeons.game import Pigeons
from playaids.rules.pigeons.board import Square, Street

FITS_ANY_PAPER = 8
SMALL_BOARD = 12
LITTER = ("tracks", "crack", "crumbs", "puddle")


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
    pictured = {square for prop in street.props for square in prop.squares}
    buildings = _buildings(street.walls - pictured)
    return {
        "columns": len(xs),
        "rows": len(ys),
        "lines": lines,
        "buildings": inside(buildings),
        "walls": inside(street.walls - buildings),
        "tools": inside(street.tools),
        "starts": inside(street.starts),
        "pictured": inside(pictured),
        "scenery": [
            {"name": prop.name, "picture": prop.picture, "is_wall": prop.squares <= street.walls}
            | dict(zip(("x", "y", "across", "down"), block, strict=True))
            for prop in street.props
            for block in _blocks(inside(prop.squares))
        ],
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


def _blocks(squares: Iterable[Square]) -> Iterable[tuple[int, int, int, int]]:
    """The squares as rectangles: each one's corner, width and height."""
    left = set(squares)
    while left:
        (x, y), across, down = min(left), 1, 1
        while (x + across, y) in left:
            across += 1
        while left.issuperset(product(range(x, x + across), [y + down])):
            down += 1
        left -= set(product(range(x, x + across), range(y, y + down)))
        yield x, y, across, down


def _buildings(walls: frozenset[Square]) -> set[Square]:
    """The walls that are at least two squares thick."""
    blocks = ({(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)} for x, y in walls)
    return {square for block in blocks if block <= walls for square in block}


def _turned(street: Street) -> Street:
    """A quarter turn clockwise."""

    def turn(squares: Iterable[Square]) -> tuple[Square, ...]:
        return tuple((street.rows - 1 - y, x) for x, y in squares)

    walls = frozenset(turn(street.walls))
    props = tuple(each._replace(squares=frozenset(turn(each.squares))) for each in street.props)
    tools, starts = turn(street.tools), turn(street.starts)
    return Street(street.rows, street.columns, walls, tools, starts, {}, props=props)


def board(game: Pigeons) -> Context:
    """The board's variables. `panels` and `across` serve a template that measures no paper."""
    size = game.rules.board.size
    return board_in(size, FITS_ANY_PAPER, FITS_ANY_PAPER) | {"board_in": partial(board_in, size)}


def board_in(size: int, most_across: int, most_down: int) -> Context:
    """The board on sheets that hold at most so many squares each way."""
    columns, rows = spans(size, most_across), spans(size, most_down)
    across, sidewalk = len(columns), size - (3 if size < SMALL_BOARD else 5)
    marks = _street_corner(size, sidewalk)
    panels = [
        {
            "number": number,
            "columns": [ascii_uppercase[x] for x in xs],
            "rows": [y + 1 for y in ys],
            "xs": list(xs),
            "ys": list(ys),
            "left": number - 1 if xs.start else None,
            "right": number + 1 if xs.stop < size else None,
            "above": number - across if ys.start else None,
            "below": number + across if ys.stop < size else None,
            "marks": [
                (x - xs.start, y - ys.start, mark)
                for (x, y), mark in marks.items()
                if x in xs and y in ys
            ],
        }
        for number, (ys, xs) in enumerate(product(rows, columns), 1)
    ]
    return {"panels": panels, "across": across, "sidewalk": sidewalk}


def _street_corner(size: int, sidewalk: int) -> dict[tuple[int, int], str]:
    """The mark on each square: a sidewalk at the top left, and a road along each of its curbs."""
    curb, middle = sidewalk - 1, (sidewalk + size) // 2
    crossing = curb - 1
    scattered = [(x, y) for x, y in product(range(curb), repeat=2) if (3 * x + 5 * y) % 13 == 8]
    marks = {at: LITTER[index % len(LITTER)] for index, at in enumerate(scattered)}
    for along in range(curb):
        marks[along, curb], marks[curb, along] = "curb-across", "curb-down"
    for along in range(crossing):
        marks[along, middle], marks[middle, along] = "lane-across", "lane-down"
    for over in range(sidewalk, size):
        marks[crossing, over], marks[over, crossing] = "crosswalk-across", "crosswalk-down"
    return marks | {
        (curb, curb): "curb-corner",
        (crossing, crossing): "hydrant",
        (middle, middle): "manhole",
        (1, sidewalk): "puddle",
        (size - 1, 1): "crack",
    }
