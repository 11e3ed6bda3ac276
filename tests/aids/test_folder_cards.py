"""How a game in a folder lays out its cards and sheets, and in whose words."""

import re
from pathlib import Path

import pdfplumber
import pytest
from pypdf import PdfReader

from playaids.loading.folder.looks import label_of
from playaids.loading.folder.words import BLANK, ENGLISH
from tests.aids.test_folder_aids import game
from tests.support import build, ok, page_texts, run, settings, squeezed, text_of, write

SCORES = ("str", "agi", "sta", "per", "int", "luck")
MOD = {"mod(score)": "-1 if score <= 8 else 0 if score < 13 else 1 if score <= 17 else 2"}
TABLES = {
    "names": [f"Hero {chr(65 + n)}" for n in range(26)],
    "things": ["Ten feet of chain and a padlock", "Born under the wolf moon, and bites first"],
}


def crowded(texts=5, more=(), **keys):
    character = {"name": {"table": "names"}}
    for score in SCORES:
        character[score] = "3d6"
        character[f"{score}_mod"] = {"formula": f"mod({score})", "signed": True, "beside": score}
    character |= {"hp": {"formula": "d4", "track": True}, "ac": "10 + agi_mod", "coins": "5d12"}
    character |= dict(more)
    character |= {"secret": {"formula": "d6", "hidden": True}}
    character |= {f"thing{n}": {"table": "things"} for n in range(texts)}
    return game(character=character, formulas=MOD, tables=TABLES, **keys)


def sheet_of(formula, **keys):
    flags = game(character={"might": "3d6", "wits": "3d6", "edge": formula}, **keys)
    return squeezed(text_of(build("tiny-sheet", *flags)))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_nine_characters_with_scores_and_modifiers_fit_a_sheet(paper):
    flags = crowded()
    outcome = ok("build", "tiny-deck", *flags, "--count", 9, "--paper", paper, "--seed", 1387)
    assert "second card" not in outcome.err
    assert len(page_texts("output/tiny-deck.pdf")) == 1
    text = squeezed(text_of("output/tiny-deck.pdf")).replace("−", "-")
    for who in ok("roll", 9, *flags, "--seed", 1387, "--format", "json").json:
        assert all(f"{who[score]}({who[score + '_mod']:+})" in text for score in SCORES)
        assert f"/{who['hp']}" in text
        assert who["secret"]
    assert "Secret" not in text


@pytest.mark.parametrize("more", [(), ("--large-print",)])
def test_the_card_size_that_the_warning_names_holds_the_character(more):
    flags = (*crowded(texts=24), "--count", 2, "--seed", 1, *more)
    size = re.search(r"--card-size (\d+x\d+)", ok("build", "tiny-deck", *flags).err)[1]
    assert text_of("output/tiny-deck.pdf").count("Card 1") == 2
    assert "second card" not in ok("build", "tiny-deck", *flags, "--card-size", size).err
    assert text_of("output/tiny-deck.pdf").count("Card 1") == 1


def test_no_card_size_is_advised_if_none_would_do():
    said = ok("build", "tiny-deck", *crowded(texts=80), "--count", 1, "--large-print").err
    assert "second card" in said
    assert "--card-size" not in said


@pytest.mark.parametrize("portraits", [False, True])
@pytest.mark.parametrize("words", [2, 6, 9])
def test_six_scores_five_numbers_and_six_texts_fit_one_card(words, portraits):
    text = " ".join(["chain"] * words)
    more = {"speed": "30", "age": "2d20"} | {f"thing{n}": {"text": text} for n in range(6)}
    flags = crowded(texts=0, more=more, portraits=portraits)
    assert "second card" not in ok("build", "tiny-deck", *flags, "--count", 9).err
    (page,) = page_texts("output/tiny-deck.pdf")
    assert all(page.count(label) == 9 for label in ("Luck", "Age", "Thing5", "Card "))


