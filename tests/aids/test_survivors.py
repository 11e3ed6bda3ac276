"""Characters who come back: how they are read, their sheets, and the kit round them."""

import json
import re

import pytest

from tests.support import build, load, ok, page_texts, run, settings, squeezed, text_of, write

WAT = {"name": "Wat", "handy": 1, "tricky": 2, "lucky": 3}
FLAIL = {"name": "flail", "kind": "big"}


def party(*characters, **more):
    return settings(json.dumps({"peasants": {"characters": characters, **more}}, indent=1))


def read_from(name, game="peasants"):
    return load(settings(f"{game}: {{characters: {name}}}")).games[game].settings.characters


@pytest.mark.parametrize(("lucky", "code"), [(-1, 1), (0, 0), (10, 0), (11, 1)])
def test_lucky_runs_from_the_floor_to_the_cap(lucky, code):
    party(WAT | {"lucky": lucky})
    assert run("roll").code == code


@pytest.mark.parametrize("seed", ["007", "-5", "1e5", "=A1", "true"])
@pytest.mark.parametrize(
    ("form", "name"), [("csv", "a.csv"), ("excel", "a.csv"), ("json", "a.json"), ("yaml", "a.yaml")]
)
def test_what_roll_writes_reads_back(form, name, seed):
    names = ["=SUM(A1)", "007", "-Hob", "@Wat", 'Łucja "Pig", Jr', "1-2", "'Arry", "No"]
    settings(json.dumps({"peasants": {"tables": {"names": names, "bynames": []}}}))
    roll = ["roll", len(names), f"--seed={seed}", "--format"]
    rolled = ok(*roll, "json").json
    write(name, ok(*roll, form).out)
    for was, now in zip(rolled, read_from(name), strict=True):
        assert {key: getattr(now, key) for key in was} | {"gear": vars(now.gear)} == was


def test_a_spreadsheet_has_columns_for_what_they_gained():
    write(
        "party.csv",
        "Name,Handy,Tricky,Lucky,Armor,Armor helmet,Carrying,Leader,Notes\n"
        'Wat,1,2,0,light,yes,"rope, 50 feet; lamp",yes,Limps\nHob,1,2,3,,,"egg, hen",,\n',
    )
    settings("peasants: {characters: party.csv}")
    wat, hob = ok("check", "--json").json["settings"]["peasants"]["characters"]
    assert wat["armor"] == {"body": "light", "helmet": True, "shield": False}
    assert (wat["carrying"], hob["carrying"]) == (["rope, 50 feet", "lamp"], ["egg", "hen"])
    assert (wat["leader"], wat["notes"], hob["leader"]) == (True, "Limps", False)


@pytest.mark.parametrize(
    "things",
    [
        ["A sleeping, drunk verger"],
        ["rope", "a big, red hen", "lamp"],
        ["a rope", "a dead hen"],
        ["a rope", "2 eggs"],
        ["a rope", "lamp"],
    ],
)
def test_a_comma_between_adjectives_does_not_make_two_things(things):
    write("party.csv", f'Name,Handy,Tricky,Lucky,Carrying\nWat,1,2,3,"{", ".join(things)}"\n')
    settings("peasants: {characters: party.csv}")
    (wat,) = ok("check", "--json").json["settings"]["peasants"]["characters"]
    assert wat["carrying"] == things


def test_pigeons_come_from_a_file_too_and_a_fault_names_its_row():
    write("flock.csv", "name,grit,hustle,street smarts\nSal,1,2,3\n")
    assert [each.street_smarts for each in read_from("flock.csv", "pigeons")] == [3]
    write("flock.csv", "name,grit,hustle,street smarts\nSal,1,2,3\nRita,99,2,3\n")
    assert run("check").err.startswith("flock.csv:3: error")


def test_full_hands_are_a_warning_and_two_leaders_an_error():
    party(WAT | {"gear": FLAIL, "carrying": ["rope"]})
    assert "hands" not in ok("roll").err
    party(WAT | {"gear": FLAIL, "carrying": ["rope"], "armor": {"shield": True}})
    assert re.match(r"playaids.yaml:\d+: warning: .Wat. has more than their hands", ok("roll").err)
    party(WAT | {"leader": True}, WAT | {"name": "Hob", "leader": True})
    outcome = run("roll")
    assert outcome.code == 1 and "both the Leader" in outcome.err


