"""What either game's rulings page lists."""

import re
from typing import Any

from playaids.aids.catalog import Context, plural
from playaids.aids.game_variables import HOUSE_RULE, as_text
from playaids.loading.game import Game
from playaids.loading.rulebook import PLACEHOLDER, SPAN, Note, Rulebook


def rulings_context(game: Game[Any, Any]) -> Context:
    book = game.book
    topics: dict[str, list[Context]] = {}
    for note in book.notes:
        topics.setdefault(note.topic, []).append(_note(note, book))
    return {
        "topics": topics,
        "house_rules": [_house_rule(key, book) for key in book.changed],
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


def _house_rule(key: str, book: Rulebook[Any]) -> Context:
    note = next(note for note in book.notes if note.covers(key))
    return {
        "key": key,
        "now": as_text(book.values[key]),
        "was": as_text(book.published_values.get(key, "nothing of it")),
        "standing": note.standing,
        "sentence": _note(note, book)["text"] if note.standing == "switch" else "",
    }


def _note(note: Note, book: Rulebook[Any]) -> Context:
    is_switch = note.standing == "switch"
    sentence, other_way = note.says, note.otherwise
    if is_switch and not book.values[note.keys[0]]:
        sentence, other_way = other_way, sentence
    changed = any(note.covers(key) for key in book.changed)
    text = filled_in(sentence, book)
    return {
        "standing": "house" if changed or HOUSE_RULE in text else note.standing,
        "origin": note.standing,
        "text": text + HOUSE_RULE * (changed and HOUSE_RULE not in text),
        "key": note.keys[0] if is_switch else "",
        "other_way": filled_in(other_way, book),
    }


def filled_in(sentence: str, book: Rulebook[Any]) -> str:
    """Returns a note's sentence with the values that it quotes."""

    def quote(found: re.Match[str]) -> str:
        keys = found[1].split(SPAN)
        values: list[Any] = [book.values[key] for key in keys]
        ends = dict.fromkeys((min(values), max(values)))
        mark = HOUSE_RULE * any(key in book.changed for key in keys)
        noun = f" {plural(max(values), found[2][1:])}" if found[2] else ""
        return " to ".join(map(as_text, ends)) + mark + noun

    text = re.sub(r" × 1(?=[ .])", "", PLACEHOLDER.sub(quote, sentence))
    return "\N{NO-BREAK SPACE}".join(text.rsplit(" ", 1))
