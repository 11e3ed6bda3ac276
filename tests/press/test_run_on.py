"""Cards whose text shrinks to the floor, then runs on."""

import random
import re
from pathlib import Path

import pytest

from playaids.loading import bundled
from playaids.loading.formats.text_file import read_bytes
from playaids.press.compose import Press
from playaids.press.impose.preflight import Preflight
from playaids.press.model.sheets import Printer, pages
from playaids.press.template.search_path import Folders
from playaids.problems import Cell, InputError, Place
from tests.press.laid_out import numbered

GRID = """<grid columns="2" gutter="1" gap="1">{% for label, value in stats %}
  <box pad="1"><text>{{ label }}</text><text><markdown>{{ value }}</markdown></text></box>
{% endfor %}</grid>"""
TABLE = """<table columns="auto *" gutter="2">{% for label, value in stats %}
  <row><text>{{ label }}</text><text><markdown>{{ value }}</markdown></text></row>
{% endfor %}</table>"""
CARD = """<card name="it" title="It" pad="3.5" run-on="{{ run_on }}" copies="{{ copies }}">
  <box border="1" pad="1.5" gap="1" grow="1">
    <row on="first" gap="1" fill="black" ink="white" pad="1">
      <text grow="1" size="14" most-lines="2"><markdown icons="yes">{{ title }}</markdown></text>
    </row>
    <text on="later" size="8" most-lines="1" shorten="yes">again {{ title }}</text>
    <flow grow="1" gap="1" size="10">
      {% if stats %}STATS{% endif %}<markdown breaks="yes" icons="yes">{{ text }}</markdown>
    </flow>
    <text on="last" size="7">end</text>
    <text on="several" size="7"><card-number/></text>
  </box>
  <back pad="5"><text>behind</text></back>
</card>"""
PIPES = "| Roll | What | Where |\n|---|---|---|\n" + "\n".join(
    f"| r{n} | what{n} happens | there{n} |" for n in range(30)
)


def cell(text):
    return Cell.at(Place(Path("sheet.csv"), 2), text)


@pytest.fixture
def deck(tmp_path):
    def cards(
        text="",
        title="Title",
        stats=(),
        card=CARD,
        layout=GRID,
        run_on="cards",
        copies=1,
        **printer,
    ):
        card = card.replace("STATS", layout)
        xml = f'<document title="T"><cut stock="poker">{card}</cut></document>'
        (tmp_path / "aid.xml").write_text(xml, encoding="utf-8")
        folders = Folders([tmp_path, bundled.TEMPLATES], Path.read_text, read_bytes)
        press = Press(folders, bundled.FONTS, [], Printer("a4", **printer))
        stats = [(cell(label), cell(value)) for label, value in stats]
        row = {"text": cell(text), "title": cell(title), "stats": stats}
        section = press.compose("aid.xml", {**row, "run_on": run_on, "copies": copies})
        assert not Preflight(press.paper).check(pages([section])).errors
        return section.cards

    return cards


def texts(side):
    return [text for _, _, group in (side.inner or side).walk() for text in group.texts]


def words(side):
    return " ".join(text.string for text in texts(side)).split()


def body(sides):
    return [word for side in sides for word in words(side) if re.fullmatch(r"w\d+", word)]


def sizes(side):
    return {text.size for text in texts(side) if re.match(r"w\d", text.string)}


def letters(cards):
    """All that the cards print in order, less what repeats on them."""
    repeated = re.compile(r"again.*|end|\d+/\d+")
    printed = (t.string for c in cards for t in texts(c.front) if not repeated.fullmatch(t.string))
    return re.sub(r"[\s-]", "", "".join(printed))


def test_a_text_shrinks_no_further_than_it_must_and_runs_on_only_at_the_floor(deck):
    seen = []
    for count in range(60, 260, 20):
        cards = deck(numbered(count))
        assert body(card.front for card in cards) == numbered(count).split()
        (size,) = sizes(cards[0].front)
        seen.append((len(cards), -size))
        if len(cards) == 1 and size < 10:
            larger = CARD.replace('size="10"', f'size="{size + 0.5}" least-size="{size + 0.5}"')
            assert len(deck(numbered(count), card=larger)) == 2
    assert seen == sorted(seen)
    assert seen[0] == (1, -10)
    assert len(set(seen)) > 4
    assert {size for count, size in seen if count > 1} == {-7}


