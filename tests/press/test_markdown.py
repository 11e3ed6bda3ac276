"""How Markdown prints, measured on what the press lays out."""

import re
from itertools import groupby
from pathlib import Path

import pytest
from PIL import Image

from playaids.problems import Cell, InputError, Located, Place
from tests.press.laid_out import FILE, MIDDLE, flow, groups, lines, marks, numbered


def named(sheets):
    return {text.string.strip(): text for _, text in marks(sheets)}


def test_nothing_typed_is_dropped(compose):
    notes = (
        "<raw> &amp; `a  b`\n\n[site](https://example.org/a) <https://example.org>\n\n"
        "one\\\ntwo\n\n7. seven\n8. eight\n   - deep\n\n```\nif x:\n  y\n```\n\n[x]: Aside\n"
    )
    assert [line.replace("\xa0", " ") for line in lines(marks(compose(FILE, notes)))] == [
        "<raw> & a  b",
        "site (https://example.org/a) https://example.org",
        *("one", "two", "7. seven", "8. eight", "\u2013 deep", "if x:", "y", "[x]: Aside"),
    ]
    assert "\xa0\xa0y" in [text.string for _, text in marks(compose(FILE, notes))]


def test_sizes_follow_the_inherited_size_unless_the_document_has_a_style(compose):
    notes = "# Big\n\n## Less\n\n*Body*"
    found = named(compose(FILE, notes, '<style name="md-h2" size="11"/>', size=20))
    assert {word: text.size for word, text in found.items()} == {"Big": 36, "Less": 11, "Body": 20}
    assert "Bold" in found["Less"].font.path.name
    assert "Italic" in found["Body"].font.path.name


def test_a_table_aligns_and_wraps_only_its_long_column(compose):
    found = named(compose(FILE, f"| N | Text |\n|--:|--|\n| 1 | {numbered(90)} |\n| 2 to 10 | b |"))
    assert found["1"].bounds.right == pytest.approx(found["2 to 10"].bounds.right)
    assert found["b"].bounds.left < 40


@pytest.mark.parametrize("shape", ["{}", "- {}", "| A | B |\n|-|-|\n| a | {} |", "    {}"])
def test_a_word_wider_than_its_column_breaks(compose, shape):
    address = "https://example.org/" + "long/" * 30 + "z" * 200
    texts = marks(compose(flow(FILE), shape.format(address)))
    assert address in "".join(text.string for _, text in texts)
    assert min(text.size for _, text in texts) > 9


def test_a_users_text_keeps_its_own_indent_and_its_place(compose):
    body = "<markdown>\n      # Title\n\n      {{ text }}\n    </markdown>"
    typed = "first\n\n- a\n  - b"
    found = named(compose(body, text=Cell.at(Place(Path("rows.csv"), 7), typed)))
    assert (found["Title"].size, found["first"].size) == (18, 10)
    assert found["b"].bounds.left > found["a"].bounds.left
    assert found["b"].source == Place(Path("rows.csv"), 7)
    found = named(compose(body, text=Located.at(Place(Path("scene.md")), typed)))
    assert found["b"].source == Place(Path("scene.md"), 4)


def test_a_missing_glyph_names_its_own_line(compose):
    sheets = compose(flow(FILE), f"# Title\n\n{numbered(900)}\nand *a \U0001f409*")
    places = {problem.place for *_, group in groups(sheets) for problem in group.problems}
    assert [(place.file.name, place.line) for place in places] == [("notes.md", 4)]


@pytest.mark.parametrize(
    ("notes", "place", "fix"),
    [
        ("word\n\n" * 200, ("aid.xml", 2), "Wrap it in <flow>"),
        ("ok\n\n" + ">" * 120 + " deep", ("notes.md", 3), "Indent it less"),
    ],
    ids=["no flow", "deep"],
)
def test_what_cannot_be_printed_is_refused_with_its_line(compose, notes, place, fix):
    with pytest.raises(InputError) as raised:
        compose(FILE, notes)
    (problem,) = raised.value.problems
    assert (problem.place.file.name, problem.place.line) == place
    assert fix in problem.fix


