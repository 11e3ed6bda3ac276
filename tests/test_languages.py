"""What `language` sets: fixed words, sorting, capitals and French spaces."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from playaids.text import alphabets
from playaids.text.fixed_words import BLANK, FOLDER, FixedWords, data_file
from playaids.text.french_spaces import french_spaces
from tests.support import build, run, settings, squeezed, text_of, write

TRANSLATED = ["de", "es", "fr"]
GAME = """
name: moor
title: Das Moor
quickstart: "Wirf unter deinen Wert. ||Er war es.||"
rules: {ziel: 3}
character:
  name: {table: namen}
  kraft: {formula: 4d6kh3 + ziel // 2, track: yes}
  mut: 1 if kraft < 9 else 2
  beruf: {table: berufe}
tables:
  namen: [Anke, Bodo, Cord, Dörte, Enno, Frauke, Gesa, Hauke, Imke, Jost, Keno, Lotte]
  berufe: [Torfstecher, Imkerin, Fährmann]
sheet: {slots: 4}
reference:
  - {title: Wurf, odds: 2d6}
"""


def printed(body, language):
    settings(f"language: {language}\naids: {{mine: {{template: t.xml}}}}")
    write("t.xml", f'<document title="T"><page pad="20">{body}</page></document>')
    return PdfReader(build("mine")).pages[0].extract_text().strip()


def game(more=""):
    write("moor/game.yaml", GAME + more)
    return "--game", "moor", "--seed", 1


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_whole_language_has_every_word_with_its_blanks(code):
    def blanks(code):
        return {key: {*BLANK.findall(text)} for key, text in data_file(code)["words"].items()}

    assert blanks(code) == blanks("en")
    assert "Model-translated" in (FOLDER / f"{code}.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("code", ["en", *TRANSLATED])
def test_no_word_is_listed_twice(code):
    text = (FOLDER / f"{code}.yaml").read_text(encoding="utf-8")
    keys = re.findall(r"(?m)^  (\w+):", re.search(r"(?ms)^words:\n(.*?)^\w", text)[1])
    assert keys == list(data_file(code)["words"])


@pytest.mark.parametrize("flags", [(), ("--duplex", "long-edge", "--bleed", 3, "--groups", 2)])
def test_a_german_kit_has_no_english_word(flags):
    def words(text):
        return set(re.findall(r"[^\W\d]{2,}", text.lower()))

    pdf = build("moor-kit", *game("language: de"), *flags, paper="a4")
    reader = PdfReader(pdf)
    german = words(" ".join(BLANK.sub("", each) for each in FixedWords.of("de").values()))
    typed = words("Das Moor Wirf unter deinen Wert Ziel Kraft Mut Beruf Wurf mm")
    found = words(" ".join([text_of(pdf), reader.metadata.title, *titles(reader.outline)]))
    assert found - german - typed <= words(GAME.partition("tables:")[2].partition("sheet:")[0])
    assert {"woche", "originalgröße", "charakterbogen", "seiten"} <= found
    assert reader.root_object["/Lang"] == "de"


def titles(outline):
    for each in outline:
        yield from titles(each) if isinstance(each, list) else [each.title]


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_languages_words_fit_the_kit(code):
    pdf = build("moor-kit", *game(), "--language", code, "--players", 1, "--large-print")
    assert squeezed(FixedWords.of(code)["tagline"]) in squeezed(text_of(pdf))


def test_the_most_specific_language_wins_and_a_games_words_over_it():
    def sheet(more, *flags):
        return text_of(build("moor-sheet", *game(more), *flags)).lower()

    settings("language: es")
    assert "inventario" in sheet("")
    assert "inventaire" in sheet("", "--language", "fr")
    own = sheet("language: de-AT\nwords: {notes: Notes}", "--language", "fr")
    assert "ein w6 ist ein würfel" in own
    assert "notes" in own
    assert "notizen" not in own


def test_a_language_with_no_words_falls_back_to_english():
    pdf = build("moor-sheet", *game("language: pl"))
    assert "inventory" in text_of(pdf).lower()
    assert PdfReader(pdf).root_object["/Lang"] == "pl"


def test_our_own_pages_stay_in_english():
    def made(*flags):
        return Path(build("pigeons-reference", "--seed", 1, *flags)).read_bytes()

    assert made("--language", "fr") == made()


def test_any_template_has_the_words():
    body = '<text>{{ language }} {{ fixed_word("by_author", name="A&B") }}</text>'
    body += '<markdown reader="gm">||x||</markdown>'
    assert squeezed(printed(body, "de")).lower() == "devona&bgeheim:x"
    write("t.xml", '<document title="T"><page>{{ fixed_word("content") }}</page></document>')
    assert re.search('t.xml:1.*no fixed word "content".*contents', run("build", "mine").err)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", "Äpfel Arm Birne Maße Mast Öl Ost Zug"),
        ("en", "ale Äpfel Birne Łuk lute mud"),
        ("es", "Árbol ¿dónde nube Ñandú oso"),
        ("fr", "cote côte école Œuf oie"),
        ("pl", "azyl ąb lwy Łan mak zza źle żaba"),
        ("sv", "zon åsna ärta öl"),
    ],
)
def test_sorting_follows_the_language(code, words):
    body = f'{{% set all = "{words}".split() | reverse | list %}}'
    body += "{% set rows = all | batch(1) | list %}{% set keyed = dict.fromkeys(all, 1) %}"
    for sorted_by in (
        "all | sort",
        "all | sort(reverse=true) | reverse",
        'rows | sort(attribute="0") | map("first")',
        'rows | groupby("0") | map(attribute="grouper")',
        'keyed | dictsort | map("first")',
    ):
        body += f'<text>{{{{ {sorted_by} | join(" ") }}}}</text>'
    assert printed(body, code).splitlines() == [words] * 5


@pytest.mark.parametrize(
    ("code", "name", "typed", "made"),
    [
        ("de", "upper", "Straße", "STRASSE"),
        ("de", "capitalize", "der alte Turm", "Der alte Turm"),
        ("de", "capitalize", "TURM", "Turm"),
        ("en", "capitalize", "the old Tower", "The old tower"),
        ("en", "title", "the giant's OWN half-moon", "The Giant's Own Half-Moon"),
        ("es", "capitalize", "¿dónde ESTÁ?", "¿Dónde está?"),
        ("es", "title", "¡ñu árido!", "¡Ñu Árido!"),
        ("nl", "title", "ijzeren ijs", "IJzeren IJs"),
        ("tr", "upper", "iyi", "İYİ"),
        ("tr", "lower", "IRMAK", "ırmak"),
    ],
)
def test_capitals_follow_the_language(code, name, typed, made):
    assert printed(f'<text>{{{{ "{typed}" | {name} }}}}</text>', code) == made


def test_the_presss_own_capitals_do_too():
    assert printed('<text caps="yes">iyi Straße</text>', "tr") == "İYİ STRASSE"
    assert alphabets.upper("άλογο", "el") == "ΑΛΟΓΟ"


@pytest.mark.parametrize(
    ("typed", "spaced"),
    [
        ("Quoi? Non ! Bien; force: 3", "Quoi^? Non^! Bien^; force~: 3"),
        ("«Halte!», dit-il. « Qui ?! »", "«~Halte^!~», dit-il. «~Qui^?!~»"),
        ("À 10:30, voir https://x.fr/?a=1;b: vite", "À 10:30, voir https://x.fr/?a=1;b~: vite"),
        ("Mort :skull: ici :) (?) déjà~: oui", "Mort :skull: ici :) (?) déjà~: oui"),
    ],
)
def test_french_punctuation_gets_its_spaces(typed, spaced):
    text = typed.replace("~", "\xa0")
    for start, end, space in reversed(list(french_spaces(text, "fr"))):
        text = text[:start] + space + text[end:]
    assert text == spaced.replace("~", "\xa0").replace("^", "\u202f")
    assert not list(french_spaces(text, "fr"))


@pytest.mark.parametrize(
    "text", ["<text {}><b>aaa aaa</b> !</text>", "<markdown {}>**aaa aaa** !</markdown>"]
)
def test_a_french_mark_never_starts_a_line(text):
    def last_line(code):
        return squeezed(printed(text.format('width="12.2" size="10"'), code).splitlines()[-1])

    assert (last_line("en"), last_line("fr")) == ("!", "aaa!")


@pytest.mark.parametrize(
    ("game", "heading"), [("", "Réservé au MJ"), ("game: peasants\n", "eyes only")]
)
def test_an_adventures_front_matter_wins(game, heading):
    write("moulin.md", f"---\n{game}language: fr\n---\n# Le moulin\n\n## Le bief\nQui va là?\n")
    flags = "--adventure", "moulin.md", "--language", "de"
    reader = PdfReader(build("peasants-adventure" if game else "adventure", *flags))
    assert reader.root_object["/Lang"] == "fr"
    assert "là\u202f?" in (text := reader.pages[0].extract_text())
    assert heading.lower() in text.lower()
