"""Which drawings go with a peasant."""

from collections.abc import Mapping
from typing import Any

from playaids.aids.catalog import Context
from playaids.aids.peasants import portraits
from playaids.aids.peasants.gear_icons import gear_icon
from playaids.loading.peasants.game import Peasants
from playaids.rules.chance import digest


def picture_variables(game: Peasants) -> Context:
    def portrait_of(who: Any) -> tuple[str, ...]:
        """For a dealt peasant or a character. One who came from no card goes by their name."""

        def part(key: str) -> Any:
            return who.get(key) if isinstance(who, Mapping) else getattr(who, key, None)

        name, look, occupation = (part(key) or "" for key in ("name", "look", "occupation"))
        card, seed = part("card"), part("seed")
        if card is None:
            card, seed = digest(name), ""
        seed = game.session.seed if seed is None else seed
        return portraits.portrait(str(seed), card, name, look, occupation)

    return {"face": portrait_of, "gear_icon": gear_icon}