@pytest.mark.parametrize("words", [3, 40, 900])
def test_the_sheet_shows_all_that_they_have(words):
    notes, things = " ".join(f"n{n}" for n in range(words)), ["rope", "a lantern", "old cheese"]
    armor = {"body": "medium", "helmet": True, "shield": True}
    party(WAT | {"gear": FLAIL, "armor": armor, "carrying": things, "leader": True, "notes": notes})
    text = text_of(build("peasants-sheet"))
    assert all(
        each in text for each in ["Your armor is 4", "You are the Leader", "shield", *things]
    )
    assert re.findall(r"\bn\d+", text) == notes.split()
    assert all(f"X{piece}" in squeezed(text) for piece in ("Medium", "Helmet", "Shield"))
    assert "XLight" not in squeezed(text)


@pytest.mark.parametrize(
    ("hands", "lines"),
    [
        (1, ["GEAR† flail"]),
        (2, ["GEAR flail", "OTHER HAND rope"]),
        (3, ["GEAR flail", "OTHER HAND rope", "THIRD HAND† egg"]),
        (4, ["GEAR flail", "OTHER HAND rope", "OTHER HANDS† egg; goose"]),
    ],
)
def test_the_sheet_has_a_line_for_each_hand(hands, lines):
    who = WAT | {"gear": FLAIL, "carrying": ["rope", "egg", "goose"]}
    rules = {"peasants": {"carrying": {"hands": hands}}}
    settings(json.dumps({"peasants": {"characters": [who, who]}, "house_rules": rules}))
    text = text_of(build("peasants-sheet"))
    assert re.findall(r"((?:GEAR|OTHER HAND|THIRD HAND).*?) damage", text) == lines * 2
    assert all(text.count(thing) == 2 for thing in who["carrying"])


@pytest.mark.parametrize(("players", "copies"), [(1, 0), (2, 1)])
def test_the_tables_join_the_kit_only_beside_a_blank_sheet(players, copies):
    party(WAT, players=players)
    text = " ".join(page_texts(build("peasants-kit"))[1:])
    assert text.count("To roll up a peasant") == text.count("Roll a Peasant") == copies


def test_a_kit_skips_held_cards_and_seats_characters_at_the_first_table():
    held = [WAT | {"card": 2}, WAT | {"card": 4, "seed": "1387"}, WAT | {"card": 1, "seed": "x"}]
    party(*held, players=4, difficulty="hard")
    pages = page_texts(build("peasants-kit", "--groups", 2, "--skip", 5))
    second = next(at for at, page in enumerate(pages) if "Table 2 of 2" in page)
    one, two = " ".join(pages[:second]), " ".join(pages[second:])
    assert list(map(int, re.findall(r"Table 1 · Card (\d+)", one))) == [1, 3, *range(6, 13)]
    assert list(map(int, re.findall(r"Table 2 · Card (\d+)", two))) == list(range(13, 25))
    assert (one.count("Name Wat"), two.count("Name Wat")) == (3, 0)
    assert all("The 8 cards left are the mob" in cover for cover in (pages[0], pages[second]))


def test_a_full_party_with_no_mob_still_gets_its_kit():
    rules = {"peasants": {"mob": {"per_player": {"normal": 0}}}}
    settings(json.dumps({"peasants": {"players": 1, "characters": [WAT]}, "house_rules": rules}))
    text = text_of(build("peasants-kit"))
    assert "Name Wat" in text and "Card 1" not in text


def test_players_with_no_pigeon_get_ready_made_ones_and_then_blanks():
    own = "{name: bagel, grit: 9, hustle: 1, street_smarts: 1}"
    settings(f"pigeons: {{players: 7, characters: [{own}]}}")
    text = text_of(build("pigeons-kit"))
    assert re.findall(r"(bagel|Bagel|Big Sal|Crumb) Turn order", text) == [
        "bagel",
        "Big Sal",
        "Crumb",
    ]
    assert text.count("ONE-LINER") == 7
