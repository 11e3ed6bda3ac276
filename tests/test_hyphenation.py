"""Words break at their language's points, and only where a line needs it."""

import re
import subprocess
import sys

import pypdfium2
import pytest
from pypdf import PdfReader

from playaids.text.hyphenation import break_points
from tests.support import build, page_texts, run, settings, squeezed, write

SHIP = "Do-nau-dampf-schiff-fahrts-ka-pi-täns-müt-ze"
SPELL = "Un-wi-der-steh-lich-keits-ver-zau-be-rung"
PROSE = (
    "Der alte Mann am Tor ist ein Oberbürgermeister und er hat eine Lieblingsbeschäftigung, "
    "die er nie mit der Stadtverwaltung teilt, denn sie ist ein Staatsgeheimnis. "
)


def as_printed(pdf):
    return "\n".join(page.extract_text() for page in PdfReader(pdf).pages)


def whole(word):
    return word.replace("-", "")


def aid(body, language="de"):
    settings(f"language: {language}\naids: {{mine: {{template: t.xml}}}}")
    write("t.xml", f'<document title="T">{body}</document>')


def lines(body, language="de"):
    aid(f'<page pad="20" size="10">{body}</page>', language)
    return [line.strip() for line in as_printed(build("mine")).strip().splitlines()]


@pytest.mark.parametrize("tag", ["text", "markdown"])
@pytest.mark.parametrize("word", [SHIP, SPELL])
@pytest.mark.parametrize("caps", ["no", "yes"])
def test_a_long_word_on_a_poker_card_breaks_at_a_syllable(tag, word, caps):
    text = f'<{tag} size="16" caps="{caps}">{whole(word)}</{tag}>'
    aid(f'<cut stock="poker"><card pad="4">{text}</card></cut>')
    pdf = build("mine")
    parts = re.search(r"(?:\w+-\n)+\w+", as_printed(pdf))[0].lower().split("-\n")
    assert re.fullmatch("-".join("-?".join(part) for part in parts), word.lower())
    with pypdfium2.PdfDocument(pdf) as document:
        # This is how it marks a hyphen that only ends a line, which a search passes over.
        copied = document[0].get_textpage().get_text_range().replace("\ufffe", "")
    assert whole(word).lower() in copied.lower()


def test_each_language_has_its_own_points():
    def parted(language):
        word = "Information"
        return [word[:at] for at in break_points(word + "sgesellschaft", language, 10)][:3]

    assert parted("de") == ["Infor", "Informa", "Informati"]
    assert parted("de-CH") == parted("de") != parted("en")
    assert parted("tlh") == []


@pytest.mark.parametrize(
    "word", ["https://beispiel.de/verwaltungsgericht", "verwaltung@gericht", "Verwaltungsgericht7"]
)
def test_an_address_or_code_gets_no_hyphen(word):
    assert break_points(word, "de", 10) == ()


def test_only_a_very_loose_line_is_filled():
    filled = lines(f'<text width="45">{PROSE}</text>')
    assert any(line.endswith("-") for line in filled)
    for quiet in ('width="45" hyphens="long"', 'width="45" align="center"', 'width="150"'):
        assert "-" not in "".join(lines(f"<text {quiet}>{PROSE}</text>"))


def test_a_label_shrinks_before_it_breaks_and_breaks_before_it_is_refused():
    assert lines('<text width="15" height="20">Intelligenz</text>') == ["Intelligenz"]
    broken = lines('<text width="11" height="20" hyphens="no">Intelligenz</text>')
    assert broken == ["Intelli-", "genz"]
    aid('<page pad="20"><text width="3">Intelligenz</text></page>')
    assert "does not fit" in run("build", "mine").err


def test_typed_soft_hyphens_win():
    assert lines('<text width="30">Donaudampf&shy;schifffahrt</text>')[0] == "Donaudampf-"


@pytest.mark.parametrize("tag", ["text", "markdown"])
def test_a_flow_keeps_every_letter_at_its_size(tag):
    text = (PROSE + whole(SHIP) + " ") * 40
    aid(
        f'<page pad="20" size="12"><flow columns="4" gutter="5"><{tag}>{text}</{tag}></flow></page>'
    )
    pdf = build("mine")
    assert len(page_texts(pdf)) > 1
    assert whole(squeezed(as_printed(pdf))) == squeezed(text)
    assert "--" not in squeezed(as_printed(pdf))
    with pypdfium2.PdfDocument(pdf) as document:
        assert {each.get_font_size() for page in document for each in page.get_objects()} == {12}


def test_a_name_on_our_own_cards_breaks_in_the_gms_language():
    settings(f"language: de\npeasants: {{count: 1, tables: {{occupations: [{whole(SHIP) * 2}]}}}}")
    assert whole(SHIP).lower() * 2 in whole(squeezed(as_printed(build("peasants-deck")))).lower()


def test_our_own_kit_never_loads_the_patterns():
    code = (
        "import sys, playaids; playaids.load(seed=1, language='de').build('peasants-kit');"
        "sys.exit('pyphen' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
