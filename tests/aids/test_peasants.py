import json
import re
from collections import Counter
from pathlib import Path

import pypdf
import pytest

from playaids.loading import bundled
from playaids.press.fonts.shaping import load_font
from playaids.rules.dealing import Weighted
from playaids.rules.dice_tables import dice_table
from tests.support import (
    PAPERS,
    build,
    card_text,
    in_mm,
    ok,
    page_texts,
    plumb,
    published,
    rectangles,
    run,
    settings,
    squeezed,
    text_of,
)


def with_names(*names):
    listed = "".join(f"      - {json.dumps(name, ensure_ascii=False)}\n" for name in names)
    settings(f"peasants:\n  count: {len(names)}\n  tables:\n    bynames: []\n    names:\n{listed}")


@pytest.mark.parametrize("paper", PAPERS)
def test_each_card_says_what_roll_says(built, paper):
    pdf = built[paper] / "peasants-deck.pdf"
    assert len(page_texts(pdf)) == 3
    for index, p in enumerate(ok("roll", 27, "--seed", "1387", "--format", "json").json):
        text = squeezed(card_text(pdf, index, paper))
        for expected in (
            f"{p['name']} Handy {p['handy']} Tricky {p['tricky']} Luck {p['lucky']}",
            f"{p['occupation']} {p['look']} {p['trait']}",
            f"{p['gear']['name']} {p['gear']['damage']} damage",
            "0 1 2 3 4 5 6 7 8 9 10 Mark your Luck",
            f"Card {p['card']} · seed 1387",
        ):
            assert squeezed(expected) in text


def test_the_luck_track_marks_the_start(built):
    page = plumb(built["letter"] / "peasants-deck.pdf").pages[0]
    bold = [c for c in page.chars if "Bold" in c["fontname"] and c["text"].isdigit()]
    rings = [in_mm(curve) for curve in page.curves if curve["linewidth"] == 1.7]
    marked = [
        char["text"]
        for left, top, right, bottom in rings
        for char in bold
        if left < in_mm(char)[0] < right and top < in_mm(char)[1] + 1 < bottom
    ]
    assert marked == [
        str(p["lucky"]) for p in ok("roll", 9, "--seed", "1387", "--format", "json").json
    ]


def test_luck_is_as_large_as_handy_and_tricky(built):
    page = plumb(built["letter"] / "peasants-deck.pdf").pages[0]
    digits = [char for char in page.chars if char["text"].isdigit() and char["upright"]]
    largest = max(char["size"] for char in digits)
    assert [char["text"] for char in digits if char["size"] > largest - 0.1] == [
        str(p[stat])
        for p in ok("roll", 9, "--seed", "1387", "--format", "json").json
        for stat in ("handy", "tricky", "lucky")
    ]


def test_a_rules_card_has_few_words(built):
    cards = [card_text(built["letter"] / "peasants-reference.pdf", index) for index in range(3)]
    assert max(len(text.split()) for text in cards) <= 105
    assert "take cover" in cards[2] and cards[2].count("deadly") == 3


def test_every_bundled_entry_fits_without_going_under_8_pt():
    with pypdf.PdfReader(build("peasants-deck", "--count", 240)) as reader:
        objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
        streams = b"".join(each.get_data() for each in objects if hasattr(each, "get_data"))
    sizes = {float(size) for size in re.findall(rb"([\d.]+) Tf <", streams)}
    assert sorted(sizes)[:3] == [6, 6.5, 8]


def test_the_widest_entries_fit_together():
    tables, face = (
        published().games["peasants"].tables,
        load_font(bundled.FONTS / "SourceSerifPro-Bold.ttf"),
    )
    widest = {
        name: [max(entries, key=face.measure)]
        for name, entries in vars(tables).items()
        if name != "gear"
    }
    gear = max(tables.gear, key=lambda each: face.measure(each.name))
    settings(json.dumps({"peasants": {"count": 2, "tables": {**widest, "gear": [vars(gear)]}}}))
    pdf = build("peasants-deck")
    assert all(entry in card_text(pdf, 1) for (entry,) in [*widest.values(), [gear.name]])
    assert min({round(c["size"], 1) for c in plumb(pdf).pages[0].chars if c["upright"]} - {6}) == 8


