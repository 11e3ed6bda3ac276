"""Where things land, in millimetres. A named <field> stands in for any element."""

from pathlib import Path

import pytest
from pytest import approx

from playaids.loading import bundled
from playaids.press.compose import Press
from playaids.press.model.sheets import Printer
from playaids.press.template.search_path import Folders
from tests.support import PAPERS, write

FONT = '<font name="text" regular="SourceSansPro-Regular.ttf"/>'
LINE = 10 * 1.2 * 25.4 / 72


def pages(body):
    """The groups on each page. Each page is 100 by 100 inside its padding, and set in 10 pt."""
    width, height = PAPERS["a4"]
    page = f'<page size="10" pad="0 {width - 100} {height - 100} 0">{body}</page>'
    write("own/test.xml", f'<document title="Geometry">{FONT}{page}</document>')
    folders = Folders(
        [Path("own"), bundled.TEMPLATES],
        lambda path: path.read_text("utf-8"),
        lambda path, place, limit: path.read_bytes(),
    )
    section = Press(folders, bundled.FONTS, [], Printer("a4")).compose("test.xml", {})
    laid = [list(sheet.front.placements[0].group.walk()) for sheet in section.sheets]
    assert not [problem for page in laid for _, _, group in page for problem in group.problems]
    return laid


def blocks_on(page):
    return {mark.name: mark.bounds.moved(x, y) for x, y, group in page for mark in group.fields}


def blocks(body):
    (page,) = pages(body)
    return blocks_on(page)


def texts(body):
    (page,) = pages(body)
    return [
        mark._replace(bounds=mark.bounds.moved(x, y), baseline=mark.baseline + y)
        for x, y, group in page
        for mark in group.texts
    ]


def block(name, **attributes):
    written = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return f'<field name="{name}" {written}/>'


def edges(body, side):
    return [getattr(bounds, side) for bounds in blocks(body).values()]


def near(expected):
    return approx(expected, abs=0.01)


THREE = "".join(block(name, width=10, height=10) for name in "abc")
SHARES = {"start": 0, "center": 0.5, "end": 1}


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
@pytest.mark.parametrize("shape", ["<text {}>{}</text>", "<box {}><text>{}</text></box>"])
def test_align_moves_each_line_and_is_inherited(shape, align, share):
    short, long = texts(shape.format(f'align="{align}"', "Hen<br/>Henhouse"))
    assert short.bounds.right - short.bounds.left < long.bounds.right - long.bounds.left < 30
    for left, _, right, _ in (short.bounds, long.bounds):
        assert left + share * (right - left) == near(share * 100)


@pytest.mark.parametrize(
    ("justify", "starts"),
    [
        ("start", [0, 12, 24]),
        ("center", [33, 45, 57]),
        ("end", [66, 78, 90]),
        ("spread", [0, 45, 90]),
    ],
)
@pytest.mark.parametrize(("tag", "side"), [("box", "top"), ("row", "left")])
def test_justify_runs_along_a_box_or_row(tag, side, justify, starts):
    body = f'<{tag} height="100" gap="2" justify="{justify}">{THREE}</{tag}>'
    assert edges(body, side) == near(starts)


@pytest.mark.parametrize("justify", ["center", "end"])
def test_justify_runs_down_a_text(justify):
    (at_top,) = texts('<text height="40">Hen</text>')
    (moved,) = texts(f'<text height="40" justify="{justify}">Hen</text>')
    assert moved.baseline - at_top.baseline == near((40 - LINE) * SHARES[justify])


@pytest.mark.parametrize("place", SHARES)
@pytest.mark.parametrize(("tag", "side"), [("box", "left"), ("row", "top")])
def test_place_runs_across_a_box_or_row(tag, side, place):
    children = block("a", width=10, height=10) + block("b", width=40, height=40)
    body = f'<{tag} height="100" place="{place}">{children}</{tag}>'
    assert edges(body, side) == near([90 * SHARES[place], 60 * SHARES[place]])


def test_without_place_children_stretch():
    assert blocks(f"<box>{block('a', height=10)}</box>")["a"] == near((0, 0, 100, 10))
    assert blocks(f'<row height="40">{block("a", width=10)}</row>')["a"] == near((0, 0, 10, 40))