def test_each_card_of_a_run_has_its_own_head_and_mark(deck):
    (only,) = deck("Short.")
    assert (only.name, words(only.front)) == ("it", ["Title", "Short.", "end"])
    cards = deck(numbered(450))
    rest = [[word for word in words(card.front) if word[0] != "w"] for card in cards]
    assert rest == [["Title", "1/3"], ["again", "Title", "2/3"], ["again", "Title", "end", "3/3"]]
    assert [card.title for card in cards] == ["It 1/3", "It 2/3", "It 3/3"]


def test_copies_repeat_the_whole_run(deck):
    assert [card.name for card in deck(numbered(250), copies=2)] == ["it 1/2", "it 2/2"] * 2


@pytest.mark.parametrize("duplex", ["long-edge", "fold"])
def test_a_card_runs_on_to_its_back_first(deck, duplex):
    first, second = deck(numbered(450), run_on="back", duplex=duplex)
    sides = [first.front, first.back, second.front]
    assert body(sides) == numbered(450).split()
    assert [words(side)[-1] for side in sides] == ["1/3", "2/3", "3/3"]
    assert words(second.back) == ["behind"]


def test_with_one_side_the_backs_are_further_cards(deck):
    cards = deck(numbered(450), run_on="back")
    assert [card.back for card in cards] == [None] * 3
    assert body(card.front for card in cards) == numbered(450).split()


@pytest.mark.parametrize("printer", [{}, {"card_size": "mini", "large_print": True}])
@pytest.mark.parametrize(
    "row",
    [
        {"text": numbered(2000)},
        {"text": "Go to https://example.org/" + "deep/" * 12 + " or " + "x" * 60},
        {"title": numbered(12, "extraordinary"), "text": numbered(30)},
        {"title": "y" * 60},
        {"title": numbered(150)},
        {"stats": [(f"label{n}", f"value{n}") for n in range(30)]},
        {"stats": [(f"label{n}", f"value{n}") for n in range(30)], "layout": TABLE},
        {"stats": [("z" * 60, "q" * 60), ("a", "b"), ("long", numbered(200))]},
        {"stats": [("z" * 60, "q" * 60), ("long", numbered(200))], "layout": TABLE},
    ],
    ids=lambda row: "-".join(row),
)
def test_anything_splits(deck, row, printer):
    printed = letters(deck(**row, **printer))
    cells = [row.get("title", "Title"), row.get("text", "")]
    for each in [*cells, *(part for stat in row.get("stats", ()) for part in stat)]:
        assert re.sub(r"\s", "", each) in printed


@pytest.mark.parametrize("head", ["Roll", numbered(300, "h")], ids=["short", "endless"])
def test_a_pipe_table_splits_between_its_rows(deck, head):
    cards = deck(PIPES.replace("Roll", head), card_size="mini")
    printed = [word for card in cards for word in words(card.front)]
    assert len(cards) > 1
    assert set(re.findall(r"\w+\d", head + PIPES)) <= set(printed)


def test_random_cards_lose_nothing(deck):
    chance = random.Random(29)

    def some(most):
        made = (f"k{chance.randrange(10**6)}k" for _ in range(chance.choice([1, 2, most])))
        return " ".join(made)

    for _ in range(12):
        blocks = [chance.choice(["", "- ", "> ", "## ", "1. "]) + some(60) for _ in range(4)]
        stats = [(some(3), some(25)) for _ in range(chance.choice([0, 3, 9]))]
        row = {"title": some(12), "text": "\n\n".join(blocks), "stats": stats}
        size, is_large = chance.choice(["mini", "poker", "tarot"]), chance.random() < 0.4
        layout = chance.choice([GRID, TABLE])
        printed = letters(deck(**row, layout=layout, card_size=size, large_print=is_large))
        assert [word for word in re.findall(r"k\d+k", str(row)) if word not in printed] == []


