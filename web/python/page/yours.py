"""The forms of "Make it yours"."""

import json
import re
from typing import Any

from page.calls import Request
from page.wording import label

Json = dict[str, Any]


def form(request: Request, game: str) -> Json:
    """Returns a game's rules, tables and character, with a label for each."""
    found = request.draft().form(game)
    for each in (*found["topics"], *found["tables"]):
        each["label"] = label(each["name"])
    for rule in (x for topic in found["topics"] for note in topic["notes"] for x in note["rules"]):
        rule["label"] = label(*rule["path"][1:] or rule["path"])
    for field in found["character"]:
        field["label"] = label(field["title"]) if "title" in field else label(*field["path"])
    return {"game": game, **json.loads(json.dumps(found), object_hook=_camel_cased)}


def _camel_cased(record: Json) -> Json:
    return {re.sub("_(.)", lambda x: x[1].upper(), key): each for key, each in record.items()}


def card(request: Request, game: str, number: str) -> Json:
    """Returns one card of tonight's deck, as `roll` gives it."""
    return {"character": request.load(game=game, cards=number, from_=None).roll()[0]}
