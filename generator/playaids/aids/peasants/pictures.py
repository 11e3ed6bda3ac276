"""Which drawings go with a peasant."""

from playaids.aids.catalog import Context
from playaids.loading.peasants.game import Peasants


def picture_variables(game: Peasants) -> Context:
    return {"face": lambda who: ("face-head-oval",), "gear_icon": gear_icon}


def gear_icon(name: str) -> str:
    icons = {"pitchfork": "pitchfork", "dagger": "dagger", "knife": "dagger", "ax": "axe"}
    return next((icons[word] for word in name.lower().split() if word in icons), "")
