"""The aids that every game in a folder gets."""

from playaids.aids.catalog import COMMON, Compute
from playaids.aids.folder import common, deck, night, reference, sheet

COMPUTATIONS: dict[str, Compute] = {
    COMMON: common.context,
    "adventure": night.adventure,
    "deck": deck.context,
    "deck for the night": night.deck_for_the_night,
    "every entry": deck.every_entry,
    "kit": night.kit,
    "quickstart": night.quickstart,
    "reference": reference.context,
    "reference for one": night.reference_for_one,
    "sheet": sheet.context,
}
