from operator import attrgetter

from playaids.aids import kit_cards
from playaids.aids.catalog import WARNINGS, Context
from playaids.aids.peasants.common import mob_size
from playaids.aids.worst_cases import ordinary, suspects
from playaids.loading.peasants.game import Peasants
from playaids.rules.peasants.pregens import Peasant


def context(game: Peasants) -> Context:
    peasants = game.deal(game.settings.count)
    return {"peasants": peasants, "spares": [], "blanks": 0, WARNINGS: game.short_of_names()}


def for_the_night(game: Peasants) -> Context:
    """A card for each player with no character, and one for each member of the mob."""
    session, numbers = game.session, kit_cards.for_this_table(game, mob_size(game))
    return {
        WARNINGS: game.names_ending_before(max(numbers, default=0)),
        "peasants": game.cards(numbers),
        "spares": [],
        "blanks": int(not numbers),  # Release 1.0.0's covers fail on a kit with no deck.
        "table_number": session.group if session.groups > 1 else None,
    }


def of_the_party(game: Peasants) -> Context:
    """The card that each of the settings' characters came from, if they have all of one."""
    peasants = [
        Peasant(**{key: getattr(who, key) for key in Peasant._fields})
        for who in game.settings.characters
        if who.card and who.gear
    ]
    return {"peasants": peasants, "spares": [], "blanks": 0}


def every_entry(game: Peasants) -> Context:
    """A card for each of the GM's entries that might not fit."""
    tables, gear_name = game.tables, attrgetter("name")
    name, byname = ordinary(tables.names), ordinary(tables.bynames or [""])
    usual = game.deal(1)[0]._replace(
        name=name + " " + byname,
        look=ordinary(tables.looks),
        trait=ordinary(tables.traits),
        occupation=ordinary(tables.occupations),
        gear=ordinary(tables.gear, gear_name),
    )
    peasants = [
        usual,
        *(usual._replace(name=each + " " + byname) for each in suspects(tables.names)),
        *(usual._replace(name=name + " " + each) for each in suspects(tables.bynames)),
        *(usual._replace(look=each) for each in suspects(tables.looks)),
        *(usual._replace(trait=each) for each in suspects(tables.traits)),
        *(usual._replace(occupation=each) for each in suspects(tables.occupations)),
        *(usual._replace(gear=each) for each in suspects(tables.gear, gear_name)),
    ]
    return {"peasants": peasants, "spares": [], "blanks": 0}
