"""The Trial of the Duck is as deadly and as close as it is meant to be, and keeps its secrets."""

from fractions import Fraction

import pypdfium2
import pytest
from PIL import ImageStat

from playaids.loading.adventure import our_adventures
from playaids.problems import Report
from playaids.rules.chance import seeded
from playaids.rules.peasants import luck, mob
from playaids.rules.peasants.night import Party, line_up
from playaids.rules.peasants.rolls import stat_roll
from tests.support import build, ok, page_texts, published, squeezed

NAME = "trial-of-the-duck"
GAME = published().games["peasants"]
RULES, SCENES = GAME.rules, GAME.load_adventure(our_adventures()[NAME], Report()).scenes
JURORS, CHARGES = 9, 3
NIGHTS = 250
MOST_INK = 0.12


def test_a_normal_mob_of_four_players_holds_about_as_often_as_on_the_first_night():
    table = ("--players", 4, "--difficulty", "normal", "--seed", 1387)
    forecast = ok("forecast", "--adventure", NAME, *table, "--json").json
    assert 0.65 <= Fraction(forecast["holds"]["normal"]["chance"]) <= 0.8


def best_speakers(party):
    return sorted(range(party.players), key=lambda seat: -party.seats[seat].who.tricky)


def wins_the_jury(party, won, swears):
    """Plays the court as its text says, with every exhibit. Nothing gives advantage."""
    players, roll, speakers = party.players, party.roll, best_speakers(party)
    for charge in range(CHARGES):
        seat = speakers[charge % players]
        passed = stat_roll(RULES, party.seats[seat].who.tricky, roll).passed
        if swears and not passed:
            party.seats[seat] = party.recruit(seat)
            party.deaths += 1
        won += 1 + (passed or swears)
    won -= players >= 4  # The fox wins one back.
    finale = line_up(SCENES[-1].encounter, players, party.assumed)
    bailiffs, (death,) = list(finale.toughness), finale.unkillable_dice
    for _ in range(finale.rounds):
        seat, *others = best_speakers(party)
        for other in others:
            if bailiffs:
                party.take_turn(other, bailiffs, finale.dice[0])
        one, edge = party.seats[seat], -(len(bailiffs) > players)
        passed = stat_roll(RULES, one.who.tricky, roll, edge).passed
        if not passed and luck.can_spend(RULES, one.lucky, RULES.luck.extra_action_cost):
            one.lucky = luck.buy_extra_action(RULES, one.lucky)
            passed = stat_roll(RULES, one.who.tricky, roll, edge).passed
        won += passed
        if won == JURORS:
            return True
        party.attacked(seat, death)
        for die in finale.dice[: len(bailiffs)]:
            party.attacked(roll(players) - 1, die)
    return False


def chance_of_acquittal(players, has_survivor, swears):
    """They visit the bakehouse, the smithy and the pond, and their normal mob must last."""
    party = Party(RULES, GAME.assumptions, players, seeded("trial"))
    morning = [line_up(scene.encounter, players, party.assumed) for scene in SCENES[:4]]
    wins = 0
    for _ in range(NIGHTS):
        party.deaths = sum(scene.deaths for scene in party.night(morning))
        is_acquitted = wins_the_jury(party, 1 + has_survivor, swears)
        wins += is_acquitted and party.deaths <= mob.starting_size(RULES, players, "normal")
    return wins / NIGHTS


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_verdict_is_in_doubt_and_survivors_and_oaths_each_sway_it(players):
    neither, survivor, oaths, both = (
        chance_of_acquittal(players, has_survivor, swears)
        for swears in (False, True)
        for has_survivor in (False, True)
    )
    print(f"{players} players: {neither=:.0%} {survivor=:.0%} {oaths=:.0%} {both=:.0%}")
    assert neither < min(survivor, oaths, 0.55)
    assert 0.35 <= oaths < both <= 0.95


@pytest.mark.parametrize(("players", "paper"), [(6, "letter"), (2, "a4")])
def test_its_pages_spare_ink_keep_scenes_whole_and_hand_out_no_secret(players, paper):
    flags = ("--adventure", NAME, "--players", players)
    pdf = build("peasants-adventure", *flags, paper=paper)
    for page in pypdfium2.PdfDocument(pdf):
        assert 1 - ImageStat.Stat(page.render().to_pil().convert("L")).mean[0] / 255 <= MOST_INK
    *elder, cards, halves, jury = page_texts(pdf)
    assert len(elder) <= 4
    assert cards.count("Show this") + cards.count("Keep it while") == 9
    assert halves.count("A handout for the players") == 2
    assert "The Jury" in jury
    for secret in ("For the first charge", "For the second charge", "For the third charge"):
        assert squeezed(secret) in squeezed(elder[-1])
        assert squeezed(secret) not in squeezed(cards + halves + jury)
    for scene in SCENES:
        first, *_, last = scene.written.text.replace("*", "").strip().splitlines()
        ends = (squeezed(first)[2:25], squeezed(last)[-20:])
        assert any(all(end in squeezed(page) for end in ends) for page in elder), ends