def test_a_face_agrees_with_the_printed_texts():
    character = {
        "name": {"table": "names"},
        "hair": {"text": "Long"},
        "trade": {"text": "Miner"},
        "quirk": {"text": "Wears an eye patch"},
        "lunch": {"text": "A pie"},
        "secret": {"text": "A scar", "hidden": True},
    }
    aids = {"faces": {"summary": "Faces", "template": "faces.xml", "compute": "deck"}}
    flags = game(character=character, aids=aids)
    layers = "{% for who in characters %}<text>{{ face(who) | join(' ') }}</text>{% endfor %}"
    write("tiny/faces.xml", f'<document title="Faces"><page>{layers}</page></document>')
    text = squeezed(text_of(build("tiny-faces", *flags, "--count", 3)))
    assert text.count("eyes-patch") == text.count("hair-long") == 3
    assert not re.search("hat-cook|mark-scar", text)


@pytest.mark.parametrize("aid", ["deck", "sheet"])
def test_portraits_are_drawn_only_if_the_game_asks(aid):
    def curves(**keys):
        flags = game(character={"name": {"table": "names"}, "grit": "d6"}, **keys)
        settings("tiny: {characters: [{name: Maud, grit: 3}]}")
        with pdfplumber.open(build(f"tiny-{aid}", *flags, "--count", 1)) as pdf:
            return len(pdf.pages[0].curves), pdf.pages[0].extract_text()

    (plain, _), (drawn, text) = curves(), curves(portraits=True)
    assert drawn != plain
    assert "Your portrait" not in text


def test_copies_from_release_1_2_print_every_value():
    reference = [
        {"title": "Long", "odds": "d% <= n", "for": {"n": "1-40"}},
        {"title": "Grid", "odds": "d20 + a > b", "for": {"a": "0-12", "b": "5-15"}},
        {
            "title": "Named",
            "odds": "d2 + n",
            "for": {"n": [0]},
            "outcomes": {"1": "No", "2": "Yes"},
        },
        {"title": "One", "odds": "d2 > 1"},
        {"title": "Words", "text": "Only words."},
    ]
    old = Path(__file__).with_name("folder-1.2.0")
    flags = (*crowded(reference=reference), "--templates", old, "--seed", 1)
    ok("build", "tiny-deck", "tiny-reference", *flags, "--count", 1, "--players", 1)
    card = squeezed(text_of("output/tiny-deck.pdf")).replace("−", "-")
    (who,) = ok("roll", 1, "--game", "tiny", "--seed", 1, "--format", "json").json
    assert all(f"{who[score]}({who[score + '_mod']:+})" in card for score in SCORES)
    assert all(f"Thing{n}:{squeezed(who[f'thing{n}'])}" in card for n in range(5))
    odds = text_of("output/tiny-reference.pdf")
    assert odds.count("%") == 40 + 13 * 11 + 2 + 1
    assert "Only words." in odds


def test_a_sheet_has_slots_and_boxes_for_now_and_at_most():
    sheet = build("tiny-sheet", *crowded(sheet={"slots": 11}), "--fillable")
    names = {field["/TU"] for field in PdfReader(sheet).get_fields().values() if "/TU" in field}
    assert {"HP", "HP: Now", "STR", "STR mod", "Inventory 1", "Inventory 11"} <= names
    assert "Inventory 12" not in names
    (page,) = map(squeezed, page_texts(sheet))
    assert page.count("score≤89–1213–17≥18mod−1+0+1+2") == 1


def test_a_filled_sheet_leaves_out_how_things_are_rolled():
    edge = {"formula": "mod(might)", "signed": True, "beside": "might"}
    flags = game(character={"might": "3d6", "edge": edge}, formulas=MOD)
    settings("tiny: {characters: [{might: 14, edge: 1}, {might: 14}]}")
    filled, partly = map(squeezed, page_texts(build("tiny-sheet", *flags)))
    assert "Might14+1Edge" in filled
    assert not re.search("d6|table|≤", filled)
    assert "Edge:Fromthemodtable" in partly
    assert "≤8" in partly


