"""What must hold under any rules, published or house."""

from typing import Any

from playaids.loading.game import Game
from playaids.problems import Report, did_you_mean
from playaids.rules.values import lies_under

KEEP_A_CHANGE = (
    "To keep a deliberate change, undo it {where} and make it a house rule in playaids.yaml, "
    "or update the example."
)


def check_conflicts(game: Game[Any, Any], report: Report) -> None:
    book = game.book
    in_content = list(book.published.conflicts())
    for keys, message, fix in in_content:
        report.error(book.places[keys[0]], message, f"{fix} {KEEP_A_CHANGE.format(where='here')}")
    for keys, message, fix in book.rules.conflicts():
        if (keys, message, fix) not in in_content:
            culprit = next(key for key in book.changed if any(lies_under(key, k) for k in keys))
            report.error(book.house_places[culprit], f"under these house rules, {message}", fix)


def check_notes(game: Game[Any, Any], report: Report) -> None:
    """Every value has a standing, and every note speaks of values that exist."""
    book = game.book
    for key in book.values:
        if not any(note.covers(key) for note in book.notes):
            fix = "List it under the keys of a note in that file."
            report.error(book.places[key], f"{key} has no standing", fix)
    for note in book.notes:
        unknown = [key for key in note.keys if key not in book.places]
        for key in unknown + [key for key in note.quoted_keys if key not in book.values]:
            fix = f"{did_you_mean(key, book.values)}Use a key of the rules files."
            report.error(note.place, f"the note refers to {key}, which is not a rules value", fix)
        is_switch = [isinstance(book.values.get(key), bool) for key in note.keys] == [True]
        if not (note.standing == "switch") == is_switch == bool(note.otherwise):
            fix = "A switch has one true-or-false key, and both `says` and `otherwise`."
            report.error(note.place, "the note's standing does not match its keys and text", fix)
