"""What a game in a folder prints, read back from the PDFs."""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml
from pypdf import PdfReader

from playaids.rules.values import flatten
from tests.support import (
    ROOT,
    build,
    card_text,
    house_rules,
    ok,
    page_texts,
    run,
    settings,
    squeezed,
    text_of,
    write,
)

EXAMPLE = ROOT / "examples" / "slow-post"
MANIFEST = yaml.safe_load((EXAMPLE / "game.yaml").read_text(encoding="utf-8"))
TWENTY = {
    "name": {"table": "names"},
    **{f"stat{n}": "3d6" for n in range(10)},
    **{f"trait{n}": {"table": "traits"} for n in range(8)},
    "lucky": "d6 > 3",
}


def game(**keys):
    tables = {"names": [f"Hero {chr(65 + n)}" for n in range(26)], "traits": ["Bold", "Wary"]}
    usual = {"name": "tiny", "title": "Tiny Game", "tables": tables, "character": {"grit": "d6"}}
    write("tiny/game.yaml", json.dumps(usual | keys, indent=1))
    return "--game", "tiny"


def reference(*entries):
    return squeezed(text_of(build("tiny-reference", *game(reference=entries), "--players", 1)))


@pytest.mark.parametrize("fields", [dict(list(TWENTY.items())[:3]), TWENTY], ids=len)
def test_a_card_shows_all_that_was_rolled(fields):
    flags = game(character=fields)
    deck = build("tiny-deck", *flags, "--count", 3)
    for place, who in enumerate(ok("roll", 3, *flags, "--seed", 1387, "--format", "json").json):
        card = squeezed(card_text(deck, place))
        assert squeezed(who.pop("name")) in card
        assert f"Card{who.pop('card')}·seed{who.pop('seed')}TinyGame" in card
        for name, value in who.items():
            shown = ("no", "yes")[value] if isinstance(value, bool) else value
            assert f"{shown}{name.title()}" in card or f"{name.title()}:{shown}" in card


def test_twenty_fields_stay_on_one_bridge_card():
    deck = build("tiny-deck", *game(character=TWENTY), "--count", 1, "--card-size", "bridge")
    assert text_of(deck).count("Card 1") == 1


def test_odds_take_the_shape_that_suits_them():
    text = reference(
        {"title": "One", "odds": "4d6kh3 >= 15"},
        {"title": "Table", "odds": "d20 <= n", "for": {"n": [1, 19]}},
        {"title": "Grid", "odds": "d4 + a > b", "for": {"a": "0-1", "b": "2-3"}},
        {"title": "Spread", "odds": "2d2"},
        {"title": "Means", "odds": "d4 - n", "for": {"n": [0, 3]}},
    )
    assert "One23%" in text
    assert "byn15%1995%" in text
    assert "bya(down)andb(across)23050%25%175%50%" in text
    assert "(average3.0)225%350%425%" in text
    assert "average,byn02.53−0.5" in text


def test_long_odds_go_on_to_more_cards_and_lose_nothing():
    text = reference({"title": "Long", "odds": "d% <= n", "for": {"n": "1-99"}})
    assert "Long,continued" in text
    assert all(f"{n}{n}%" in text for n in range(1, 100))


def test_many_results_are_grouped():
    text = reference({"title": "Wide", "odds": "d%"})
    assert all(f"{low}–{low + 4}5%" in text for low in range(1, 100, 5))


def test_quoting_an_unknown_value_is_refused():
    flags = game(rules={"bonus": 1}, reference=[{"title": "T", "text": "Add {bonsu}."}])
    outcome = run("build", "tiny-reference", *flags)
    assert outcome.code
    assert re.search(r'(?s)game.yaml:\d+.*"bonsu".*"bonus"', outcome.err)


def test_a_sheet_says_how_to_roll_and_can_be_filled():
    flags = game(
        formulas={"mod(score)": "(score - 10) // 2"},
        character={"might": "4d6kh3", "edge": "mod(might)", "mood": {"table": "traits"}},
    )
    sheet = build("tiny-sheet", *flags, "--fillable")
    for words in ("highest 3 of 4d6", "(Might − 10) ÷ 2", "1–2 Bold · 3–4 Wary"):
        assert squeezed(words) in squeezed(text_of(sheet))
    assert len(PdfReader(sheet).get_fields()) > 3
    settings("tiny: {characters: [{might: 17, mood: Smug}, {might: 0}]}")
    first, second = map(squeezed, page_texts(build("tiny-sheet", *flags)))
    assert "Might17" in first
    assert "MoodSmug" in first
    assert "Might0" in second


