"""`Project.party`, and the narrow sheets that a player's link shows."""

import pytest

import playaids
from tests.support import settings, write

NARROW = "aids: {{narrow: {{game: {0}, template: {0}/phone.xml, compute: sheet}}}}\n"


def test_every_player_has_a_pigeon_or_is_counted_as_without_one():
    settings(
        "pigeons: {players: 8, characters: [{name: big sal, grit: 1, hustle: 1, street_smarts: 1}]}"
    )
    party = playaids.load("playaids.yaml").party("pigeons")
    names = [who["name"] for who in party["characters"]]
    assert (names[0], len(names), party["without"]) == ("big sal", 6, 2)
    assert "Big Sal" not in names and list(party["attack"]) == ["grit"]


def test_cards_that_are_left_out_or_held_from_this_seed_are_passed_over():
    stats = "handy: 1, tricky: 1, lucky: 5"
    held = f"[{{name: A, card: 3, seed: 7, {stats}}}, {{name: B, card: 4, seed: 8, {stats}}}]"
    settings(f"seed: 7\nskip: 9\npeasants: {{characters: {held}}}")
    party = playaids.load("playaids.yaml").party("peasants")
    assert (party["passed_over"], party["attack"]) == ([3, 9], {})


def test_a_game_that_is_not_there_is_named():
    with pytest.raises(playaids.InputError, match=r"no game .geese."):
        playaids.load().party("geese")


@pytest.mark.parametrize(
    ("game", "row"),
    [
        ("peasants", "name,handy,tricky,lucky,notes\n{},1,1,5," + "Owes the miller. " * 90),
        ("pigeons", "name,grit,hustle,street_smarts,one_liner\n{},1,1,1," + "Coo. " * 30),
    ],
    ids=["peasants", "pigeons"],
)
def test_a_narrow_sheet_holds_long_words_and_stays_narrow(game, row):
    write("party.csv", row.format("Bartholomew Fitzwilliam of the Lower Marsh"))
    settings(NARROW.format(game) + f"{game}: {{characters: party.csv}}")
    pieces = playaids.load("playaids.yaml", paper="a4").build("narrow").aids[0].pieces
    assert pieces and all(right - left < 95 for left, _, right, _ in (x.box for x in pieces))
