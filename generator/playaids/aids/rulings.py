"""What either game's rulings page lists."""

import re
from typing import Any

from playaids.aids.catalog import Context
from playaids.aids.quoting import HOUSE_RULE, as_text
from playaids.loading.game import Game
from playaids.loading.rulebook import PLACEHOLDER, Note, Rulebook


def rulings_context(game: Game[Any, Any]) -> Context:
    book = game.book
    topics: dict[str, list[Context]] = {}
    for note in book.notes:
        topics.setdefault(note.topic, []).append(_note(note, book))
    return {
        "topics": topics,
        "house_rules": [
            {
                "key": key,
                "now": as_text(book.values[key]),
                "was": as_text(book.published_values[key]),
                "standing": next(note.standing for note in book.notes if note.covers(key)),
            }
            for key in book.changed
        ],
        "slips": [
            {
                "example": example.name,
                "step": step.replace("_", " "),
                "printed": example.printed[step].text,
                "right": example.expect[step].text,
                "reason": reason.text,
            }
            for example in game.examples.values()
            for step, reason in example.corrections.items()
        ],
    }


def _note(note: Note, book: Rulebook[Any]) -> Context:
    is_switch = note.standing == "switch"
    sentence = note.otherwise if is_switch and not book.values[note.keys[0]] else note.says
    changed = any(note.covers(key) for key in book.changed)
    text = PLACEHOLDER.sub(
        lambda key: as_text(book.values[key[1]]) + HOUSE_RULE * (key[1] in book.changed), sentence
    )
    *opening, last_word = re.sub(r" × 1(?=[ .])", "", text).split(" ")
    text = " ".join(opening) + "\N{NO-BREAK SPACE}" + last_word
    return {
        "standing": "house" if changed or HOUSE_RULE in text else note.standing,
        "text": text + HOUSE_RULE * (changed and HOUSE_RULE not in text),
        "key": note.keys[0] if is_switch else "",
    }