@pytest.mark.parametrize(
    ("formula", "table"),
    [
        ("3 if might > 15 else 2 if might >= 10 else d4", "Might ≤9 10–15 ≥16 Edge d4 2 3"),
        ("1 if might == 7 else 2 if might == 8 else 0", "Might ≤6 7 8 ≥9 Edge 0 1 2 0"),
        ("1 if might < top else 2 if might < 15 else 3", "Might ≤10 11–14 ≥15 Edge 1 2 3"),
        ("d6 + (1 if might < 5 else 2 if might < 9 else 3)", "Might ≤4 5–8 ≥9 [A] 1 2 3"),
        (
            "1 if (might + wits) // 2 < 5 else 2 if (might + wits) // 2 < 9 else max(3, (wits))",
            "(Might + Wits) ÷ 2 Edge ≤4 1 5–8 2 ≥9 max(3, (Wits))",
        ),
        ("1 if d6 < 3 else 2 if d6 < 5 else 3", "if d6 < 3 1 otherwise, if d6 < 5 2 otherwise 3"),
        ("1 if might < 9 else 2 if wits < 9 else 3", "if Might < 9 1 otherwise, if Wits < 9 2"),
        ("mod(wits + 1)", "From the mod table, by Wits + 1"),
        ("d8 if might > 12 else d4", "d8 if Might > 12, otherwise d4"),
        ("(might // 6)d6kh1", "highest of (Might ÷ 6)d6"),
    ],
)
def test_a_ladder_is_a_table(formula, table):
    text = sheet_of(formula, rules={"top": 11}, formulas=MOD)
    assert squeezed(table) in text
    assert "else" not in text


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("str_mod", "STR mod"),
        ("sta_mod", "STA mod"),
        ("quirk_a", "Quirk A"),
        ("quirk_b", "Quirk B"),
    ],
)
def test_labels_are_alike(name, label):
    assert label_of(name) == label


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"character": {"a": "d6", "b": {"formula": "1", "beside": "c"}}}, 'no number field "c"'),
        ({"character": {"a": {"formula": "1", "beside": "a"}}}, "no box of its own"),
        ({"character": {"a": {"table": "traits", "track": True}}}, "track is for numbers"),
        ({"words": {"roll": "Wirf {würfel}"}}, "must have {dice}"),
        ({"words": {"notse": "Notizen"}}, '"notes"'),
        ({"words": {"language": "German"}}, "code of a language"),
        ({"sheet": {"slots": 400}}, "40"),
    ],
)
def test_what_cannot_be_printed_is_refused(keys, message):
    outcome = run("check", *game(**keys))
    assert outcome.code
    assert re.search(rf"(?s)game.yaml:\d+.*{re.escape(message)}", outcome.err)


