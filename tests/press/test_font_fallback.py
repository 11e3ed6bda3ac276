"""Which font sets a character that the chosen one lacks."""

from pathlib import Path

import pytest

from playaids.loading import bundled
from playaids.press.fonts.families import Fonts
from playaids.press.fonts.shaping import load_font
from playaids.press.template.search_path import Folders
from playaids.press.template.xml_tree import Element

SERIF, SANS, GOTHIC = "SourceSerifPro-Regular", "SourceSansPro-Regular", "GrenzeGotisch-Bold"
SERIF_BOLD, SANS_BOLD, ANTON = "SourceSerifPro-Bold", "SourceSansPro-Bold", "Anton-Regular"
FAMILIES = {
    "text": {"regular": SERIF, "bold": SERIF_BOLD},
    "gothic": {"regular": GOTHIC, "fallback": SERIF_BOLD},
    "headline": {"regular": ANTON},
    "sans": {"regular": SANS, "bold": SANS_BOLD},
}


def pieces(family, word, bold=False):
    declared = [
        Element("font", {"name": name} | {k: f"{v}.ttf" for k, v in files.items()}, (), None)
        for name, files in FAMILIES.items()
    ]
    fonts = Fonts(declared, Folders([], Path.read_text, None), bundled.FONTS, [])
    found, missing = fonts.pieces(family, bold, False, word)
    assert not missing
    return [(text, font.path.stem) for text, font, *_ in found]


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(
    "word", ["half\u2011elf", "half\u2010elf", "10\u2009gp", "Qui\u202f?", "a\u200bb", "Ǿrn"]
)
def test_a_font_makes_its_own_hyphens_spaces_and_accented_letters(family, word):
    assert pieces(family, word) == [(word, FAMILIES[family]["regular"])]


@pytest.mark.parametrize("file", sorted(bundled.FONTS.glob("Source*.ttf")))
def test_what_a_font_makes_has_the_right_width_and_text(file):
    font = load_font(file)
    (made,), (plain,) = font.shape("\u2011"), font.shape("-")
    assert made == plain._replace(text="\u2011")
    assert [font.measure(space)[0] for space in "\u2003\u2009\u200b"] == [1, 0.2, 0]
    assert not any(each.glyphs for each in font.shape("\u2003\u2009\u200b"))
    (letter,) = font.shape("Ǿ")
    assert letter.text == "Ǿ" and len(letter.glyphs) == 2


@pytest.mark.parametrize(
    ("family", "bold", "word", "expected"),
    [
        ("gothic", False, "Mill→Ford", [("Mill", GOTHIC), ("→", SERIF_BOLD), ("Ford", GOTHIC)]),
        ("gothic", False, "Жук-Bob,", [("Жук-Bob,", SERIF_BOLD)]),
        ("text", False, "rest⅕", [("rest", SERIF), ("⅕", SANS)]),
        ("text", True, "rest⅕", [("rest", SERIF_BOLD), ("⅕", SANS_BOLD)]),
        ("text", False, "5₭", [("5", SERIF), ("₭", ANTON)]),
        ("text", False, "Ɓello", [("Ɓ", ANTON), ("ello", SERIF)]),
    ],
)
def test_a_mark_falls_back_alone_to_the_nearest_font(family, bold, word, expected):
    assert pieces(family, word, bold) == expected
