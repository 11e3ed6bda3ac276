from playaids.aids.catalog import Context
from playaids.aids.peasants.common import mob_size
from playaids.loading.peasants.game import Peasants

BLANK_CARDS = 2
SPARES_TO_FILL_A_SHEET = 8


def context(game: Peasants) -> Context:
    game.warn_if_names_run_out()
    return {"peasants": game.deal(game.settings.count), "spares": [], "blanks": 0}


def for_the_night(game: Peasants) -> Context:
    needed = game.settings.players + mob_size(game)
    game.warn_if_names_run_out(needed)
    peasants = game.deal(needed + SPARES_TO_FILL_A_SHEET)
    return {"peasants": peasants[:needed], "spares": peasants[needed:], "blanks": BLANK_CARDS}