def test_a_title_shrinks_to_its_lines_and_only_a_repeated_one_is_shortened(deck):
    title = "The Wholly Remarkable Incantation of the Seven Sleepy Aunts of Upper Marsh"
    first, second = deck(numbered(250), title)
    head = [text for text in texts(first.front) if text.ink == "white"]
    assert " ".join(text.string for text in head) == title
    assert len(head) == 2
    assert 7 < head[0].size < 14
    again = "".join(text.string for text in texts(second.front)[:2])
    assert re.match(r"again The Wholly Remarkable.*\w…", again)


@pytest.mark.parametrize("typed", ["1.", "- 2", "# 3", "> 4", "---", "1,250 gp", "3:1", "2*3"])
def test_markdown_in_a_text_has_no_blocks(deck, typed):
    (card,) = deck(title=typed)
    assert texts(card.front)[0].string == typed


def test_markdown_in_a_text_has_styles_icons_and_line_breaks(deck):
    (card,) = deck("one\ntwo", "a **b** :skull:\nc")
    a, b, *_, c, one, two, _ = texts(card.front)
    assert [each.string.strip() for each in (a, b, c, one, two)] == ["a", "b", "c", "one", "two"]
    assert a.font is not b.font
    assert c.baseline > b.baseline
    assert sum(len(group.pictures) for _, _, group in card.front.walk()) == 1


def test_an_emoji_in_a_title_does_not_stop_the_deck(deck):
    first, second = deck(numbered(250), "Fire \N{FIRE} ball")
    assert words(first.front)[:2] == words(second.front)[1:3] == ["Fire", "ball"]


def test_a_page_break_starts_a_card(deck):
    assert [body([card.front]) for card in deck("w1\n\n\\page\n\nw2")] == [["w1"], ["w2"]]


def test_a_long_deck_sets_its_last_card_as_it_did_its_first(deck):
    cards = deck(
        numbered(5),
        card="{% for n in range(210) %}" + CARD.replace('"it"', '"{{ n }}"') + "{% endfor %}",
    )
    assert len(cards) == 210
    assert texts(cards[-1].front) == texts(cards[0].front)


def test_a_first_fit_tries_its_layouts_before_the_one_that_runs_on(deck):
    card = """<card pad="5" run-on="cards"><first-fit>
      <layout><text size="30">{{ text }}</text></layout>
      <layout><box grow="1"><flow><text>{{ text }}</text></flow></box></layout>
    </first-fit><text on="several"><card-number/></text></card>"""
    assert [sizes(each.front) for each in deck("w1", card=card)] == [{30}]
    assert [words(each.front)[-1] for each in deck(numbered(300), card=card)] == ["1/2", "2/2"]


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ("<card><box><flow><text>a</text></flow></box></card>", "a <flow> cannot stand here"),
        ('<card><text on="later">a</text></card>', '"on" means nothing here'),
        ('<card run-on="cards"><flow on="later"/></card>', "not on every card"),
        ('<card run-on="cards"><flow/><box><flow/></box></card>', "a second <flow>"),
        ('<card run-on="cards"><flow columns="2"/></card>', "has one column"),
    ],
)
def test_a_template_is_told_of_its_mistake(deck, card, message):
    with pytest.raises(InputError, match=message):
        deck(card=card)


@pytest.mark.parametrize("count", [130, 170, 400])
def test_a_shrunk_text_is_set_as_if_it_had_been_typed_at_that_size(deck, count):
    text = numbered(count).replace("w1 ", "**bold** *extraordinarily* :skull: ")
    shrunk = texts(deck(text)[0].front)
    (size,) = sizes(deck(text)[0].front)
    typed = texts(deck(text, card=CARD.replace('size="10"', f'size="{size}"'))[0].front)
    assert size < 10
    assert [(t.string, t.size) for t in shrunk] == [(t.string, t.size) for t in typed]
    assert [t.bounds for t in shrunk] == [pytest.approx(t.bounds) for t in typed]
