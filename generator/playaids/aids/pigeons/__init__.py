"""The aids for Pigeons of New York."""

from playaids.aids.catalog import COMMON, Compute
from playaids.aids.pigeons import (
    adventure,
    board,
    common,
    figures,
    gm,
    quickstart,
    reference,
    rulings,
    sheet,
    words,
)

COMPUTATIONS: dict[str, Compute] = {
    COMMON: common.context,
    "adventure": adventure.context,
    "board": board.context,
    "figures": figures.context,
    "gm": gm.context,
    "quickstart": quickstart.context,
    "reference": reference.context,
    "sheet": sheet.context,
    "words": words.context,
    "sheets for the party": sheet.for_the_party,
    "rulings": rulings.context,
}