@pytest.mark.parametrize(
    "flags",
    ["--card-size mini", "--card-size tarot --paper a3 --color", "--large-print --paper a4"],
)
def test_twenty_fields_and_a_wide_grid_fit_other_sizes(flags):
    grid = {"title": "Grid", "odds": "d20 + a > b", "for": {"a": "0-12", "b": "5-15"}}
    tiny = game(character=TWENTY, reference=[grid])
    ok("build", "tiny", *tiny, "--count", 1, "--players", 1, *flags.split())
    assert "Trait7" in text_of("output/tiny-deck.pdf")
    assert text_of("output/tiny-reference.pdf").count("%") == 13 * 11


def test_the_starter_builds_without_a_warning():
    ok("init", "barrow", "--game")
    assert "warning" not in ok("build", "barrow", "--game", "barrow").err


def test_the_example_builds_without_a_warning():
    assert "warning" not in ok("check", "--game", EXAMPLE).err
    (page,) = page_texts(build("slow-post-garden", "--game", EXAMPLE))
    assert "1–2 The thrush!" in page


@pytest.mark.parametrize("step", [-1, 1])
@pytest.mark.parametrize(("key", "value"), list(flatten(MANIFEST["rules"])))
def test_changing_any_value_of_the_example_fails_check(key, value, step):
    manifest = Path(shutil.copytree(EXAMPLE, "game"), "game.yaml")
    leaf, text = key.split(".")[-1], manifest.read_text(encoding="utf-8")
    write(manifest, text.replace(f"{leaf}: {value}", f"{leaf}: {value + step}", 1))
    outcome = run("check", "--game", "game")
    assert outcome.code
    assert "examples.yaml" in outcome.err


def test_a_house_rule_reaches_the_cards_and_the_odds():
    def printed(aid):
        return squeezed(text_of(build(f"slow-post-{aid}", "--game", EXAMPLE)))

    assert "†" not in printed("reference")
    house_rules("slow-post", {"trouble.flourish": 12, "snail.slime": 50})
    cards = printed("reference")
    assert "On12†ormore" in cards
    assert "Yourchance†,byknackStuckPastFlourish058%39%3%142%50%8%" in cards
    assert "Yourchance,byknack(down)" in cards
    assert len(re.findall(r"5[0-3]Slime†", printed("deck"))) == printed("deck").count("Glide") > 0
    assert "50†+d6÷2" in printed("sheet")
    assert "12†ormore" in printed("quickstart")


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("d20 + 3d8", "A d8 is a die with 8 sides, and 3d8 is 3 of them added up."),
        ("4d4kh3", "4d4 is 4 of them. Add up the dice that you keep."),
        ("d%", "A d% gives a number from 1 to 100."),
    ],
)
def test_a_sheet_explains_the_games_own_dice(formula, words):
    text = squeezed(text_of(build("tiny-sheet", *game(character={"grit": formula}))))
    assert squeezed(words) in text
    assert "d6" not in text


@pytest.mark.parametrize(("more", "cards"), [(0, 1), (35, 2)])
def test_a_character_on_two_cards_is_warned_of(more, cards):
    flags = game(character=TWENTY | {f"more{n}": "d6" for n in range(more)})
    outcome = ok("build", "tiny-deck", *flags, "--count", 1)
    assert text_of(Path("output", "tiny-deck.pdf")).count("Card 1") == cards
    assert outcome.err.count("card 1: it runs on to a second card") == cards - 1


@pytest.mark.parametrize("label", ["Wisdom", "AMMO", "Mummy", "Charisma", "WOUNDS"])
def test_a_label_of_wide_letters_keeps_the_character_on_one_card(label):
    fields = {f"n{n}": {"formula": "d6", "label": label if n == 7 else "N"} for n in range(15)}
    deck = build("tiny-deck", *game(character=fields), "--count", 1)
    assert text_of(deck).count("Card 1") == 1