@pytest.mark.parametrize("aid", ["deck", "sheet", "reference"])
def test_a_game_in_german_has_no_english_word(aid):
    """Each of our words is replaced by Wort, so any other is one that a game cannot replace."""
    words = {
        key: " ".join(["Wort", *(found[0] for found in BLANK.finditer(ours))])
        for key, ours in ENGLISH.items()
    }
    flags = game(
        title="Spiel",
        words=words | {"language": "de", "d": "W", "decimal_point": ",", "dice_help": ""},
        rules={"ziel": 3},
        formulas={"glück(wert)": "wert + 4d6kl1"},
        tables={"namen": [f"Held {n}" for n in range(30)], "art": [*"ABCDEFG"]},
        sheet={"slots": 4},
        character={
            "kraft": {"formula": "4d6kh3 + ziel // 2", "track": True},
            "mut": "1 if kraft < 9 else 2 if not kraft > 9 or d6 > 1 and d4 > 1 else 3",
            "list": "1 + glück(kraft) if mut > 1 else 0",
            "wach": "d6 > ziel",
            "spiel": {"text": "{wach} {d6}", "if": "wach or not wach"},
            "namen": {"table": "art", "count": "2"},
            "held": {"table": "namen"},
            "art": {"table": "art"},
        },
        reference=[
            {"title": "Probe", "odds": "d% <= wert + ziel", "for": {"wert": "1-90"}},
            {"title": "Probe", "odds": "d6 + wert + mut", "for": {"wert": "1-2", "mut": "1-2"}},
            {"title": "Probe", "odds": "d% - 50"},
        ],
    )
    settings("house_rules: {tiny: {ziel: 4}}")
    pdf = build(f"tiny-{aid}", *flags, "--count", 2, "--players", 1, "--duplex", "fold")
    reader = PdfReader(pdf)
    text = text_of(pdf) + " " + reader.metadata.title
    ours = re.sub(
        "wort|spiel|kraft|mut|list|wach|held|art|namen|probe|wert|glück|mm", " ", text.lower()
    )
    assert not re.findall(r"[a-z]{2,}|d\d|\d\.\d", ours)
    assert "Wort" in text
    assert reader.trailer["/Root"]["/Lang"] == "de"


def with_rows():
    write("tiny/trades.csv", "Trade,Tool,Wage,Finds\nMiner,Pick,3,ores\nCook,Pan,5,herbs\n")
    write("tiny/pasts.csv", "Past,Might\nWaif,3-9\nBrute,10-18\n")
    return game(
        tables={
            "trades": {"file": "trades.csv", "column": "Trade"},
            "pasts": {"file": "pasts.csv", "column": "Past"},
            "ores": ["Tin"],
            "herbs": ["Sage"],
            "quirks": ["Hums, badly", "Limps"],
            "omens": ["{2d6} crows"],
        },
        character={
            "might": "3d6",
            "trade": {"table": "trades"},
            "tool": {"text": "{trade.tool}"},
            "purse": "trade.wage + d6",
            "rage": {"formula": "d6", "if": "might > 18"},
            "past": {"table": "pasts", "where": {"might": "might"}},
            "find": {"table_from": "trade.finds"},
            "quirks": {"table": "quirks", "count": "2"},
            "charm": {"table": "ores", "if": "might > 18"},
            "omen": {"table": "omens", "fill": True},
            "age": {"text": "{might + d6} winters"},
        },
    )


def test_a_card_prints_lists_and_leaves_out_what_a_character_lacks():
    flags = with_rows()
    text = squeezed(text_of(build("tiny-deck", *flags, "--count", 1)))
    (who,) = ok("roll", 1, *flags, "--seed", 1387, "--format", "json").json
    assert all(squeezed(x) in text for x in ("; ".join(who["quirks"]), who["omen"], who["tool"]))
    assert not re.search("Rage|Charm|None", text)


def test_a_sheet_says_how_rows_are_found():
    flags = with_rows()
    text = squeezed(text_of(build("tiny-sheet", *flags)))
    for hint in (
        "Goes with Trade: Miner Pick · Cook Pan",
        "wage (Trade) + d6",
        "Only if Might > 18. d6",
        "From the pasts table, by Might: 3-9 Waif · 10-18 Brute",
        "From the ores / herbs table, by Trade",
        "2 different ones. Roll d4",
        "[2d6] crows",
        "[Might + d6] winters",
    ):
        assert squeezed(hint) in text
    given = "might: 9, purse: 4, quirks: [Hums, Limps], trade: a, tool: b, past: c, find: d"
    settings(f"tiny: {{characters: [{{{given}, omen: e, age: f}}]}}")
    filled = squeezed(text_of(build("tiny-sheet", *flags)))
    assert "QuirksHums,Limps" in filled
    assert not re.search("Rage|Charm|d6|table", filled)
