"""A GM's notes in Markdown never print, and take no room."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from playaids.hidden_notes import line_place, without_notes
from playaids.problems import Place
from tests.support import ok, run, text_of, write

START = Place(Path("note.md"), 1)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("---\ntags: [a]\nwho: reeve\n---\n\n# Mill", "# Mill"),
        ("\n---\n\nwho: reeve\n...\nMill", "Mill"),
        ("a %%reeve%% b <!-- reeve -->, c%%x%%d", "a b , cd"),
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
        ("[a](b %%x%%) ![%%x%%](c)", "[a](b ) ![](c)"),
    ],
)
def test_notes_are_taken_out(typed, shown):
    assert without_notes(typed, START) == (shown, [])


@pytest.mark.parametrize(
    "typed",
    [
        "`%%a%%` and ``<!-- ` -->``",
        "`a\nb %% c`",
        "```\n<!-- a -->\n%%\n```",
        "- a\n  ~~~\n  %%b%%\n  ~~~",
        r"100\%% and \<!-- this",
        "---\n\nBetween rules\n\n---",
        "a\n\n---\nb: c\n---",
    ],
)
def test_code_escapes_and_rules_stay(typed):
    assert without_notes(typed, START) == (typed, [])


@pytest.mark.parametrize(
    ("typed", "shown", "line"),
    [
        ("---\na: b\n---\none\ntwo %% reeve\n\nmore", "one\ntwo", 5),
        ("one\n<!-- reeve ->\nmore", "one", 2),
        ("---\nwho: reeve\n\nmore", "", 1),
        ("---\nthe reeve\n---\nmore", "more", 1),
        ("one\n\n    %%code%%", "one\n\n    %%code%%", 3),
        ("```\none\n%%code%%", "```\none\n%%code%%", 3),
    ],
)
def test_a_doubt_is_a_warning_with_its_line(typed, shown, line):
    text, (warning,) = without_notes(typed, START)
    assert (text, warning.line, warning.severity) == (shown, line, "warning")


def test_each_line_keeps_its_number():
    text, _ = without_notes("---\na: b\n---\nfour %% x\ny %% five\n<!--\n-->\neight", START)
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
    assert code == 0 and "note.md:10: warning" in err and "note.md:12: warning" in err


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
