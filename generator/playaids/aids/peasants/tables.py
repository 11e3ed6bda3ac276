from collections.abc import Collection, Iterable
from math import ceil

from playaids.aids import kit_cards
from playaids.aids.catalog import Context
from playaids.aids.game_variables import party
from playaids.aids.peasants.common import mob_size
from playaids.loading.peasants.game import Peasants
from playaids.rules.dice_tables import ROLLS, dice_table
from playaids.rules.peasants.pregens import Gear

HEADING, DAMAGE = 13, len(" (1)")
WIDE_WORD = 1.25
"""How much wider than the average letter one word's letters may be."""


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
        "column_letters": {name: _column_letters(t.by_roll.values()) for name, t in drawn.items()},
        "selections": [name for name, table in drawn.items() if table.is_selection],
    }


def in_the_kit(game: Peasants) -> Context:
    """Whether it has a blank sheet, without which the tables are of no use, and what comes next."""
    return {"has_blank_sheet": int(not party(game)), **kit_cards.next_week(game, mob_size(game))}


def _longest_word(entries: Iterable[str | Gear]) -> int:
    return max((len(word) for each in entries for word in _printed(each).split(" ")), default=0)


def _column_letters(entries: Collection[str | Gear]) -> int:
    """A column's width in average letters: enough for its heading, any word and most entries."""
    lengths = sorted(len(_printed(each)) + DAMAGE * isinstance(each, Gear) for each in entries)
    return max(HEADING, lengths[len(lengths) * 9 // 10], ceil(_longest_word(entries) * WIDE_WORD))


def _printed(entry: str | Gear) -> str:
    return entry.name if isinstance(entry, Gear) else entry
