"""The aids for Peasants & Pitchforks."""

from playaids.aids.catalog import COMMON, Compute
from playaids.aids.peasants import adventure, common, deck, elder, quickstart, sheet, tables
from playaids.aids.rulings import rulings_context

COMPUTATIONS: dict[str, Compute] = {
    COMMON: common.context,
    "adventure": adventure.context,
    "deck": deck.context,
    "elder": elder.context,
    "quickstart": quickstart.context,
    "sheet": sheet.context,
    "tables": tables.context,
    "kit": tables.in_the_kit,
    "deck for the night": deck.for_the_night,
    "cards of the party": deck.of_the_party,
    "every entry": deck.every_entry,
    "sheets for the party": sheet.for_the_party,
    "rulings": rulings_context,
}
