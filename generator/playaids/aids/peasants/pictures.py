"""Which drawings go with a peasant."""

from playaids.aids.catalog import Context
from playaids.loading.peasants.game import Peasants


def picture_variables(game: Peasants) -> Context:
    return {}