@pytest.mark.parametrize("cap", [10, 13, 25, 30])
def test_long_entries_fit_beside_a_track_of_any_length(cap):
    long = "once wrestled a bishop and has never got over that"
    tables = {name: [long] for name in ("names", "looks", "traits", "occupations")}
    tables |= {"bynames": [], "gear": [{"name": long, "kind": "big"}]}
    rules = {"peasants": {"luck": {"cap": cap}}}
    settings(json.dumps({"peasants": {"count": 1, "tables": tables}, "house_rules": rules}))
    text = squeezed(card_text(build("peasants-deck"), 0))
    assert text.count(squeezed(long)) == 5
    assert "".join(map(str, range(cap + 1))) in text


def test_a_users_text_stays_text_on_the_card():
    names = ["P&P", "a <rusty> fork", "d8<Handy", "{{ 7*7 }}", "Łucja Dvořák", "Þórunn", "Ярина"]
    names += ["Ǣlfric Ἀθηνᾶ", "Bartholomew Ethelred Wigglesworth of Nether Puddleby"]
    with_names(*names)
    pdf = build("peasants-deck", "--seed", '<b>&"{{')
    assert 'seed <b>&"{{' in card_text(pdf, 0)
    assert all(any(card_text(pdf, at).startswith(name) for at in range(9)) for name in names)


@pytest.mark.parametrize(
    ("name", "message"), [("Hob 🐓", "U+1F413"), ("Hob son of Wat " * 40, "does not fit")]
)
def test_a_name_that_cannot_be_printed_is_traced_to_its_line(name, message):
    with_names("Wat", name)
    outcome = run("build", "peasants-deck")
    assert outcome.code == 1 and not Path("output").exists()
    assert re.match(r"playaids.yaml:7: error: peasants-deck, page 1, card \d: ", outcome.err)
    assert message in outcome.err
    assert name.strip() in ok("roll", 2).out


def test_rolled_peasants_can_be_pasted_as_characters():
    pasted = ok("roll", 3, "--seed", "007", "--format", "yaml").out
    dearer = "house_rules: {peasants: {damage: {weapons: {plain: 7, small: 8, big: 9}}}}"
    settings(f"peasants:\n  characters:\n{pasted}{dearer}")
    pages = page_texts(build("peasants-sheet"))
    assert len(pages) == 2
    for p in ok("roll", 3, "--seed", "007", "--format", "json").json:
        assert f"Name {p['name']}" in " ".join(pages)
        assert f"{p['gear']['name']} damage {p['gear']['damage']}†" in " ".join(pages)


@pytest.mark.parametrize(("players", "graves"), [(1, 4), (4, 16), (6, 24)])
def test_the_elder_has_a_grave_for_everyone_who_can_die(players, graves):
    yard = text_of(build("peasants-elder", "--players", players)).split("and of what")[1]
    assert re.findall(r"\d+", yard) == [str(number + 1) for number in range(graves)]


def test_the_reference_sheet_has_four_pairs_and_the_leader(built):
    text = text_of(built["letter"] / "peasants-reference.pdf")
    assert [text.count(n) for n in ("Rolls and Luck", "Combat and Armor", "Direct the mob")] == [
        4,
        4,
        1,
    ]


