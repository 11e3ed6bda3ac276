"""What a published adventure needs: sections, stat boxes, pictures, icons and any Markdown."""

import random
import re
from io import BytesIO

import pytest
from PIL import Image

from playaids.api.picture_relay import PictureRelay
from playaids.common.pictures_by_name import find_picture
from tests.press.laid_out import FILE, MIDDLE, flow, groups, lines, marks, numbered

ICONS = '<markdown src="notes.md" icons="yes"/>'


def sections(content):
    return flow(content).replace("<flow ", '<flow keep-sections="yes" ')


def problems(sheets):
    return list(dict.fromkeys(each for *_, group in groups(sheets) for each in group.problems))


def pictures(sheets):
    return [each.bounds.moved(x, y) for _, x, y, group in groups(sheets) for each in group.pictures]


def by_column(sheets):
    columns = {}
    for page, text in marks(sheets):
        columns.setdefault((page, text.bounds.left > MIDDLE), []).append(text)
    return list(columns.values())


@pytest.mark.parametrize("opening", ["", '<box across="yes"><text>Title</text></box>'])
def test_a_room_stays_in_its_column_and_no_heading_ends_one(compose, opening):
    dice = random.Random(1)
    notes = "".join(
        "## Part\n\n### Empty\n\n---\n\n" * (room % 3 == 0)
        + f"#### Room\n\n{numbered(dice.randint(20, 60), f'r{room}w')}\n\n- r{room}w99\n\n"
        for room in range(50)
    )

    def split_rooms(columns):
        held = [set(re.findall(r"r\d+(?=w)", " ".join(t.string for t in c))) for c in columns]
        return sum(map(len, held)) - 50

    columns = by_column(compose(sections(opening + FILE), notes))
    assert split_rooms(columns) == 0 < split_rooms(by_column(compose(flow(opening + FILE), notes)))
    assert all(column[-1].string.endswith("w99") for column in columns)


@pytest.mark.parametrize(("before", "is_whole"), [(200, False), (520, True)])
def test_a_section_moves_on_unless_that_leaves_a_big_hole(compose, before, is_whole):
    notes = f"# A\n{numbered(before)}\n# B\n{numbered(520, 'x')}\n# C\n{numbered(2000, 'y')}"
    first = by_column(compose(sections(FILE), notes))[0]
    assert any(text.string == "B" for text in first) != is_whole


@pytest.mark.parametrize(("asks", "boxes"), [("yes", 1), ("no", 0)])
def test_a_row_of_stats_boxes_its_section(compose, asks, boxes):
    notes = "### Osk\n\nHas 3 eels.\n\n### Eel\n\n**7 HP, 13 STR**\n\n* Bites.\n\n### After\n\nOut"
    sheets = compose(f'<markdown src="notes.md" stat-boxes="{asks}"/>', notes)
    drawn = [each.bounds.moved(x, y) for _, x, y, group in groups(sheets) for each in group.shapes]
    inside = [t.string for _, t in marks(sheets) if any(box.holds(t.bounds) for box in drawn)]
    assert inside == ["Eel", "7 HP, 13 STR", "•", "Bites."] * boxes


def test_every_heading_looks_different(compose):
    texts = marks(compose(FILE, "".join(f"{'#' * n} Ab\n" for n in range(1, 7)) + "Ab"))
    assert len({(t.string, t.size, t.font.path) for _, t in texts}) == 7


@pytest.mark.parametrize(
    "typed",
    [
        "![[owl.webp|96]]",
        '<p align="center"><IMG alt="An owl"\n  src=\'art/owl.webp\' width="96px"></p>',
        "<img src=/assets/Owl.webp width=96 />",
        "![|96](../../owl.webp)",
    ],
)
def test_a_picture_is_found_by_its_name(compose, tmp_path, typed):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (900, 450)).save(tmp_path / "art/owl.webp")
    sheets = compose(FILE, typed)
    ((left, top, right, bottom),) = pictures(sheets)
    assert (right - left, bottom - top) == pytest.approx((25.4, 12.7)) and not marks(sheets)


