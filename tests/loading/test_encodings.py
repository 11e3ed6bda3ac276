"""Files in Windows' code pages, and the `language` that tells them apart."""

import io
import subprocess
import sys

import pytest
from pypdf import PdfReader

import playaids
from playaids.loading.formats.text_file import UnsureEncoding, read_text
from playaids.loading.languages import reading_in
from playaids.problems import InputError, Report
from tests.support import ok, write

POLISH = "kowal\nmłynarz\ncieśla\nżebrak\ngęsiarka\n"
CZECH = "mlynář\nkovář\npastýř\n"
GERMAN = "Müller\nBäcker\nJäger\n"
GAME = "name: mill\ncharacter: {job: {table: jobs}}\ntables: {jobs: jobs.txt}\n"


def read(text, saved_as, encoding=""):
    return read_text(write("a.txt", text.encode(saved_as)), Report(), encoding=encoding)


@pytest.mark.parametrize(
    ("text", "saved_as"),
    [
        (GERMAN, "cp1252"),
        ("René", "cp1252"),
        ("Zoë à la mode", "cp1252"),
        ("мельник\nкузнец\n", "cp1251"),
        ("μυλωνάς\nσιδεράς\nψαράς\n", "cp1253"),
    ],
)
def test_what_is_sure_is_read(text, saved_as):
    assert read(text, saved_as) == text


@pytest.mark.parametrize(
    ("text", "saved_as", "line"),
    [
        (POLISH, "windows-1250", 2),
        (CZECH, "windows-1250", 1),
        (GERMAN, "cp850", 1),
        ("5 £", "windows-1252", 1),
    ],
)
def test_a_doubt_offers_the_right_encoding_and_the_western_one(text, saved_as, line):
    with pytest.raises(UnsureEncoding) as raised:
        read(text, saved_as)
    assert {saved_as, "windows-1252"} <= {*raised.value.encodings}
    assert raised.value.problems[0].line == line
    assert read(text, saved_as, encoding=saved_as) == text


@pytest.mark.parametrize(("language", "text"), [("pl", POLISH), ("cs-CZ", CZECH)])
def test_a_language_settles_only_its_own_code_page(language, text):
    with reading_in(language):
        assert read(text, "cp1250") == text
    with reading_in("de"), pytest.raises(UnsureEncoding):
        read(text, "cp1250")


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_as_unicode_may_keep_its_encoding_key(saved_as):
    assert read(POLISH, saved_as, encoding="windows-1250") == POLISH


@pytest.mark.parametrize("name", ["windows-125O", "base64", "rot13", "idna", "\0"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(InputError, match=r"there is no encoding .*windows-1250"):
        read("Wat", "ascii", encoding=name)


def test_the_wrong_encoding_names_the_line():
    with pytest.raises(InputError, match=r"a.txt:2: this line cannot be read as utf-8"):
        read(POLISH, "cp1250", encoding="utf-8")


@pytest.mark.parametrize("start", ["René", "Łucja", "\ufeffWat", "“Wat”"])
def test_a_western_line_added_to_a_utf8_file_is_named(start):
    path = write("a.txt", f"{start}\n".encode() + "Søren\nHob\n".encode("cp1252"))
    with pytest.raises(InputError, match=r"a.txt:2: this line cannot be read as utf-8"):
        read_text(path, Report())


def test_the_language_comes_from_the_settings_a_flag_or_a_keyword():
    write("jobs.txt", "młynarz\nżebrak\n".encode("cp1250"))
    file = write("playaids.yaml", text := "peasants: {tables: {occupations: jobs.txt}}\n")
    assert "młynarz" in ok("roll", "9", "--language", "pl").out
    assert "młynarz" in str(playaids.load(file, language="PL").roll(9))
    with pytest.raises(InputError):
        playaids.load(file)
    write("playaids.yaml", f"{text}language: pl")
    assert "młynarz" in ok("roll", "9").out


def test_a_language_must_be_a_code():
    with pytest.raises(InputError, match=r"playaids.yaml:1: .*code of a language.*pt-BR"):
        playaids.load(write("playaids.yaml", "language: German"))


def language_of(project, aid):
    pdf = project.build(aid).files[f"{aid}.pdf"]
    return PdfReader(io.BytesIO(pdf)).root_object["/Lang"]


def test_a_games_language_reads_its_files_and_marks_its_pdfs():
    write("mill/jobs.txt", POLISH.encode("cp1250"))
    write("mill/game.yaml", f"{GAME}language: pl")
    project = playaids.load(game="mill", language="de", count=5)
    assert "młynarz" in str(project.roll(5))
    assert language_of(project, "mill-deck") == "pl"


def test_the_language_marks_the_gms_own_aids_and_not_ours():
    page = '<document title="Młyn"><page><text>młynarz, cieśla</text></page></document>'
    write("sign.xml", page.encode("cp1250"))
    project = playaids.load(write("playaids.yaml", "language: pl_PL\naids: {sign: {summary: A}}"))
    assert language_of(project, "sign") == "pl-PL"
    assert language_of(project, "pigeons-sheet") == "en"


def test_unicode_files_never_load_the_detector():
    code = "import playaids, sys; playaids.load().roll(); sys.exit('chardet' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
