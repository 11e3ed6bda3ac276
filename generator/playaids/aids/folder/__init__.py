"""The aids that every game in a folder gets."""

from playaids.aids.catalog import COMMON, Compute
from playaids.aids.folder import common, deck, reference, sheet

COMPUTATIONS: dict[str, Compute] = {
    COMMON: common.context,
    "deck": deck.context,
    "every entry": deck.every_entry,
    "reference": reference.context,
    "sheet": sheet.context,
}
