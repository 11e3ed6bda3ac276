"""One change reaches every page, which proves that no number is typed into a template."""

import re
from functools import cache
from html import unescape
from pathlib import Path

import pytest

from playaids.loading import bundled
from playaids.press.layout.scaling import zooms_for
from playaids.press.model.sheets import Paper, Printer
from playaids.press.template.sandbox import Templates
from playaids.press.template.search_path import Folders
from playaids.problems import Report
from tests.aids.daggers import unmarked_changes
from tests.aids.rule_words import states
from tests.support import (
    CARD,
    PAPERS,
    house_rules,
    load,
    ok,
    page_texts,
    published,
    settings,
    squeezed,
    text_of,
    variables,
)

KEYS = [(name, key) for name, game in published().games.items() for key in game.book.values]
ALSO_NEEDS = {
    "stats.die": {"stats.die": 5},
    "armor.die": {"armor.die": 8},
    "armor.wrecked_on": {"armor.wrecked_on": 7, "armor.die": 7},
    "armor.body.heavy": {"armor.body.heavy": 2},
    "armor.helmet": {"armor.helmet": 0},
    "armor.shield": {"armor.shield": 0},
    "rolls.elder_dice": {"rolls.elder_dice": [5, 7, 30]},
}
IN_PROSE = {("pigeons-adventure", "multipliers.word")}
"""An adventure's Markdown is printed as it was written."""
TAGS = {"correction": "Correction:", "switch": "Your call:"}


@cache
def templates():
    return Templates(
        Folders([bundled.TEMPLATES], lambda path: path.read_text(encoding="utf-8"), None)
    )


def xml_of(project, game):
    """Each aid's template, filled in."""
    press = {"paper": Paper("a4", 210, 297, 6), "printer": Printer("a4", "long-edge")}
    press |= {"zoom": zooms_for(*press.values()), "card_size": lambda name: CARD}
    filled = {}
    for entry in published().aids.values():
        if entry.game == game and not entry.parts:
            xml = "".join(
                templates().render(entry.template, {**press, **variables(project, entry)})
            )
            while "<_once" in xml:
                xml = re.sub(r'<_once number="(\d+)"/>', lambda n: templates().fragments[n[1]], xml)
            xml = re.sub(r"</?(b|i|span)\b[^>]*>|[\ufdd0-\ufdef]", "", xml)
            filled[entry.name] = re.sub(r"( ·)? ?† house rule", "", xml)
    return filled


@pytest.fixture(autouse=True)
def _few_fights(monkeypatch):
    """Every house rule plays the pigeons' fights again, and their chances do not matter here."""
    monkeypatch.setattr("playaids.rules.pigeons.forecast.FIGHTS", 20)
    monkeypatch.setattr("playaids.aids.pigeons.fights._remembered", {})


def words_in(filled):
    return {
        aid: " ".join(unescape(re.sub(r"<[^>]*>", " ", xml)).split()) for aid, xml in filled.items()
    }


def words_of(project, game):
    """What each aid's template says, before layout."""
    return words_in(xml_of(project, game))


def unmarked(said):
    return {aid: " ".join(re.sub("[*†]", "", text).split()) for aid, text in said.items()}


@cache
def published_xml(game):
    return xml_of(published(), game)


@cache
def published_words(game):
    return unmarked(words_in(published_xml(game)))


def under(game, changes):
    report = Report()
    project = load(house_rules(game, changes), report)
    assert report.ok and not list(project.games[game].rules.conflicts())
    return project


