"""Vowel Play's puzzles can be solved with our tiles and words, and it keeps its secret."""

import re
from collections import Counter

import pypdfium2
import pytest
from PIL import ImageStat

from playaids.aids.pigeons.fights import play_night
from playaids.loading.adventure import our_adventure, our_adventures
from playaids.rules.pigeons import bag
from tests.support import PAPERS, build, load, page_texts, write

NAME = "vowel-play"
FOLDER = our_adventures()[NAME]


def table_of(players):
    settings = f"pigeons: {{adventure: {NAME}, players: {players}}}"
    return load(write("playaids.yaml", settings)).games["pigeons"]


@pytest.fixture
def game():
    return table_of(4)


def robbed(word):
    return re.sub("[AEIOU]", "", word)


def lettering(picture):
    """A drawing's letters are outlines, and a comment before each says what they spell."""
    return re.findall("<!-- (.*?) -->", (FOLDER / picture).read_text(encoding="utf-8"))


def witnesses(game):
    """Each one's scene, letters, right name and clue tile."""
    pattern = r"Lay out \*\*(\w+)\*\*.*? an? \*\*(\w+)\*\*.*the tile \*\*(\w)\*\*"
    found = [(scene, re.search(pattern, scene.text, re.S)) for scene in game.adventure.scenes]
    return [(scene, *match.groups()) for scene, match in found if match]


def clue_tiles(game):
    return ["Y", *(tile for *_, tile in witnesses(game))]


def test_the_first_adventure_is_still_the_default():
    assert our_adventure("pigeons").name == "the-big-schmear"


def test_the_bag_can_mend_each_witness_into_every_word_that_is_listed(game):
    tiles = Counter(bag.full_bag(game.rules))
    set_aside = Counter([*clue_tiles(game), *"".join(each[1] for each in witnesses(game))])
    assert len(witnesses(game)) == 4 and set_aside <= tiles
    for scene, letters, name, _ in witnesses(game):
        wrong = re.findall(r"\*\*([A-Z]+):\*\*", scene.text)
        assert len(wrong) == 4 and letters in lettering("lineup.svg")
        for word in (name, *wrong):
            assert word.lower() in game.words.every() and robbed(word) == letters
            assert Counter(word) - Counter(letters) <= tiles - set_aside


def test_the_gm_sets_aside_the_tiles_that_the_scenes_use(game):
    hidden, aside = re.findall(r"(?m)^[12]\. \*\*.*?\*\* ([^.]*)", game.adventure.scenes[1].text)
    assert sorted(re.findall("[A-Z]+", hidden)) == sorted(clue_tiles(game))
    assert sorted(re.findall("[A-Z]+", aside)) == sorted(each[1] for each in witnesses(game))


def test_every_sign_on_the_map_is_a_real_word_without_its_vowels(game):
    near = [scene.title.upper().split(": THE ") for scene, *_ in witnesses(game)]
    far = re.findall(r"\*\*(\w+)\*\* is (?:a )?\*\*(\w+)\*\*", game.adventure.scenes[6].text)
    stops = dict([*near, *far], GYM="GYM", CRYPT="CRYPT")
    assert set(stops) == {each for each in lettering("subway.svg") if each.isalpha()}
    for sign, word in stops.items():
        assert robbed(word) == sign and word.lower() in game.words.every()


def test_the_clue_tiles_point_to_one_stop_and_each_of_them_is_needed(game):
    signs, clues = [each for each in lettering("subway.svg") if each.isalpha()], clue_tiles(game)
    assert [sign for sign in signs if set(clues) <= set(sign)] == ["CRYPT"]
    for missed in clues:
        assert sum(set(clues) - {missed} <= set(sign) for sign in signs) == 2


def test_the_gang_and_its_words_have_lost_nothing(game):
    talk = " ".join(game.adventure.tables["The gang makes small talk"].entries)
    names = " ".join(monster.name.split()[-1] for monster in game.adventure.monsters)
    note = re.findall("MY|SPY|WHY|PRY|TRY|FLY", text := "".join(lettering("note.svg")))
    assert "".join(note) == re.sub(r"\W", "", text) and note[-1] == "FLY"
    for word in [*re.findall(r"\w+", f"{talk} {names}".upper()), *note]:
        assert robbed(word) == word and word.lower() in game.words.every()


def test_the_text_says_what_the_forecast_plays(game):
    first, *_, accusation, last = game.adventure.scenes
    for scene in (first, last):
        goal = re.search(r"knock out (?:the )?(\w+) .* end of round (\d+)", scene.text)
        assert scene.boss.name.startswith(goal[1]) and int(goal[2]) == scene.rounds
        assert scene.text.count("first round") == sum(foe.waits for foe in scene.key.values())
    presents = [re.search(r"is the \*\*(.*?)\*\*", each[0].text)[1] for each in witnesses(game)]
    assert presents == [item.name for item in accusation.gives]
    assert all(f"{item.heals} health" in item.text for item in accusation.gives if item.heals)


@pytest.mark.parametrize("players", range(2, 7))
def test_the_stored_fights_are_tuned_for_each_party(players):
    first, finale = play_night(table_of(players), turns=1).fights.values()
    assert first.win["low"] >= 0.5 and first.win["high"] >= 0.95
    assert finale.win["low"] >= 0.25 and 0.6 <= finale.win["high"] <= 0.95
    assert finale.without_items["high"] < finale.win["high"] - 0.2


@pytest.mark.parametrize(("paper", "players"), list(zip(PAPERS, (6, 2), strict=True)))
def test_each_fight_is_one_page_and_no_handout_names_the_thief(paper, players):
    flags = "--adventure", NAME, "--players", players, "--difficulty", "hard"
    pages = page_texts(pdf := build("pigeons-adventure", *flags, paper=paper))
    assert ["Turn order" in page for page in pages[:6]] == [False, True, False, False, False, True]
    assert "MAP 1" in pages[6] and "forecasts assume" in pages[5]
    squawk, subway, halves, cards, _ = pages[8:]
    assert "Also inside" in squawk and "SUBWAY MAP" in subway and "SY THE FLY" in cards
    assert not re.search(r"\b(fly|sy|crypt)\b", squawk + subway + halves, re.I)
    for page in pypdfium2.PdfDocument(pdf.read_bytes()):
        assert 1 - ImageStat.Stat(page.render(2, grayscale=True).to_pil()).mean[0] / 255 < 0.12
