"""How a character's fields are printed: their labels, and which of them share a box."""

import re
from collections.abc import Collection, Mapping

from playaids.loading.decoding.decoder import Decoder
from playaids.loading.folder.game import Look
from playaids.loading.folder.schema import WrittenField
from playaids.problems import did_you_mean, quoted

ABBREVIATION = re.compile(
    r"[b-df-hj-np-tv-xz]{1,3}|ap|ep|ac|av|iq|dex|con|int|wis|cha|wil|agi|siz|pow|app|edu|san"
    r"|per|vit|atk|att|def|res|ref|mov|exp|enc|ini|emp|tec|fel|soc|sta|luc|cun|cou|[a-z]"
)
"""Letters without a vowel, as in hp and str, the usual ones that have one, and a lone letter."""


def label_of(name: str) -> str:
    """A field's name as a label: hit_points is "Hit points", and max_hp is "Max HP"."""
    words = " ".join(w.upper() if ABBREVIATION.fullmatch(w) else w for w in name.split("_"))
    return words[0].upper() + words[1:]


def look_of(written: WrittenField) -> Look:
    return Look(written.signed, written.beside, written.track, written.hidden)


def check_looks(looks: Mapping[str, Look], numbers: Collection[str], decoder: Decoder) -> None:
    """Reports each key that cannot be printed as it asks. `numbers` are the number fields."""

    def refuse(name: str, key: str, message: str, fix: str) -> None:
        places = decoder.key_places
        place = places.get(f"character.{name}.{key}") or places[f"character.{name}"]
        decoder.report.error(place, message, fix)

    for name, look in looks.items():
        keys = [key for key in ("signed", "beside", "track") if getattr(look, key)]
        host = looks.get(look.beside)
        if keys and name not in numbers:
            refuse(name, keys[0], f"{keys[0]} is for numbers, and {name} is not one", "Remove it.")
        elif look.beside and (host is None or look.beside not in numbers):
            fix = f"{did_you_mean(look.beside, numbers)}Name the field whose box {name} shares."
            refuse(name, "beside", f"there is no number field {quoted(look.beside)}", fix)
        elif host and (host.beside or host.hidden):
            message = f"{look.beside} has no box of its own for {name} to share"
            refuse(name, "beside", message, "Name a field that is not hidden or beside another.")
        elif host and look.track:
            message = f"{name} needs a box of its own to be tracked"
            refuse(name, "track", message, "Remove track or beside.")