def test_a_picture_is_found_beside_the_file_and_is_neither_huge_nor_blurred(compose, tmp_path):
    (folder := tmp_path / "scenes").mkdir()
    Image.new("L", (900, 2000)).save(folder / "tall one.png")
    Image.new("L", (150, 150)).save(folder / "small.png")
    (folder / "weir.md").write_text('![a](tall%20one.png "Tall") then ![b](small.png)')
    (folder / "lost.md").write_text("one\n\n![a](../../elsewhere.png)")
    sheets = compose(flow('<markdown src="scenes/weir.md"/>', 1))
    heights = [group.height for *_, group in groups(sheets) if group.pictures]
    assert heights == pytest.approx([0.4 * 297, 25.4])
    assert lines(marks(sheets)) == ["Tall", "then"]
    sheets = compose('<markdown src="scenes/lost.md"/>')
    places = [problem.place for *_, group in groups(sheets) for problem in group.problems]
    assert places == [Place(folder / "lost.md", 3)]


def problems(sheets):
    return list(dict.fromkeys(each for *_, group in groups(sheets) for each in group.problems))


def shapes(sheets):
    return [each for *_, group in groups(sheets) for each in group.shapes]


def pages(sheets):
    return [lines(texts) for _, texts in groupby(marks(sheets), lambda each: each[0])]


def test_a_note_from_obsidian(compose):
    notes = (
        "---\nwho: the reeve\n---\nSee [[Ann Tull|the smith]], [[Forge#Anvil]], [[Well#^a1]]. "
        "%%lies%% ^a1b2c3\n<!-- hidden -->\n\n[//]: # (aside)\n\n"
        "> [!tip]- Read *out*\n> Sparks.\n\n"
        "> [!warning]\n\nIron[^b] and coal^[Damp]\n\n[^b]: Rusty\n\n| a |\n|-|\n| up<br/>down |"
    )
    assert lines(marks(compose(FILE, notes))) == [
        *("See the smith, Forge > Anvil, Well.", "Read out", "Sparks.", "Warning"),
        *("Iron¹ and coal²", "a", "up", "down", "1. Rusty", "2. Damp"),
    ]


def test_a_rows_notes_are_hidden_wherever_the_template_puts_it(compose):
    text = Cell.at(Place(Path("rows.csv"), 7), "---\nwho: reeve\n---\nRope %%cursed%%")
    sheets = compose("<markdown># Item\n\n{{ text }}</markdown>", text=text)
    assert lines(marks(sheets)) == ["Item", "Rope"]


def test_struck_and_highlighted_words_are_marked_and_no_others(compose):
    sheets = compose(FILE, "a ~~ten~~ b ==five== c == d")
    found, (line, highlight) = named(sheets), shapes(sheets)
    assert lines(marks(sheets)) == ["a ten b five c == d"]
    for mark, word in (line, "ten"), (highlight, "five"):
        wide = found[word].bounds.right - found[word].bounds.left
        assert mark.bounds.right - mark.bounds.left == pytest.approx(wide)
    assert (line.fill, highlight.fill) == ("black", "#ffe98a")


@pytest.mark.parametrize(("sign", "strokes"), [(" ", 1), ("x", 2)])
def test_a_task_has_a_drawn_box(compose, sign, strokes):
    sheets = compose(FILE, f"- [{sign}] oil")
    assert (lines(marks(sheets)), len(shapes(sheets))) == (["oil"], strokes)


@pytest.mark.parametrize(
    "typed", ["![[owl.png|96]]", "![[owl.png|An owl|96x9]]", "![|96](owl.png)"]
)
def test_a_picture_takes_the_width_asked_for(compose, tmp_path, typed):
    Image.new("L", (900, 450)).save(tmp_path / "owl.png")
    (picture,) = [each for *_, group in groups(compose(FILE, typed)) for each in group.pictures]
    assert picture.bounds.right - picture.bounds.left == pytest.approx(25.4)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("{{monster,frame", "unknown markup"),
        ("<table class='wide'>", "unknown markup"),
        (":::note", "unknown markup"),
        ("a[^lost]", "unknown markup"),
        ("a \\page b", "unknown markup"),
        ("[^lost]: note", "nothing refers"),
        ("![[Other note]]", "cannot be embedded"),
        ("```mermaid\nx\n```", "prints as code"),
        ("- \\page", "starts no page"),
        ("%% open", "never closed"),
        ("![map](https://example.org/map.png)", "Save it beside"),
    ],
)
def test_what_will_not_print_as_meant_is_told_with_its_line(compose, typed, said):
    (problem,) = problems(compose(flow(FILE), f"---\na: b\n---\n<!--\n-->\n`{{{{ok`\n\n{typed}"))
    assert problem.line == 8 and said in str(problem)