@pytest.mark.parametrize(
    ("players", "level", "boxes", "size"),
    [(5, "hard", 10, 7.4), (1, "hard", 2, 7.4), (30, "easy", 120, 3.8)],
)
def test_the_elder_has_a_box_for_each_member_of_the_mob(players, level, boxes, size):
    pdf = build("peasants-elder", "--players", players, "--difficulty", level)
    _, page = plumb(pdf).pages
    assert len(rectangles(page, size, size)) == boxes
    assert "3 25% 6% 50% 25% 63% 39% 70% 49% 75% 56% 85% 72%" in text_of(pdf)
    assert "our suggestions" in text_of(pdf)


def test_the_rules_cards_follow_the_switches_and_the_last_chance():
    plain = text_of(build("peasants-reference", "--players", 1))
    assert plain.count("(at least 1)") == 2 and "*" not in plain
    assert "survive" not in plain and "each counts" not in plain
    luck = "{last_chance_minimum: 5, surviving_earns: true, rewards_stack: true}"
    settings(f"house_rules: {{peasants: {{luck: {luck}}}}}")
    text = text_of(build("peasants-reference", "--players", 1))
    assert text.count("(at least 5†)") == 2
    assert "pass or survive† with disadvantage (each counts†)" in text


@pytest.mark.parametrize("weights", [[1], [1] * 5, [1] * 36, [1] * 100, [5, 1], [90, 7, 2, 1]])
def test_each_entry_gets_its_share_of_a_dice_table(weights):
    table, seeds, overall = Weighted.of(range(len(weights)), weights), 200, Counter()
    shares = [36 * weight / sum(weights) for weight in weights]
    for seed in map(str, range(seeds)):
        drawn = dice_table(table, seed, "looks")
        counts = Counter(drawn.by_roll.values())
        assert all(abs(counts[entry] - share) < 1 for entry, share in enumerate(shares))
        assert drawn.is_selection == (len(counts) < len(weights))
        assert drawn == dice_table(table, seed, "looks")
        overall += counts
    assert [overall[entry] / seeds for entry in table] == pytest.approx(shares, abs=0.15)


@pytest.mark.parametrize("paper", PAPERS)
def test_our_dice_tables_take_one_side(built, paper):
    (text,) = page_texts(built[paper] / "peasants-tables.pdf")
    assert "Roll a d6 each" in text and "Add 2 to Luck" in text and "our own" in text
    assert "a selection from longer ones" in text
    assert all(text.count(f"{tens}{ones} ") == 1 for tens in "13456" for ones in "123456")


@pytest.mark.parametrize(
    ("name", "look"),
    [
        ("Bartholomew Ethelred Wigglesworth of Puddleby", "once wrestled a bishop and still limps"),
        ("Llanfairpwllgwyngyllgogerychwyrn", "Donaudampfschifffahrtskapitänsmütze"),
    ],
)
def test_the_dice_tables_hold_a_gms_entries_however_long(name, look):
    tables = {"names": [name, "Wat"], "bynames": [], "looks": [look], "traits": ["P&P <b>"]}
    tables["gear"] = [{"name": "flail", "kind": "big"}]
    settings(json.dumps({"peasants": {"tables": tables}}))
    text = squeezed(text_of(build("peasants-tables")))
    counts = [text.count(squeezed(each)) for each in (name, "Wat", look, "P&P <b>", "flail (3)")]
    assert counts == [18, 18, 36, 36, 36]
    assert "selectionfor:occupations." in text and "Byname" not in text


@pytest.mark.parametrize("seed", range(8))
def test_the_dice_tables_take_one_side_whichever_entries_are_drawn(seed):
    assert len(page_texts(build("peasants-tables", "--seed", seed, "--paper", "letter"))) == 1


@pytest.mark.parametrize("flags", [["--large-print"], ["--card-size", "bridge"]])
def test_three_long_descriptors_fit_other_cards(flags):
    long = "once wrestled a bishop and has never got over that"
    tables = {name: [long] for name in ("looks", "traits", "occupations")}
    settings(json.dumps({"peasants": {"count": 1, "tables": tables}}))
    assert squeezed(text_of(build("peasants-deck", *flags))).count(squeezed(long)) == 3
