from collections.abc import Iterable

from playaids.aids.catalog import Context
from playaids.aids.game_variables import party
from playaids.loading.peasants.game import Peasants
from playaids.rules.dice_tables import ROLLS, dice_table
from playaids.rules.peasants.pregens import Gear


def context(game: Peasants) -> Context:
    drawn = {
        name: dice_table(table, game.session.seed, name)
        for name, table in vars(game.tables).items()
        if table
    }
    return {
        "dice_rolls": ROLLS,
        "dice_tables": {name: dict(table.by_roll) for name, table in drawn.items()},
        "longest_word": {name: _longest_word(t.by_roll.values()) for name, t in drawn.items()},
        "selections": [name for name, table in drawn.items() if table.is_selection],
    }


def in_the_kit(game: Peasants) -> Context:
    """Says whether the kit has a blank sheet, without which the tables are of no use."""
    return {"has_blank_sheet": int(not party(game))}


def _longest_word(entries: Iterable[str | Gear]) -> int:
    texts = (each.name if isinstance(each, Gear) else each for each in entries)
    return max((len(word) for text in texts for word in text.split(" ")), default=0)