@pytest.mark.parametrize("body", [FILE, flow(FILE), flow(FILE, 1), f"<box>{FILE}</box>"])
def test_a_page_break_starts_a_page_and_never_an_empty_one(compose, body):
    sheets = compose(body + "<text>Foot</text>", "\\page\none\n\\page\n\\page\n- two\n\\page")
    assert pages(sheets) == [["one", "Foot"], ["• two", "Foot"]]


def test_a_column_break_starts_the_next_column(compose):
    notes = "one\n\n\\column\n\ntwo\n\n\\column\n\nthree"
    found = [(n, t.bounds.left > MIDDLE) for n, t in marks(compose(flow(FILE), notes))]
    assert found == [(0, False), (0, True), (1, False)]
    assert pages(compose(flow(FILE, 1), notes)) == [["one", "two", "three"]]


def wide_table(across, rows=1):
    row = "| Marshwarden " + "| Lanternlight " * across + "|\n"
    return "| Rank " + "| Gift " * across + "|\n" + "|-" * (across + 1) + "|\n" + row * rows


@pytest.mark.parametrize(("before", "rows"), [(0, 1), (300, 3), (1150, 9), (1300, 90)])
def test_a_wide_table_spans_the_columns_with_its_heading(compose, before, rows):
    notes = f"{numbered(before)}\n\n## Gifts\n\n{wide_table(6, rows)}\n{numbered(900, 'x')}"
    texts = marks(compose(flow(FILE), notes))
    cells = [(page, text) for page, text in texts if text.string == "Lanternlight"]
    assert len(cells) == 6 * rows and cells[5][1].bounds.left > MIDDLE
    assert [page for page, text in texts if text.string == "Gifts"] == [cells[0][0]]
    words = re.findall(r"[wx]\d+", " ".join(text.string for _, text in texts))
    assert words == f"{numbered(before)} {numbered(900, 'x')}".split()
    assert {text.size for _, text in texts} == {10, 13.8}


@pytest.mark.parametrize("body", [FILE, flow(FILE), flow(FILE, 1)])
def test_a_table_wider_than_the_page_is_divided_with_its_words_whole(compose, body):
    sheets = compose(body, "Gifts\n\n" + wide_table(12))
    words = [text.string for *_, group in groups(sheets) for text in group.texts]
    assert (words.count("Lanternlight"), words.count("Marshwarden")) == (12, 2)
    assert [(each.line, each.severity) for each in problems(sheets)] == [(3, "warning")]


def test_a_soft_hyphen_shows_only_where_a_line_breaks(compose):
    word = "Mühl\xadrad\xadwäch\xadter"
    assert marks(compose(FILE, word)) == marks(compose(FILE, "Mühlradwächter"))
    narrow = compose(f'<box width="18">{FILE}</box>', "a Mühl&shy;rad&shy;wäch&shy;ter")
    assert lines(marks(narrow)) == ["a Mühlrad-", "wächter"]
    texts = marks(compose(flow(FILE), f"{word} ab " * 900))
    assert {text.size for _, text in texts} == {10}
    assert sum(line.endswith("-") for line in lines(texts)) > 20
    assert " ".join(lines(texts)).replace("- ", "").split() == ["Mühlradwächter", "ab"] * 900


def test_a_stat_block_keeps_its_lines_and_other_paragraphs_are_wrapped(compose):
    notes = "**AC** 12\n**HP** 9\n\n**Ann** met\n**Tom** at\nthe mill"
    assert lines(marks(compose(FILE, notes))) == ["AC 12", "HP 9", "Ann met Tom at the mill"]
