from collections import Counter
from dataclasses import replace
from hashlib import sha256

from hypothesis import given
from hypothesis import strategies as st

from playaids.rules.peasants.pregens import deal
from tests.support import published

RULES, TABLES = published().games["peasants"].rules, published().games["peasants"].tables


def deck(size, seed="1387", first=1, **tables):
    return list(deal(RULES, replace(TABLES, **tables), seed, first, size))


def test_a_kept_seed_still_deals_the_same_peasants():
    """If this fails, users' seeds have changed. Undo the change to the method or the tables."""
    cards = deck(1000)
    assert cards[0][:5] == (1, "Gertrude the Not Yet Late", 5, 1, 4)
    text = "\n".join("|".join(map(str, [*c[:-1], c.gear.name, c.gear.kind])) for c in cards)
    assert sha256(text.encode()).hexdigest()[:16] == "2a55b9ae9210eebb"


def test_the_tables_are_big_enough():
    least = {"names": 200, "bynames": 120, "looks": 100, "traits": 100, "occupations": 100}
    assert all(len(getattr(TABLES, name)) >= size for name, size in least.items())
    assert len({gear.name for gear in TABLES.gear}) >= 100


@given(st.text(min_size=1, max_size=5, alphabet="abc07"), st.integers(1, 300))
def test_a_card_is_the_same_in_any_deck(seed, number):
    assert deck(1, seed, first=number) == deck(300, seed)[number - 1 : number]


def test_no_entry_repeats_before_its_table_is_used_up():
    cards = deck(240)
    for field in ("look", "trait", "occupation", "gear"):
        assert len({getattr(card, field) for card in cards[:120]}) == 120
        assert len({getattr(card, field) for card in cards[120:]}) == 120
    assert len({card.name for card in deck(10_000)}) == 10_000


@given(st.integers(1, 8), st.integers(1, 8))
def test_every_pair_comes_before_any_ordinal(names, bynames):
    tables = {"names": list("ABCDEFGH"[:names]), "bynames": list("stuvwxyz"[:bynames])}
    dealt = [card.name for card in deck(2 * names * bynames, **tables)]
    pairs = {f"{name} {byname}" for name in tables["names"] for byname in tables["bynames"]}
    assert set(dealt[: len(pairs)]) == pairs
    assert set(dealt[len(pairs) :]) == {f"{pair} the Second" for pair in pairs}


def test_an_ordinal_never_collides_with_a_listed_name():
    dealt = [card.name for card in deck(60, names=["Wat", "Wat the Second"], bynames=[])]
    assert len(set(dealt)) == 60
    assert "Wat the 21st" in dealt


def test_stats_are_a_fair_d6_with_no_bonus():
    for stat in ("handy", "tricky", "lucky"):
        faces = Counter(getattr(card, stat) for card in deck(6000))
        assert sorted(faces) == [1, 2, 3, 4, 5, 6]
        assert all(880 < count < 1120 for count in faces.values())