def test_the_search_prefers_the_likest_path_and_stays_in_the_folder(tmp_path):
    root = tmp_path / "night"
    for name in ("out.png", "night/a/x.png", "night/b/maps/x.png", "night/.trash/old.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (root / "link.png").symlink_to(tmp_path / "out.png")
    (root / "up").symlink_to(tmp_path)
    assert find_picture("x.png", root, root) == root / "a/x.png"
    assert find_picture("img\\maps\\X.PNG", root, root) == root / "b/maps/x.png"
    for typed in ("../out.png", "out.png", "up/out.png", "link.png", "old.png", "", "x" * 999):
        assert find_picture(typed, root, root) is None


@pytest.mark.parametrize(
    ("mode", "options"), [("RGB", {}), ("RGB", {"lossless": True}), ("RGBA", {})]
)
def test_each_kind_of_webp_has_its_size_here_and_in_a_browser(compose, tmp_path, mode, options):
    Image.new(mode, (900, 301)).save(saved := BytesIO(), "WEBP", **options)
    (tmp_path / "a.webp").write_bytes(saved.getvalue())
    (here,) = [p.artwork for *_, g in groups(compose(FILE, "![](a.webp)")) for p in g.pictures]
    there = PictureRelay().raster(saved.getvalue())
    assert (here.width, here.height) == (there.width, there.height) == (900, 301)
    assert bool(here.alpha) == (mode == "RGBA")


@pytest.mark.parametrize(
    ("notes", "printed"),
    [
        ("![A map](https://example.org/map.png)", "[A map]"),
        ("| A |\n|-|\n| a | *b* | c |", "Aa | b | c"),
        ("<a big eel>", "<a big eel>"),
        ("Here \U0001f409\ufe0f be", "Here be"),
    ],
)
def test_what_prints_only_in_part_is_a_warning(compose, notes, printed):
    sheets = compose(FILE, notes)
    assert {each.severity for each in problems(sheets)} == {"warning"}
    assert "".join(text.string for *_, group in groups(sheets) for text in group.texts) == printed


def test_common_html_prints_as_markdown_would(compose):
    notes = '<div><b>Bold</b></i> <a name="x"></a><a href="http://a.org">site</a></div>'
    texts = marks(compose(FILE, notes))
    assert lines(texts) == ["Bold site (http://a.org)"]
    assert "Bold" in texts[0][1].font.path.name


def test_an_icon_stands_in_its_line(compose, tmp_path):
    sheets = compose(ICONS, "Take :skull::Skull: at 12:30:45, :nothing: and `:skull:`")
    (_, before), (_, after) = marks(sheets)
    first, second = pictures(sheets)
    assert (before.string, after.string) == ("Take ", " at 12:30:45, :nothing: and :skull:")
    assert before.bounds.right < first.left < first.right < second.left < after.bounds.left
    assert first.top < before.baseline < first.bottom
    assert not pictures(compose(FILE, ":skull:"))
    assert len(pictures(compose('<text>A <b><icon name="skull"/></b></text>'))) == 1


def test_icons_survive_a_split_and_may_lie_beside_their_text(compose, tmp_path):
    (tmp_path / "deck/icons").mkdir(parents=True)
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0L9 9L0 9Z"/></svg>'
    )
    (tmp_path / "deck/icons/wedge.svg").write_text(svg)
    (tmp_path / "deck/a.md").write_text(":wedge:\n\n" + "some words :wedge: " * 900)
    sheets = compose(flow(ICONS.replace("notes", "deck/a")))
    assert len(sheets) > 1 and len(pictures(sheets)) == 901


def arbitrary(dice, word):
    """A block of awkward Markdown, whose words `word` gives."""

    def words(most):
        shapes = ["{}", "{}", "**{}**", "`{}`", "<b>{}", "<td>{}</td>", "[{}](#nowhere)", "{}\t&"]
        shapes += ["http://example.org/" + "a-b/" * 30 + "{}", "{}" + "m" * 90, "{} \u200b\u2728"]
        return " ".join(dice.choice(shapes).format(word()) for _ in range(dice.randint(1, most)))

    across, deep = dice.randint(1, 14), dice.randint(1, 25)
    return dice.choice(
        [
            lambda: words(60),
            lambda: "#" * dice.randint(1, 6) + " " + words(5),
            lambda: f"### {word()}\n3 HP, 5 STR\n\n{words(30)}",
            lambda: "\n".join(
                "    " * n + dice.choice(["- ", "1. ", "- [ ] "]) + words(4) for n in range(deep)
            ),
            lambda: "\n".join("> " * n + words(4) for n in range(deep)),
            lambda: "> - " * deep + words(9),
            lambda: f"```\n{' ' * 80}{words(9)}\n\t{words(9)}\n```",
            lambda: "\n".join(
                "| " + " | ".join("-" if row == 1 else words(2) for _ in range(across)) + " |"
                for row in range(dice.randint(2, 5))
            ),
        ]
    )()


@pytest.mark.parametrize("seed", range(3))
def test_any_markdown_in_a_narrow_column_keeps_its_words(compose, seed):
    dice, used = random.Random(seed), []

    def word():
        used.append(f"q{len(used)}z")
        return used[-1]

    notes = "\n\n".join(arbitrary(dice, word) for _ in range(8))
    body = '<contents depth="6"/><markdown src="notes.md" stat-boxes="yes"/>'
    sheets = compose(sections(body).replace('"2"', '"3"', 1), notes, page='links="p."')
    assert [each for each in problems(sheets) if each.severity != "warning"] == []
    texts = [text for *_, group in groups(sheets) for text in group.texts]
    printed = "".join(text.string for text in texts).lower()
    assert [each for each in used if each not in printed] == []
