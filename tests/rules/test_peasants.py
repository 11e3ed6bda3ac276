from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaids.rules.chance import median, scripted, seeded
from playaids.rules.peasants import carrying, combat, leader, luck, mob
from playaids.rules.peasants.combat import Outfit, Target
from playaids.rules.peasants.rolls import net_edge
from playaids.rules.values import RuleError
from tests.support import published

RULES = published().games["peasants"].rules
EVENTS = [
    luck.reward,
    luck.buy_extra_action,
    leader.on_chosen,
    leader.on_order_rewarded,
    leader.on_free_action_given,
    leader.on_follower_death,
    leader.on_replaced,
    lambda rules, lucky: luck.after_roll(rules, lucky, passed=True, trick=True, edge=-1),
    lambda rules, lucky: luck.after_last_chance(rules, lucky, passed=True, trick=True),
]
outfits = st.builds(
    Outfit, st.sampled_from([None, "light", "medium", "heavy"]), st.booleans(), st.booleans()
)


def with_luck(**changes):
    return replace(RULES, luck=replace(RULES.luck, **changes))


@given(st.integers(0, 2), st.integers(5, 30), st.booleans(), st.lists(st.sampled_from(EVENTS)))
def test_luck_stays_in_range(floor, cap, stack, events):
    rules, lucky = with_luck(floor=floor, cap=cap, rewards_stack=stack), 4
    for event in events:
        try:
            lucky = event(rules, lucky)
        except RuleError:
            assert lucky == floor
        assert floor <= lucky <= cap


@pytest.mark.parametrize(("stack", "after"), [(False, 4), (True, 5)])
def test_a_trick_with_disadvantage_follows_the_switch(stack, after):
    rules = with_luck(rewards_stack=stack)
    assert luck.after_roll(rules, 3, passed=True, trick=True, edge=-1) == after


@pytest.mark.parametrize(("earns", "after"), [(False, 0), (True, 1)])
def test_a_last_chance_trick_follows_the_switch(earns, after):
    rules = with_luck(last_chance_earns=earns)
    assert luck.after_last_chance(rules, 7, passed=True, trick=True) == after


@pytest.mark.parametrize("earns", [False, True])
@pytest.mark.parametrize("survived", [False, True])
@pytest.mark.parametrize("edge", [-1, 0, 1])
def test_surviving_earns_only_by_the_switch_and_at_a_disadvantage(earns, survived, edge):
    after = luck.after_elder_roll(with_luck(surviving_earns=earns), 3, survived=survived, edge=edge)
    assert after == (4 if (earns, survived, edge) == (True, True, -1) else 3)


@given(st.integers(0, 9), st.integers(0, 9))
def test_edges_cancel_and_add_one_die_at_most(good, bad):
    assert net_edge(RULES, good, bad) == (good > bad) - (good < bad)


@given(outfits, st.integers(0, 10), st.integers())
def test_an_attack_wrecks_one_piece_at_most_and_only_on_a_six(outfit, lucky, seed):
    after = combat.monster_attack(RULES, 20, Target(lucky, outfit, 3), seeded(seed))
    before, now = ([bool(each) for each in vars(worn).values()] for worn in (outfit, after.outfit))
    assert sum(before) - sum(now) == (after.armor_roll == 6)
    assert after.lucky == (0 if after.last_chance else lucky)


def test_known_answers():
    assert [mob.starting_size(RULES, 5, level) for level in ("easy", "normal", "hard")] == [
        20,
        15,
        10,
    ]
    assert combat.damage(RULES, "big", trick=True, leader=True) == 6


def test_scripted_dice_refuse_a_face_that_the_die_lacks():
    with pytest.raises(RuleError, match="a d6 cannot show 7"):
        scripted([7])(6)


@pytest.mark.parametrize(("face", "helmet"), [(5, True), (6, False), (7, False), (8, False)])
def test_armor_is_wrecked_on_its_number_or_any_above(face, helmet):
    rules = replace(RULES, armor=replace(RULES.armor, die=8, wrecked_on=6))
    after = combat.take_hit(rules, Target(0, Outfit("light", helmet=True)), scripted([face]))
    assert after.outfit == Outfit("light", helmet=helmet)


def test_a_load_is_lost_on_its_number_or_any_below():
    rules = replace(RULES, carrying=replace(RULES.carrying, loss_die=6, lost_up_to=3))
    lost = [face for face in range(1, 7) if carrying.load_is_lost(rules, scripted([face]))]
    assert lost == [1, 2, 3]


def test_every_hand_may_be_full_but_no_more():
    assert carrying.free_hands(RULES, RULES.carrying.hands) == 0
    with pytest.raises(RuleError, match="not enough hands"):
        carrying.free_hands(RULES, RULES.carrying.hands + 1)


@pytest.mark.parametrize(("votes", "winner"), [("AAB", "A"), ("AABB", None), ("AABC", None)])
def test_half_of_the_votes_is_no_majority(votes, winner):
    assert leader.elected(votes) == winner


@pytest.mark.parametrize(
    ("part", "key", "allowed", "refused"),
    [
        ("armor", "wrecked_on", RULES.armor.die, RULES.armor.die + 1),
        ("armor", "wrecked_on", RULES.armor.best + 1, RULES.armor.best),
        ("luck", "extra_action_cost", RULES.luck.cap, RULES.luck.cap + 1),
    ],
)
def test_values_conflict_just_past_their_limit(part, key, allowed, refused):
    def conflicts(value):
        changed = replace(getattr(RULES, part), **{key: value})
        return list(replace(RULES, **{part: changed}).conflicts())

    assert (len(conflicts(allowed)), len(conflicts(refused))) == (0, 1)


def test_the_median_of_two_even_halves_is_the_lower():
    assert median({1: Fraction(1, 2), 2: Fraction(1, 2)}) == 1


@pytest.mark.parametrize(("stack", "earned"), [(False, 1), (True, 2)])
def test_a_trick_that_kills_earns_one_reward_unless_they_stack(stack, earned):
    rules = with_luck(rewards_stack=stack)
    assert luck.after_roll(rules, 3, passed=True, trick=True, kills=True) == 3 + earned
    assert luck.after_roll(rules, 3, passed=True, trick=False, kills=True) == 4
    assert luck.after_roll(rules, 3, passed=False, trick=True, kills=True) == 3


@pytest.mark.parametrize(
    ("words", "standing"),
    [
        ("one night", "ruling"),
        ("Running away", "published"),
        ("new vote", "ruling"),
        ("a pot on the head", "published"),
        ("shield counts by itself", "ruling"),
        ("Trick that kills", "switch"),
    ],
)
def test_a_sentence_has_its_standing(words, standing):
    notes = published().games["peasants"].book.notes
    assert [note.standing for note in notes if words in note.says] == [standing]
