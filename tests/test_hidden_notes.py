"""Which text counts as hidden, and that it takes no room."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from playaids.problems import Place
from playaids.text.hidden_notes import for_players, line_place
from tests.support import ok, run, text_of, write

START = Place(Path("note.md"), 1)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("---\ntags: [a]\nwho: reeve\n---\n\n# Mill", "# Mill"),
        ("\n---\n\nwho: reeve\n...\nMill", "Mill"),
        ("a %%reeve%% b <!-- reeve -->, c%%x%%d", "a b, cd"),
        ("a\n\n<!-- one\n\n```\ntwo -->\n\nb %%x%%", "a\n\nb"),
        ("a\n\n%%\n# reeve\n\n    more\n%%\n\nb", "a\n\nb"),
        ("- a\n- %%reeve%%\n  <!-- x -->\n- %%x%% b", "- a\n- b"),
        ("> a\n> %% one\n> two %%\n> b", "> a\n> b"),
        ("|a|b|\n|-|-|\n|c%%x|y%%|d|\n<!-- |e|f| -->\n|g|h|", "|a|b|\n|-|-|\n|c|d|\n|g|h|"),
        ("|a|b|\n|-|-|\n|`|%%x%%`|", "|a|b|\n|-|-|\n|`|`|"),
        ("|a|\n|-|\n<!-- x -->\ntext", "|a|\n|-|\n\ntext"),
        ("a\n%%x%%\n---", "a\n\n---"),
        ("# Mill %%reeve%%\n## <!-- x -->", "# Mill"),
        ("a ` b\n\n%%x%% c ` d", "a ` b\n\nc ` d"),
        ("a ` b\n<!-- c ` d -->", "a ` b"),
        ("a <!-- %% --> b %% <!-- %% c <!--> d", "a b c d"),
        ("[^1]: a\n\n    %%x%% b", "[^1]: a\n\n    b"),
        ("one\n\n    %%x%%\n\n```\ntwo %%x%%", "one\n\n```\ntwo"),
        ('a <span style="color: red; DISPLAY : none">x <span>y</span> z</span> b', "a b"),
        ("a\n\n<div\n  class='n' hidden>\n\n# x\n</div>\n\nb <img hidden src=x>", "a\n\nb"),
        ("a\n\n> [!Secret]- x\n> y\nlazy\n>\n> > z\n\n> b", "a\n\n> b"),
        ("> a\n> > [!gm-only]\n> > x\n>\n> b", "> a\n>\n> b"),
        ("- a\n  > [!dm] x\n- b", "- a\n- b"),
        ("a > [!spoiler] x > y", "a"),
        ("<details open><details>x</details>\n\ny <!-- </details> --> z</DETAILS>\n\na", "a"),
        ("a ||x|| b ||y `||` z||, c || x || d||x||||y||", "a b, c d"),
        ("a ||x\n\ny||\n\nb", "a\n\nb"),
        ("|a|b|\n|-|-|\n|c ||x|| |||y||d|", "|a|b|\n|-|-|\n|c |d|"),
        ("a ||[x][m]||\n\n[m]: x.png", "a\n"),
        ("---\ntitle: a: b\nslip\n---\nc", "c"),
        ("---\nWho did it: x\n---\nc", "c"),
        ("---\nShut, room #3.\n---\nc", "***\nShut, room #3.\n***\nc"),
        ("[a](b %%x%%) ![%%x%%](c)", "[a](b ) ![](c)"),
    ],
)
def test_notes_are_taken_out(typed, shown):
    assert for_players(typed, START) == (shown, [])


@pytest.mark.parametrize(
    "typed",
    [
        "`%%a%%` and ``<!-- ` -->``",
        "`a\nb %% c`",
        "```\n<!-- a -->\n%%\n```",
        "- a\n  ~~~\n  %%b%%\n  ~~~",
        r"100\%% and \<!-- this",
        "a || b\n\nc || d\n\ne ||||",
        "|a|b|c|d|\n|-|-|-|-|\n|e||f||\n||g||h|",
        "{|\n| a || b || c\n|}",
        "<the hidden door>, <b aria-hidden=true title='hidden'>a</b> and 1 <b 2",
        r"\||a\|| and > [!note] b",
        "---\n\nBetween rules\n\n---",
        "a\n\n---\nb: c\n---",
    ],
)
def test_code_escapes_and_rules_stay(typed):
    assert for_players(typed, START) == (typed, [])


@pytest.mark.parametrize(
    ("typed", "shown", "line"),
    [
        ("---\na: b\n---\none\ntwo %% reeve\n\nmore", "one\ntwo", 5),
        ("one\n<!-- reeve ->\nmore", "one", 2),
        ("---\nwho: reeve\n\nmore", "", 1),
        ("one\ntwo ||reeve\n\nmore", "one\ntwo", 2),
        ("one\n\n<details>reeve\n\nmore", "one\n", 3),
        ("one <span hidden>reeve</div>\n\nmore", "one", 1),
        ('one <p style="display:none>reeve</p>', "one", 1),
    ],
)
def test_an_unclosed_mark_is_an_error_and_hides_the_rest(typed, shown, line):
    text, (error,) = for_players(typed, START)
    assert (text, error.line, error.severity) == (shown, line, "error")


def test_each_line_keeps_its_number():
    text, _ = for_players("---\na: b\n---\nfour %% x\ny %% five\n<!--\n-->\neight", START)
    assert text == "four\nfive\neight"
    assert [line_place(text.place, index).line for index in range(3)] == [4, 5, 8]


def adventure(game, text):
    write("adv/note.md", text)
    parts = "intro: note.md\nhandouts: [{title: H, text: note.md}]"
    write("adv/adventure.yaml", f"game: {game}\ntitle: T\n{parts}")
    return "build", f"{game}-adventure", "--adventure", "adv", "--seed", "1"


@pytest.mark.parametrize("game", ["peasants", "pigeons"])
def test_an_adventure_with_notes_is_the_same_file_as_one_without(game):
    pdf, long = Path(f"output/{game}-adventure.pdf"), "the reeve did it\n" * 90
    ok(*adventure(game, "# Wanted\n\nA pike.\n"))
    plain = pdf.read_bytes()
    notes = f"---\nwho: reeve\n---\n# Wanted %%reeve%%\n\n<!--\n{long}-->\n\nA pike.\n"
    ok(*adventure(game, notes))
    assert pdf.read_bytes() == plain


@pytest.mark.parametrize("game", ["peasants", "pigeons"])
def test_a_message_names_the_line_in_the_file(game):
    text = "---\na: b\n---\n# Wanted\n\n%%\nx\n%%\n\nA {{monster\n\nend <!-- x"
    code, _, err = run(*adventure(game, text))
    assert code == 1 and "note.md:12: error" in err
    assert "note.md:10: warning" in ok(*adventure(game, f"{text} -->")).err


def test_a_page_break_gives_a_short_handout_two_pages():
    write("adv/note.md", "For the players.\n\n\\page\n\nFor the rest.")
    write("adv/adventure.yaml", "game: peasants\ntitle: T\nhandouts: [{title: H, text: note.md}]")
    ok("build", "peasants-adventure", "--adventure", "adv")
    pages = [page.extract_text() for page in PdfReader("output/peasants-adventure.pdf").pages]
    assert ["For the rest" in page for page in pages if "For the players." in page] == [False]
    assert "For the rest" in text_of("output/peasants-adventure.pdf")


@pytest.mark.parametrize(
    "table",
    [
        "| name |\n|-|\n| Ann %%reeve%% |\n%%\n| reeve |\n%%\n| Tom <!-- reeve --> |",
        "- Ann %%reeve%%\n<!--\n- reeve\n-->\n- Tom <!-- reeve -->",
    ],
)
def test_notes_in_a_markdown_table_file_stay_off_the_cards(table):
    write("rows.md", f"---\nwho: reeve\n---\n{table}")
    write("playaids.yaml", "aids: {tags: {summary: T, template: t.xml, data: {rows: rows.md}}}")
    rows = "{% for row in rows %}<text>{{ row.name }}</text>{% endfor %}"
    write("t.xml", f'<document title="T"><page pad="20">{rows}</page></document>')
    ok("build", "tags")
    assert text_of("output/tags.pdf").split() == ["Ann", "Tom"]
