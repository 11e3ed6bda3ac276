"""An icon whose file has a credit gets it printed on each side that draws it."""

import re

import pytest

from tests.support import build, page_texts, settings, squeezed, write

CREDIT = "Icons: Ann & Bo, example.org"
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"
  data-credit="Icons: Ann &amp; Bo, example.org"><path d="m9 9h400v400a9 9 0 0 1-9 9z"/></svg>"""
ICON = '<icon name="bought" height="9"/>'
INLINE = '<markdown icons="yes">Take :bought: now</markdown>'
FULL = '<box grow="1" justify="end"><text>last line</text></box>'


def credits(body, *flags):
    write("mine/icons/bought.svg", SVG)
    write("mine/aid.xml", f'<document title="T">{body}</document>')
    settings("templates: mine\naids: {aid: {template: mine/aid.xml}}")
    return [squeezed(text).count(squeezed(CREDIT)) for text in page_texts(build("aid", *flags))]


def cut(*cards):
    return f'<cut stock="poker">{"".join(cards)}</cut>'


def card(front, back="<text>back</text>", attrs='pad="4"'):
    return f'<card {attrs}>{front}<back pad="4">{back}</back></card>'


@pytest.mark.parametrize("use", [ICON, INLINE, ICON + ICON])
@pytest.mark.parametrize("flags", [(), ("--large-print",), ("--card-size", "mini")])
def test_only_the_card_that_draws_it_has_it_once(use, flags):
    assert credits(cut(card(use + FULL), card(FULL)), *flags) == [1]


def test_a_back_has_its_own_and_only_if_it_is_printed():
    deck = cut(card(FULL, ICON + FULL))
    assert credits(deck, "--duplex", "long-edge") == [0, 1]
    assert credits(deck) == [0]


def test_a_layout_with_its_own_pad_leaves_room():
    layouts = f'<first-fit><layout pad="4">{ICON}{FULL}</layout></first-fit>'
    assert credits(cut(card(layouts))) == [1]


def test_text_that_runs_on_to_the_back_takes_it_along():
    flow = f'<flow grow="1"><text>{"word " * 300}</text>{INLINE}</flow>'
    deck = cut(card(flow, attrs='pad="4" run-on="back"'))
    assert credits(deck, "--duplex", "long-edge") == [0, 1]


@pytest.mark.parametrize("width", [12, 26, 40])
def test_an_address_is_broken_on_a_narrow_piece(width):
    address = "creativecommons.org/licenses/by/3.0"
    write("mine/icons/long.svg", SVG.replace("example.org", address))
    stock = f'<stock name="slip" width="{width}" height="60"/>'
    piece = '<card pad="1"><icon name="long" height="5"/></card>'
    credits(f'{stock}<cut stock="slip">{piece}</cut>')
    (text,) = page_texts("output/aid.pdf")
    assert address in re.sub(r"[^\w./]", "", text)


@pytest.mark.parametrize("pad", ["", 'pad="7"', 'pad="15"'])
def test_only_the_page_that_draws_it_has_it(pad):
    assert credits(f"<page {pad}>{FULL}</page><page {pad}>{ICON}{FULL}</page>") == [0, 1]


@pytest.mark.parametrize("design", ["plain", "almanac", "tabloid"])
def test_a_sheet_finds_it_in_the_icons_beside_it(design):
    write("icons/bought.svg", SVG)
    write("spells.csv", "Name,Icon,Text\nOne,bought,Hit\nTwo,skull,Take :bought:\nThree,skull,No\n")
    settings(f"aids: {{spells: {{cards: spells.csv, design: {design}}}}}")
    (text,) = page_texts(build("spells"))
    assert squeezed(text).count(squeezed(CREDIT)) == 2
