"""Which layout a <first-fit> takes, wherever it stands."""

import re

import pytest

from playaids.problems import InputError
from tests.press.laid_out import lines, marks, numbered
from tests.support import ok, page_texts, write


def sized(text, *sizes):
    return "".join(f'<layout size="{size}"><text>{text}</text></layout>' for size in sizes)


def sizes(sheets):
    return sorted({(page, text.size) for page, text in marks(sheets)})


def deck(heights, name='name="deck"'):
    """Each card's layouts A, B and C need these heights, of 88.9."""
    cards = "".join(
        f'<card name="card {n}" pad="4"><first-fit {name} warn="Say less">'
        + "".join(
            f'<layout><text>{letter}{n}</text><space height="{height}"/></layout>'
            for letter, height in zip("ABC", each, strict=True)
        )
        + f"<layout><flow><text>D{n}</text>{'<text>more</text>' * 30}</flow></layout>"
        + "</first-fit></card>"
        for n, each in enumerate(heights)
    )
    write(
        "mine/peasants/deck.xml", f'<document title="T"><cut stock="poker">{cards}</cut></document>'
    )
    said = ok("build", "peasants-deck", "--templates", "mine").err
    words = page_texts("output/peasants-deck.pdf")[0].split()
    return " ".join(word for word in words if word[0] in "ABCD" and word[1:].isdigit()), said


def test_inside_a_box_it_goes_by_the_width(compose):
    body = f'<box width="30"><first-fit>{sized("Wheelbarrow", 40, 20, 12, 9)}</first-fit></box>'
    assert sizes(compose(body)) == [(0, 12)]


def test_in_a_page_it_goes_by_all_that_is_on_the_page(compose):
    body = f'<first-fit>{sized("Hi", 100, 40, 9)}</first-fit><space height="245"/>'
    assert sizes(compose(body)) == [(0, 40)]


def test_beside_a_flow_each_page_takes_its_own(compose):
    choice = '<first-fit><layout size="20"/><layout size="10"/></first-fit>'
    blocks = '<box><text>a</text><space height="261"/></box><text>b<br/>c</text>'
    assert sizes(compose(f"{choice}<flow>{blocks}</flow>")) == [(0, 10), (1, 20)]


def test_a_box_that_runs_on_is_headed_again(compose):
    box = f"<box><continued><text>again</text></continued><text>{numbered(1500)}</text></box>"
    sheets = compose(f"<flow><first-fit><layout>{box}</layout></first-fit></flow>")
    assert [page for page, text in marks(sheets) if text.string == "again"] == [1]
    assert " ".join(lines(marks(sheets))).replace(" again", "") == numbered(1500)


def test_only_the_layouts_that_are_tried_are_rendered(compose):
    macro = (
        "{% macro way(n) %}<layout><markdown>**{{ 12 // n }}**</markdown></layout>{% endmacro %}"
    )
    body = macro + "<first-fit>{{ layouts(way, options) }}</first-fit>"
    assert lines(marks(compose(body, options=[3, 0]))) == ["4"]
    with pytest.raises(InputError, match="the template fails"):
        compose(body, options=[0, 3])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<first-fit/>", "cannot choose"),
        ("<box><first-fit><layout><flow/></layout></first-fit></box>", "cannot stand here"),
        ("{% macro m(n) %}{% endmacro %}{{ layouts(m, [1]) }}", "cannot stand in <page>"),
        ("{% macro m(n) %}{% endmacro %}<first-fit>{{ layouts(m, [1]) }}</first-fit>", "broken"),
    ],
)
def test_a_slip_is_named(compose, body, message):
    with pytest.raises(InputError, match=message):
        compose(body)


@pytest.mark.parametrize(
    ("heights", "name", "taken"),
    [
        ([(9, 9, 9), (99, 9, 9)], 'name="deck"', "B0 B1"),
        ([(9, 9, 9), (99, 9, 9)], "", "A0 B1"),
        ([(9, 99, 9), (99, 9, 9)], 'name="deck"', "C0 C1"),
        ([(9, 9, 9), (99, 9, 99)], 'name="deck"', "B0 B1"),
        ([(9, 9, 9), (99, 99, 9)], 'name="deck" tightest="2"', "C0 C1"),
        ([(9, 99, 99), (99, 9, 99)], 'name="deck"', "A0 B1"),
    ],
)
def test_a_deck_takes_one_layout_if_any_holds_it_all(heights, name, taken):
    printed, said = deck(heights, name)
    assert printed == taken
    assert "second card" not in said


def test_a_card_that_nothing_holds_runs_on_and_leaves_the_rest_alone():
    printed, said = deck([(9, 9, 9), (99, 99, 99)])
    assert printed == "A0 D1"
    assert "card 1: it runs on to a second card" in said
    assert "Say less, or use --card-size" in said


@pytest.mark.parametrize("heights", [(10, 100, 20), (100, 100), (10,)])
def test_a_card_that_is_too_full_prints_as_its_page(heights):
    cards = "".join(
        f'<card pad="4"><text>card{n}</text><space height="{height}"/>'
        f'<page pad="20"><text>page{n}</text></page></card>'
        for n, height in enumerate(heights)
    )
    write(
        "mine/peasants/deck.xml", f'<document title="T"><cut stock="poker">{cards}</cut></document>'
    )
    ok("build", "peasants-deck", "--templates", "mine")
    pages = page_texts("output/peasants-deck.pdf")
    found = [re.findall(r"(?:card|page)\d", page) for page in pages]
    small = [f"card{n}" for n, height in enumerate(heights) if height < 80]
    big = [[f"page{n}"] for n, height in enumerate(heights) if height > 80]
    assert found == [small] * bool(small) + big
