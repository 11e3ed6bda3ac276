"""Each night's kit deals cards of its own from one seed."""

import json
import re
from itertools import islice

import pytest

import playaids
from playaids.aids.kit_cards import cards_of_night
from playaids.loading import limits
from tests.aids.test_folder_aids import EXAMPLE
from tests.support import build, load, page_texts, run, settings, squeezed

STATS = {"handy": 1, "tricky": 2, "lucky": 3}


def dealt(game="peasants", config=None, **options):
    """The names in a kit, by card."""
    usual = {"seed": "1387", "paper": "a4", "game": None if game == "peasants" else EXAMPLE}
    pieces = playaids.load(config, **usual, **options).build(f"{game}-kit").aids[0].pieces
    cards = [int(x.name[5:]) for x in pieces if re.fullmatch(r"card \d+", x.name)]
    return {who["card"]: who["name"] for who in playaids.load(**usual, cards=cards).roll()}


def test_three_nights_share_no_card_though_the_table_changes():
    first = dealt(players=5, difficulty="easy", groups=2, kit="lean")
    assert list(first) == list(range(1, 51))
    second = dealt(players=2, difficulty="hard", kit="returning")
    survivor = {"name": second[5002], "card": 5002, **STATS}
    settings(json.dumps({"night": 3, "peasants": {"characters": [survivor]}}))
    third = dealt(config="playaids.yaml", players=3, kit="returning")
    assert len(first | second | third) == 50 + 6 + 11
    assert len({*first.values(), *second.values(), *third.values()}) == 50 + 6 + 11


def test_the_biggest_kits_of_all_nights_share_no_card():
    each = 1 + max(load(settings("seed: 1")).games["peasants"].rules.mob.per_player.values())
    most = limits.GROUPS * limits.PLAYERS * each
    nights = range(1, limits.NIGHTS + 1)
    cards = {card for night in nights for card in islice(cards_of_night(night), most)}
    assert len(cards) == most * limits.NIGHTS and max(cards) <= limits.FIRST_CARD


@pytest.mark.parametrize(
    ("flags", "first", "advice"),
    [([], 5001, "--night3"), (["--night", 4], 5401, "--night5"), (["--from", 1], 1, "--from17")],
)
def test_the_cover_says_what_to_ask_for_next_week(flags, first, advice):
    cover, *pages = page_texts(build("peasants-kit", "--kit", "returning", *flags))
    assert advice in squeezed(cover)
    assert min(map(int, re.findall(r"Card (\d+)", " ".join(pages)))) == first


def test_a_survivor_typed_by_hand_is_not_dealt_again():
    name = playaids.load(seed="1387").roll(2)[1]["name"]
    settings(json.dumps({"peasants": {"characters": [{"name": name.upper(), **STATS}]}}))
    assert list(dealt(config="playaids.yaml", kit="lean")) == [1, *range(3, 17)]


def test_a_game_in_a_folder_uses_up_its_names_before_it_repeats_one():
    nights = [dealt("slow-post", kit="returning", night=n, players=4) for n in (1, 2, 3, 4)]
    assert len({card for night in nights for card in night}) == 32
    assert len({name for night in nights[:3] for name in night.values()}) == 24
    assert len(set(nights[3].values())) == 8


def test_there_is_no_night_0():
    assert run("build", "--night", 0).code == 2
    settings("night: 0")
    assert run("check").code == 1
