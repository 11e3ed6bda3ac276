from dataclasses import asdict

from playaids.aids.catalog import Context
from playaids.aids.game_variables import newcomers, party
from playaids.loading.peasants.game import Peasants
from playaids.loading.peasants.settings import Character, spare_hands
from playaids.rules.peasants import combat
from playaids.rules.peasants.book import Rules


def context(game: Peasants) -> Context:
    characters = [_filled(game.rules, each) for each in party(game)]
    return {"characters": characters, "blanks": int(not characters), "fill_page": True}


def for_the_party(game: Peasants) -> Context:
    """A sheet for each character. Newcomers are dealt cards, so more blanks only fill the page."""
    usual = context(game)
    return usual | {"fill_page": newcomers(game) > usual["blanks"]}


def _filled(rules: Rules, who: Character) -> Context:
    spare = spare_hands(rules, who) or 0
    shield = ["shield"] if who.armor.shield and rules.carrying.shield_hands else []
    return {
        **asdict(who),
        "av": combat.armor_value(rules, who.armor),
        "in_hand": [*who.carrying[:spare], *shield],
        "stowed": who.carrying[spare:],
    }
