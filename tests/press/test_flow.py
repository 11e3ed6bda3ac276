"""How a flow splits over columns and pages, measured on what the press lays out."""

import random
import re
from itertools import groupby

import pytest

from tests.press.laid_out import FILE, MIDDLE, flow, lines, marks, numbered


def columns(sheets):
    by_column = groupby(marks(sheets), lambda each: (each[0], each[1].bounds.left > MIDDLE))
    return [lines(texts) for _, texts in by_column]


def long_notes(seed):
    chance, numbers = random.Random(seed), iter(range(10**6))

    def words(low, high):
        return " ".join(f"w{next(numbers)}" for _ in range(chance.randint(low, high)))

    def section():
        return (
            f"## H {words(1, 3)}\n\n### H {words(1, 3)}\n\n{words(20, 150)} **{words(5, 30)}**\n\n"
            f"- {words(3, 60)}\n  1. {words(3, 40)}\n\n> {words(5, 60)}\n\n"
        )

    notes = "".join(section() for _ in range(10)) + "| Roll | Find |\n| --: | --- |\n"
    notes += "".join(f"| {words(1, 1)} | {words(1, 5)} |\n" for _ in range(100))
    return notes + "\n" + "".join(section() for _ in range(6))


@pytest.mark.parametrize("across", [1, 2])
def test_long_markdown_flows_with_every_word_in_order_and_no_type_shrunk(compose, across):
    notes = long_notes(across)
    wanted = re.findall(r"w\d+", notes)
    sheets = compose(flow(FILE, across) + "<text>Foot</text><back><text>B</text></back>", notes)
    texts = marks(sheets)
    assert len(wanted) > 3000
    assert re.findall(r"w\d+", " ".join(text.string for _, text in texts)) == wanted
    assert {text.size for _, text in texts} == {10, 11.4, 13.8}
    assert [page for page, text in texts if text.string == "Foot"] == list(range(len(sheets)))
    assert all(sheet.back for sheet in sheets)


@pytest.mark.parametrize("seed", [3, 4])
def test_no_heading_ends_a_column_and_a_table_repeats_its_head(compose, seed):
    sheets = compose(flow(FILE), long_notes(seed))
    found = columns(sheets)
    assert not [column[-1] for column in found if column[-1].startswith(("H ", "Roll"))]
    assert sum(column[0] == "Roll Find" for column in found) >= 1
    heads = [text.bounds.left for _, text in marks(sheets) if text.string == "Find"]
    assert len({round(left - 93 * (left > MIDDLE), 2) for left in heads}) == 1


def test_a_split_paragraph_has_the_lines_of_a_whole_one_and_only_the_last_page_is_balanced(compose):
    text = f"<text>{numbered(500)} well-known <i>{numbered(1900, 'x')}</i></text>"
    found = columns(compose(flow(text)))
    whole = lines(marks(compose(f'<box width="87">{text}</box>'.replace(numbered(1900, "x"), ""))))
    assert [line for column in found for line in column][: len(whole) - 1] == whole[:-1]
    assert {len(column) for column in found[:-2]} == {63}
    assert 0 <= len(found[-2]) - len(found[-1]) <= 1


@pytest.mark.parametrize("spare", range(1, 7))
def test_no_single_line_or_row_is_stranded(compose, spare):
    def parts(block):
        filler = f'<text height="{267 - 2 - spare * 4.24}">top</text>'
        texts = marks(compose(flow(filler + block, 1)))[1:]
        return [len(list(page)) for _, page in groupby(texts, lambda each: each[0])]

    assert min(parts(f"<text>{'<br/>'.join('abcde')}</text>")) >= 2
    assert min(parts(f'<table columns="*">{"<row><text>r</text></row>" * 65}</table>')) >= 2


def test_a_chain_of_keeps_moves_as_one(compose):
    chain = '<text keep="yes">one</text><text keep="yes">two</text><text>three</text>'
    texts = marks(compose(flow(f'<text height="252">top</text>{chain}', 1)))
    assert [page for page, _ in texts] == [0, 1, 1, 1]


@pytest.mark.parametrize(
    ("head", "repeats"),
    [
        ('<row keep="yes"><text>A</text><text>B</text></row>', True),
        ('<row italic="yes"><text>A</text><text>B</text></row>', True),
        ("<row><text><b>A</b></text><text><b>B</b></text></row>", True),
        ("<row><text><b>A</b></text><text>B</text></row>", False),
    ],
)
def test_a_written_table_repeats_a_first_row_that_stands_out(compose, head, repeats):
    rows = "".join(f"<row><text>{n**3}</text><text>x</text></row>" for n in range(90))
    sheets = compose(flow(f'<table columns="auto *" gutter="2">{head}{rows}</table>', 1))
    assert lines(marks(sheets)).count("A B") == 1 + repeats
    assert len({text.bounds.left for _, text in marks(sheets) if text.string == "x"}) == 1


def test_a_box_or_a_row_taller_than_a_column_splits(compose):
    box = f'<box pad="3" border="1"><text>{numbered(900)}</text></box>'
    notes = f"| A | B |\n|-|-|\n| {numbered(400, 'x')} | {numbered(300, 'y')} |"
    texts = marks(compose(flow(box + FILE), notes))
    printed = " ".join(text.string for _, text in texts)
    for prefix, count in ("w", 900), ("x", 400), ("y", 300):
        assert re.findall(rf"{prefix}\d+", printed) == numbered(count, prefix).split()
    assert {text.size for _, text in texts} == {10}


def test_a_box_across_the_columns_prints_once_and_the_rest_runs_on_below(compose):
    title = '<box across="yes"><text align="center">Title</text></box>'
    body = "".join(f"<text>line{n}</text>" for n in range(200))
    (_, first), *rest = marks(compose(f'<flow columns="2" gutter="6">{title}{body}</flow>'))
    assert first.string == "Title"
    assert first.bounds.left < MIDDLE < first.bounds.right
    assert [each.string for _, each in rest] == [f"line{n}" for n in range(200)]
    assert all(each.baseline > first.baseline for page, each in rest if page == 0)