@pytest.mark.parametrize(("game", "key"), KEYS)
def test_a_value_changes_each_page_that_states_its_rule_and_is_marked_there(game, key):
    was = published().games[game].book.values[key]
    changes = ALSO_NEEDS.get(key) or {key: (not was) if isinstance(was, bool) else was + 1}
    filled = xml_of(under(game, changes), game)
    marked = words_in(filled)
    before, after = published_words(game), unmarked(marked)
    stating = {aid: words for aid in before if (words := states(game, key, before[aid]))}
    assert stating, "no page matches this key's pattern in rule_words.py"
    stale = {aid: words for aid, words in stating.items() if after[aid] == before[aid]}
    assert {aid: words for aid, words in stale.items() if (aid, key) not in IN_PROSE} == {}
    not_marked = [aid for aid in after if after[aid] != before[aid] and "†" not in marked[aid]]
    assert not not_marked
    bare = {aid: unmarked_changes(published_xml(game)[aid], filled[aid]) for aid in filled}
    assert {aid: numbers for aid, numbers in bare.items() if numbers} == {}
    rulings = marked[f"{game}-rulings"]
    assert re.search(r"†\.? (The game says|Our default is) ", rulings) and key not in rulings


def test_every_page_with_the_last_chance_gives_its_minimum():
    said = unmarked(words_of(under("peasants", {"luck.last_chance_minimum": 5}), "peasants"))
    stating = [aid for aid in said if states("peasants", "luck.last_chance_minimum", said[aid])]
    assert len(stating) > 1
    minimum = r"(?i)(at least|needs?|have|with) 5\b|\b5 (Luck )?or more"
    assert [aid for aid in stating if not re.search(minimum, said[aid])] == []
    assert [aid for aid in said if re.search(r"(?i)any Luck|at least 1 Luck", said[aid])] == []


def test_the_odds_tables_have_every_stat_up_to_a_higher_maximum():
    said = unmarked(words_of(under("peasants", {"stats.max": 8}), "peasants"))
    plain = "13% 25% 38% 50% 63% 75%"
    with_odds = [aid for aid, text in published_words("peasants").items() if plain in text]
    assert with_odds
    assert [aid for aid in with_odds if f"{plain} 88% 100%" not in said[aid]] == []


def test_no_page_offers_a_pigeon_that_a_higher_minimum_forbids():
    said = unmarked(words_of(under("pigeons", {"stats.min": 4}), "pigeons"))
    forbidden = r"(GRIT|HUSTLE|SMARTS) [123]\b|× [123] GRIT|from the list|ready-made pigeon"
    del said["pigeons-adventure"]  # Its prose is an adventure's own, like a GM's.
    assert {aid: at[0] for aid in said if (at := re.search(forbidden, said[aid]))} == {}


def test_no_page_plays_a_tile_that_is_not_in_the_bag():
    said = unmarked(words_of(under("pigeons", {"tiles.letters.Q.count": 0}), "pigeons"))
    played = r".{20}\bQ\b(?! 10 [(×] ?0\b).{20}"  # A table may list it with a count of 0.
    del said["pigeons-rulings"], said["pigeons-words"]
    assert {aid: at for aid in said if (at := re.findall(played, said[aid]))} == {}


def test_no_page_says_6_or_more_of_a_d6():
    assert [aid for aid, text in published_words("peasants").items() if "6 or more" in text] == []


def test_no_template_has_a_digit_in_its_words():
    not_rules = {"50", "100", "2", "1.5", "1"}
    for path in bundled.TEMPLATES.rglob("*.xml"):
        source = path.read_text(encoding="utf-8")
        literal = re.sub(r"(?s)\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", "", source)
        literal = re.sub(r"\bRow 1\b|&#\d+;", "", literal)
        digits = set(re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?s)<[^>]*>", "", literal)))
        assert digits <= (not_rules if path.name == "calibration.xml" else {"100"}), path


