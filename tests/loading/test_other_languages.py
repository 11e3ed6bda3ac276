"""The pigeons with other tiles and other words."""

from fractions import Fraction
from pathlib import Path

import jsonschema
import pytest

from playaids import registry
from playaids.loading.decoding.json_schema import settings_schema
from playaids.loading.pigeons import own_words
from playaids.loading.settings import settings_shape
from playaids.rules.pigeons import bag
from tests.support import build, load, ok, run, settings, text_of, variables, write

TILE = "{value: 6, count: 1}"
GERMAN = f"Ä: {TILE}, Ö: {TILE}, Ü: {TILE}"


def table(letters="", pigeons="", words=None):
    if words is not None:
        write("own.txt", words if isinstance(words, bytes) else "\n".join(words.split()))
        pigeons = pigeons or "words: own.txt"
    house = f"house_rules: {{pigeons: {{tiles: {{letters: {{{letters}}}}}}}}}"
    return settings(f"pigeons: {{{pigeons}}}\n{house}\n")


def game(*given, **named):
    return load(table(*given, **named)).games["pigeons"]


def is_word(tiles):
    return ok("attack", tiles, "--json").json["is_word"]


@pytest.mark.parametrize(
    ("typed", "letter", "follows"),
    [
        ("Ä", "Ä", "A"),
        ("ä", "Ä", "A"),
        ("n\u0303", "Ñ", "N"),
        ("ß", "ẞ", "S"),
        ("ж", "Ж", "Z"),
        ("ς", "Σ", "Z"),
    ],
)
def test_a_house_rule_adds_a_letter(typed, letter, follows):
    assert follows + letter in "".join(bag.letters(game(f"{typed}: {TILE}").rules))
    assert ok("attack", f"{typed}Q", "--json").json["values"] == [6, 10]
    changed = ok("check", "--json").json["settings"]["house_rules"]["pigeons"]
    assert changed == {"tiles": {"letters": {letter: {"value": 6, "count": 1}}}}


@pytest.mark.parametrize("how", ["remove", "{count: 0}"])
def test_a_house_rule_removes_a_letter(how):
    project = load(table(f"Q: {how}"))
    charted = variables(project, project.aids["pigeons-tiles"])["tile_set"]
    assert len(charted) == 26 and "Q" not in [each["letter"] for each in charted]
    assert ok("odds", "tiles", 1, "--json").json["mean"] == str(Fraction(177, 99))


def test_a_whole_alphabet_is_replaced():
    russian = game(f"others: remove, Я: {TILE}, Ё: {TILE}, Д: {TILE}, Ж: {TILE}", words="ёж я")
    assert bag.full_bag(russian.rules) == "ДЁЖЯ??"
    assert (russian.words.printable(1), russian.words.printable(2)) == (["я"], ["ёж"])
    ok("check")


def test_thirty_tiles_fit_on_one_card():
    table(GERMAN, "players: 1")
    assert text_of(build("pigeons-reference")).count("103† in all") == 1


@pytest.mark.parametrize(
    ("letters", "pigeons", "message"),
    [
        (f"LL: {TILE}", "", "a tile holds one"),
        (f"7: {TILE}", "", "not a single letter"),
        (f"Ä: {TILE}, ä: {TILE}", "", "given twice"),
        ("Ä: {value: 6}", "", "has no count"),
        ("Ä: remove", "", 'there is no "Ä"'),
        ("K: null", "", "nothing after it"),
        ("K: ~", "", '"K: remove"'),
        ("", "words: {drop: [cat dog]}", "is several words"),
        ("others: remove", "words: [cat]", "no letters in it"),
        ("", "stunts: {Ñ: Coo}", 'no tile "Ñ"'),
        ("", "words: lost.txt", "cannot read"),
        ("", "words: {add: zzz}", "add: [zzz]"),
        ("", "words: {ad: [zzz]}", 'Did you mean "add"'),
    ],
)
def test_a_mistake_gets_its_line(letters, pigeons, message):
    table(letters, pigeons)
    outcome = run("check")
    assert outcome.code and message in outcome.err and "playaids.yaml:" in outcome.err


