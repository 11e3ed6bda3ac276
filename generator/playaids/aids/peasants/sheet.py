from dataclasses import asdict

from playaids.aids.catalog import Context
from playaids.aids.quoting import newcomers, party
from playaids.loading.peasants.game import Peasants
from playaids.loading.peasants.party import spare_hands
from playaids.loading.peasants.settings import Character
from playaids.rules.peasants import combat
from playaids.rules.peasants.book import Rules

SHEETS_TO_A_PAGE = 2


def context(game: Peasants) -> Context:
    characters = [_filled(game.rules, each) for each in party(game)]
    return {"characters": characters, "blanks": int(not characters), "fill_page": True}


def blanks_in_kit(game: Peasants) -> int:
    """Newcomers are dealt cards, so blanks for rolling your own get one page at most."""
    seated = len(party(game))
    room = -seated % SHEETS_TO_A_PAGE if seated else SHEETS_TO_A_PAGE
    return min(room, newcomers(game))


def for_the_party(game: Peasants) -> Context:
    return {**context(game), "blanks": blanks_in_kit(game), "fill_page": False}


def _filled(rules: Rules, who: Character) -> Context:
    spare = spare_hands(rules, who) or 0
    shield = ["shield"] if who.armor.shield and rules.carrying.shield_hands else []
    return {
        **asdict(who),
        "av": combat.armor_value(rules, who.armor),
        "in_hand": [*who.carrying[:spare], *shield],
        "stowed": who.carrying[spare:],
    }
