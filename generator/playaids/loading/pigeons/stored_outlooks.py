"""Reads the outlooks of our adventures, which scripts/store_outlooks.py plays in advance."""

import json

from playaids.loading import bundled
from playaids.loading.formats.text_file import read_bytes
from playaids.rules.pigeons.forecast import Outlook, Tally

FILE = bundled.CONTENT / "pigeons" / "outlooks.json"


def stored_outlooks() -> dict[str, Outlook]:
    """Returns them by their fingerprints."""
    stored = json.loads(read_bytes(FILE))
    return {key: Outlook(*(Tally(*way) for way in each["all"])) for key, each in stored.items()}