@pytest.mark.parametrize(
    ("letters", "entry", "tiles", "not_tiles"),
    [
        ("", "été", "ETE", "CAT"),
        ("", "e\u0301te\u0301", "été", "ET"),
        ("", "œuf", "OEUF", "OUF"),
        (GERMAN, "Bär", "BÄR", "BAR"),
        (GERMAN, "Fuß", "FUSS", "FUS"),
        (f"ß: {TILE}", "Fuß", "fuß", "FUSS"),
        (f"Ñ: {TILE}", "añó", "AÑO", "ANO"),
        (f"İ: {TILE}", "bir", "BİR", "BIR"),
        (f"Φ: {TILE}, Ω: {TILE}, Σ: {TILE}", "φώς", "ΦΩΣ", "ΦΩ"),
    ],
)
def test_words_are_spelled_with_the_tiles(letters, entry, tiles, not_tiles):
    table(letters, words=entry)
    assert is_word(tiles) and not is_word(not_tiles)


def test_a_list_that_is_mostly_not_bare_words_is_refused():
    table(words="cat/S dog/SM hen")
    outcome = run("check")
    assert outcome.code == 1 and 'Line 1 is "cat/S"' in outcome.err


def test_check_says_how_the_list_was_read():
    own = game(words="Hut ABC kHz a-t c' etc. gut gut rot tot ab an da")
    assert own.words.printable(3) == ["gut", "hut", "rot", "tot"]
    assert "words: 7 entries from own.txt" in ok("check").out
    (source,) = ok("check", "--json").json["tables"]["pigeons"]["words"]["sources"]
    assert [each["line"] for each in source["skipped"]] == [2, 3, 4, 5, 6]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_in_capitals_is_words(encoding):
    assert game(words="ÉTÉ\r\nZUT\r\n".encode(encoding)).words.printable(3) == ["ete", "zut"]


def test_a_list_is_amended():
    write("more.txt", "zzq\n")
    table(pigeons="words: {add: more.txt, drop: [Act]}")
    assert [is_word(each) for each in ("ZZQ", "ACT", "CAT")] == [True, False, True]
    ok("check")  # A published example needs ACT to be a word.
    own = game(pigeons="words: {file: own.txt, add: [no], drop: [sí]}", words="si ya")
    assert own.words.printable(2) == ["no", "ya"]


def test_too_many_words_are_refused(monkeypatch):
    monkeypatch.setattr(own_words, "MOST_WORDS", 2)
    table(words="un deux trois")
    assert "over the limit of 2" in run("attack", "UN").err


def test_the_kit_follows_the_tiles_and_the_list():
    table(f"Ñ: {TILE}", "words: own.txt, players: 1, stunts: {ñ: Steal a churro}", "y ñu año")
    text = text_of(build("pigeons-kit"))
    wanted = ("“own.txt”†", "only one-letter word is Y", "AÑO reaches", "ÑU", "Steal a churro")
    assert [each for each in (*wanted, "Ñ 6 (1)", "101† in all") if each not in text] == []
    assert [each for each in ("SCOWL", "Merriam", "A, I and O") if each in text] == []


def test_the_schema_knows_letters_and_words():
    valid = jsonschema.Draft7Validator(settings_schema(settings_shape(registry.kinds()))).is_valid

    def with_letters(**letters):
        return {"house_rules": {"pigeons": {"tiles": {"letters": letters}}}}

    assert valid(with_letters(Ä={"value": 6, "count": 1}, Q="remove", others="remove"))
    assert valid({"pigeons": {"words": {"file": "a.txt", "add": ["b"]}, "stunts": {"Ñ": "Coo"}}})
    assert not valid(with_letters(LL={"value": 8, "count": 1}))


@pytest.mark.parametrize(
    ("name", "letters", "words", "others"),
    [
        ("ngerman", GERMAN, "BÄR HAUS STRASSE ÖL ABT", "ADAC KG CAT ABK USW MRD CA E"),
        ("french", "", "ETE OEUF CA Y", "Q KG THE'"),
    ],
)
def test_debians_lists_load_as_they_are(name, letters, words, others):
    path = Path("/usr/share/dict", name)
    if not path.exists():
        pytest.skip(f"{path} is not installed")
    own = game(letters, f"words: {path}").words
    assert [each for each in f"{words} {others}".split() if each in own] == words.split()


def test_a_german_abbreviation_is_a_word_in_another_language():
    assert game(words="ca\nmin\nbes\n").words.printable(3) == ["bes", "min"]