def test_no_pdf_still_shows_the_old_value():
    settings(
        "house_rules:\n  peasants: {luck: {cap: 12}, damage: {weapons: {big: 4}}}\n"
        "  pigeons: {multipliers: {tool: 3}}\n"
    )
    ok("build", "--seed", "1387")
    text = {aid: text_of(Path("output", f"{aid}.pdf")) for aid in published().aids}
    everything = " ".join(text.values())
    for old in (
        "to 10 ",
        "up to 10",
        "above 10",
        "Big weapon 3",
        "big 3",
        "×2 Tool",
        "× 2 tool",
        "(×2)",
    ):
        assert old not in everything.replace("1 to 10 ", "")
    assert "longbow 4† damage" in text["peasants-deck"]
    assert "101112" in squeezed(text["peasants-deck"])
    assert "6† damage" in text["peasants-quickstart"]
    assert "×3†" in squeezed(text["pigeons-quickstart"])
    assert "can have is 12†. The game says 10." in text["peasants-rulings"]
    assert ok("attack", "Q", "--grit", 1, "--diagonal", "--tools", 1, "--json").json["damage"] == 15
    ok("odds", "luck", 12)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("peasants", {"luck.cap": 20}),
        ("peasants", {"luck.cap": 12, "luck.last_chance_minimum": 2}),
        ("peasants", {"luck.cap": 15}),
        ("peasants", {"luck.cap": 1}),
        (
            "peasants",
            {
                "luck.cap": 30,
                "mob.per_player.normal": 1,
                "rolls.elder_dice": [4, 6, 8, 10, 12, 20, 100],
            },
        ),
        (
            "peasants",
            {
                "armor.die": 20,
                "armor.wrecked_on": 19,
                "armor.body.heavy": 12,
                "stats.max": 20,
                "stats.die": 20,
            },
        ),
        ("peasants", {"mob.per_player.normal": 0, "damage.weapons.big": 99, "rolls.extra_dice": 3}),
        (
            "pigeons",
            {"tiles.letters.Q.value": 99, "tiles.letters.W.value": 12, "tiles.letters.E.count": 30},
        ),
        (
            "pigeons",
            {
                "multipliers.diagonal": "2/3",
                "multipliers.word": 0.25,
                "multipliers.tool": 99,
                "board.size": 26,
            },
        ),
        (
            "pigeons",
            {
                "stats.min": 5,
                "turn.play_per_street_smarts": 9,
                "turn.attacks": 2,
                "multipliers.straight": 2,
            },
        ),
    ],
)
def test_pages_stay_right_when_a_value_grows(game, changes, paper):
    house_rules(game, changes)
    outcome = ok("build", f"{game}-kit", "--players", 5, "--duplex", "long-edge", "--paper", paper)
    assert outcome.err == ""


@pytest.mark.parametrize("game", ["peasants", "pigeons"])
def test_the_rulings_page_has_every_note(built, game):
    text = squeezed(text_of(built["letter"] / f"{game}-rulings.pdf"))
    for note in published().games[game].book.notes:
        is_off = note.standing == "switch" and not published().games[game].book.values[note.keys[0]]
        opening = (note.otherwise if is_off else note.says).split("{")[0][:40].strip(" ×")
        assert squeezed(TAGS.get(note.standing, "") + opening) in text


def test_a_sentence_that_quotes_a_house_rule_is_not_called_published():
    house_rules("peasants", {"rolls.die": 10})
    ok("build", "peasants-rulings")
    assert "Houserule:Directingthemob" in squeezed(text_of("output/peasants-rulings.pdf"))


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({}, "On 6 the hit lands"),
        ({"armor.die": 8}, "On 6 to 8† the hit lands"),
        ({}, "starts with 2 to 4 nameless peasants"),
        ({"mob.per_player.normal": 7}, "starts with 2 to 7† nameless peasants"),
        ({"carrying.hands": 1}, "carries 1† item,"),
    ],
)
def test_a_note_is_worded_from_its_values(changes, sentence):
    project = load(house_rules("peasants", changes))
    topics = variables(project, project.aids["peasants-rulings"])["topics"]
    assert any(sentence in note["text"] for notes in topics.values() for note in notes)


@pytest.mark.parametrize("game", ["peasants", "pigeons"])
def test_the_rulings_take_one_sheet(built, game):
    assert [len(page_texts(built[paper] / f"{game}-rulings.pdf")) for paper in PAPERS] == [2, 2]
