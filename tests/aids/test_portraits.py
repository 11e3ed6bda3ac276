from itertools import combinations

import pytest

from playaids.aids import portrait_cues
from playaids.aids.peasants import common, gear_icons
from playaids.aids.peasants.gear_icons import gear_icon
from playaids.aids.portraits import (
    ANYBODY,
    KINDS,
    MAN,
    MARKS,
    WOMAN,
    _cued,
    _curves,
    portrait,
)
from playaids.loading import bundled
from playaids.press.images.simple_svg import plain_icon
from playaids.rules.peasants.pregens import deal
from tests.support import published

ICONS = bundled.TEMPLATES / "icons"
WARDROBES = (MAN, WOMAN, ANYBODY)


@pytest.fixture
def game():
    return published().games["peasants"]


def portraits_of(name="Hob", look="", occupation=""):
    return [portrait("1", card, name, look, occupation) for card in range(1, 61)]


def wears(layers, part):
    return any(layer.startswith(f"face-{part}") for layer in layers)


def test_every_part_that_can_be_picked_is_drawn_and_no_other():
    named = {("mark", part) for part in MARKS}
    for each in WARDROBES:
        lists = {
            **each.features,
            "hair": each.hair + each.gray_hair,
            "hat": each.hats,
            "beard": each.beards + each.gray_beards,
        }
        named |= {(layer, part) for layer, parts in lists.items() for part in parts}
    for cue in " ".join(
        [*portrait_cues.LOOKS.values(), *portrait_cues.OCCUPATIONS.values()]
    ).split():
        layer, parts = cue.split("=")
        named |= {(layer, part) for part in parts.split("|")}
    drawn = {path.stem: plain_icon(path.read_text()) for path in ICONS.glob("face-*.svg")}
    assert {f"face-{layer}-{part}" for layer, part in named if part} == drawn.keys()
    assert {icon.width / icon.height for icon in drawn.values()} == {5 / 6}


@pytest.mark.parametrize("seed", range(12))
def test_no_two_portraits_in_a_deck_are_the_same(game, seed):
    deck = deal(game.rules, game.tables, str(seed), 1 + 50 * seed, 270)
    portraits = [portrait(str(seed), who.card, who.name, who.look, who.occupation) for who in deck]
    assert len(set(portraits)) == 270
    assert sum(map(len, portraits)) < 8 * 270


def test_namesakes_in_a_deck_differ_in_three_features():
    features = tuple(f"face-{layer}-" for layer in MAN.features)
    portraits = [
        {part for part in portrait("1", card, "Hob", "", "") if part.startswith(features)}
        for card in range(270)
    ]
    assert min(len(one - other) for one, other in combinations(portraits, 2)) == 3


def test_our_looks_cannot_hide_all_three_differences(game):
    """Two looks set two features between them, or else one has a part that chance never gives."""
    common = {
        f"face-{layer}-{part}"
        for wardrobe in WARDROBES
        for layer, parts in wardrobe.features.items()
        for part in parts
    }
    features = tuple(f"face-{layer}-" for layer in MAN.features)
    settings = {
        frozenset(part for part in always if part.startswith(features))
        for look in game.tables.looks
        for always in [set.intersection(*map(set, portraits_of(look=look)))]
    }
    for one, other in combinations(settings, 2):
        layers = {part.split("-")[1] for part in one | other}
        assert len(layers) <= 2 or (one ^ other) - common, (one, other)
    assert max(map(len, settings)) == 2


def test_a_feature_is_of_one_kind_in_every_wardrobe():
    kinds = {}
    for wardrobe in WARDROBES:
        for layer, parts in wardrobe.features.items():
            for place, part in enumerate(parts):
                assert kinds.setdefault((layer, part), place % KINDS) == place % KINDS, part


def test_a_card_keeps_its_portrait_in_any_deck_and_on_a_sheet(game):
    portrait_of = common.context(game)["face"]
    card = game.cards([40])[0]
    assert portrait_of(card) == portrait_of(game.deal(54)[39]) == portrait_of(card._asdict())
    assert portrait_of(card) == portrait_of({**card._asdict(), "seed": 1387})
    assert portrait_of(card) != portrait_of({**card._asdict(), "seed": "other"})


def test_a_character_with_no_card_goes_by_their_name(game):
    portrait_of = common.context(game)["face"]
    assert portrait_of({"name": "Zed"}) == portrait_of({"name": "Zed", "card": None, "seed": "9"})
    assert portrait_of({"name": "Zed"}) != portrait_of({"name": "Zod"})


@pytest.mark.parametrize(
    ("look", "occupation", "part"),
    [
        ("ears like jug handles", "hermit", "ears-jug"),
        ("An Eye-Patch", "", "eyes-patch"),
        ("a great beard and one gold tooth", "", "beard"),
        ("", "ship's cook", "hat-cook"),
        ("a head that gleams afar", "baker", "hair-gleaming"),
    ],
)
def test_a_portrait_agrees_with_its_card(look, occupation, part):
    assert all(wears(each, part) for each in portraits_of("Hob", look, occupation))


@pytest.mark.parametrize(
    ("name", "look", "occupation", "part"),
    [
        ("Agnes Johnson", "bristly as a boar", "", "beard"),
        ("Xochitl", "", "", "beard"),
        ("Hob", "no beard at all", "", "beard"),
        ("Hob", "a trustworthy chin", "", "beard"),
        ("Hob", "a head that gleams afar", "baker", "hat"),
        ("Hob", "a juggernaut", "", "ears-jug"),
    ],
)
def test_a_portrait_does_not_contradict_its_card(name, look, occupation, part):
    assert not any(wears(each, part) for each in portraits_of(name, look, occupation))


def test_our_names_are_known(game):
    names = {name.casefold() for name in game.tables.names}
    assert names.difference(portrait_cues.MEN, portrait_cues.WOMEN) == {"robin"}
    assert set(portrait_cues.MEN).isdisjoint(portrait_cues.WOMEN)


def test_our_gear_has_icons(game):
    assert all(gear_icon(gear.name) for gear in game.tables.gear)
    assert all((ICONS / f"{icon}.svg").exists() for icon in gear_icons.ICONS.values())


@pytest.mark.parametrize(
    ("name", "icon"),
    [
        ("longbow", "gear-bow"),
        ("bread knife", "gear-knife"),
        ("horn lantern", "gear-lantern"),
        ("Two Spears", "gear-spear"),
        ("elbow grease", ""),
    ],
)
def test_gear_gets_a_fitting_icon_or_none(name, icon):
    assert gear_icon(name) == icon


def test_what_is_remembered_of_a_gms_words_is_bounded():
    for number in range(1100):
        portrait(f"seed {number % 12}", 1, "Hob", f"look {number}", "baker")
        gear_icon(f"spoon {number}")
    for remembered in (_cued, _curves, gear_icon):
        assert remembered.cache_info().currsize == remembered.cache_info().maxsize