def test_place_lines_up_baselines():
    children = '<text size="30">Big</text><text>small</text><text pad="9 0 0 0">padded</text>'
    placed = [text.baseline for text in texts(f'<row place="baseline">{children}</row>')]
    unplaced = [text.baseline for text in texts(f"<row>{children}</row>")]
    assert len(set(unplaced)) == 3
    assert placed == near([max(unplaced)] * 3)


@pytest.mark.parametrize(
    ("tag", "size", "side", "second"),
    [("box", "height", "top", 37.5), ("row", "width", "left", 35)],
)
def test_grow_shares_the_spare_room(tag, size, side, second):
    """In a box, a share comes on top of the child's own height."""
    growing = [f'<box grow="{share}">{block(share, height=5)}</box>' for share in (1, 3)]
    children = f"{block('a', **{size: 20})}{''.join(growing)}{block('z', **{size: 20})}"
    body = f'<{tag} height="100">{children}</{tag}>'
    assert edges(body, side) == near([0, 20, second, 80])


@pytest.mark.parametrize(
    ("pad", "inside"),
    [("5", (5, 5, 95, 45)), ("5 8", (8, 5, 92, 45)), ("1 2 3 4", (4, 1, 98, 47))],
)
def test_pad_goes_clockwise_from_the_top(pad, inside):
    assert blocks(f'<box height="50" pad="{pad}">{block("a", grow=1)}</box>')["a"] == near(inside)


@pytest.mark.parametrize(("tag", "bounds"), [("box", (0, 26, 10, 36)), ("row", (26, 0, 36, 10))])
def test_gap_lies_only_between_children(tag, bounds):
    found = blocks(f'<{tag} gap="3">{THREE}</{tag}>{block("after", height=5)}')
    assert found["c"] == near(bounds)
    assert found["after"].top == near(bounds[3])


def test_a_stack_puts_children_at_x_and_y():
    body = f"<stack>{block('a', x=7, y=9, width=10, height=5)}{block('b', height=3)}</stack>"
    assert list(blocks(body).values()) == [near((7, 9, 17, 14)), near((0, 0, 100, 3))]


@pytest.mark.parametrize(
    ("room", "tops"), [(26, {"a": 0, "extra": 12, "b": 19}), (27, {"a": 0, "b": 12})]
)
def test_room_prints_a_child_in_its_place_only_if_so_much_is_spare(room, tops):
    children = block("a", height=10) + block("extra", height=5, room=room) + block("b", height=10)
    found = blocks(f'<box height="50" gap="2">{children}</box>')
    assert {name: bounds.top for name, bounds in found.items()} == near(tops)


def test_room_that_one_child_takes_is_not_spare_for_the_next():
    children = "".join(block(name, height=20, room=20) for name in "abc")
    assert list(blocks(f'<box height="50">{children}</box>')) == ["a", "b"]


def flowed(heights, kept="", columns=1):
    """The names in each column. Blocks cannot be split, so a flow moves them whole."""
    children = "".join(
        block(name, height=height, keep="yes" if name in kept else "no")
        for name, height in zip("abcdef", heights, strict=False)
    )
    found = {}
    for number, page in enumerate(pages(f'<flow columns="{columns}">{children}</flow>')):
        for name, bounds in blocks_on(page).items():
            found.setdefault((number, bounds.left), []).append(name)
    return ["".join(names) for names in found.values()]


@pytest.mark.parametrize("columns", [1, 2], ids=["pages", "columns"])
def test_keep_carries_a_heading_over_with_what_follows(columns):
    assert flowed([60, 10, 70], columns=columns) == ["ab", "c"]
    assert flowed([60, 10, 70], kept="b", columns=columns) == ["a", "bc"]


def test_keep_outweighs_balance():
    assert flowed([20, 20, 20], columns=3) == ["a", "b", "c"]
    assert flowed([20, 20, 20], kept="a", columns=3) == ["ab", "c"]


def test_a_flow_balances_its_columns_with_a_gutter_and_gaps():
    children = "".join(block(name, height=10) for name in "abcd")
    found = blocks(f'<flow columns="2" gutter="10" gap="2">{children}</flow>')
    assert found["b"] == near((0, 12, 45, 22))
    assert found["c"] == near((55, 0, 100, 10))
