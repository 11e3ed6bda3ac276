"""The aids for Pigeons of New York."""

from playaids.aids.catalog import COMMON, Compute
from playaids.aids.pigeons import (
    adventure,
    common,
    figures,
    gm,
    maps,
    quickstart,
    reference,
    rulings,
    sheet,
)

COMPUTATIONS: dict[str, Compute] = {
    COMMON: common.context,
    "adventure": adventure.context,
    "board": maps.board,
    "figures": figures.context,
    "figures for the kit": figures.for_the_kit,
    "gm": gm.context,
    "quickstart": quickstart.context,
    "reference": reference.cards,
    "sheet": sheet.context,
    "words": reference.words_page,
    "sheets for the party": sheet.for_the_party,
    "rulings": rulings.context,
}
