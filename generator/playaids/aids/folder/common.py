"""What every template of a game in a folder has."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby, pairwise
from math import ceil
from typing import TypeVar

from playaids.aids.catalog import Context
from playaids.aids.folder.wording import mark_of, printed, with_values
from playaids.aids.game_variables import HOUSE_RULE, game_context
from playaids.aids.portraits import portrait_of
from playaids.loading.folder.game import NAME_FIELD, Field, FolderGame
from playaids.loading.tables import Table
from playaids.rules.chance import shuffled
from playaids.rules.dice_tables import die_for
from playaids.rules.formulas.expanding import is_chance
from playaids.rules.formulas.syntax import Formula, formulas_behind

T = TypeVar("T")

ORNAMENTS = 8
FEATURES = ("hair", "eyes", "nose", "ears")
TRADES = ("occupation", "trade", "job", "profession", "career", "calling", "class", "background")
"""The fields whose texts choose a portrait's hat. Gear does not: a pie makes nobody a cook."""
TITLES = {"woman": "Lady ", "female": "Lady ", "man": "Sir ", "male": "Sir "}


def context(game: FolderGame) -> Context:
    fields = printed_fields(game)
    named = (each for each in fields if each["name"] == NAME_FIELD and each["kind"] == "text")
    return game_context(game) | {
        "fields": fields,
        "name_field": next(named, None),
        "boxes": boxes(game),
        "tables": {name: dice_table(table, game.words["d"]) for name, table in game.tables.items()},
        "rules_text": [
            {"title": with_values(game, each.title), "text": with_values(game, each.text)}
            for each in game.reference
        ],
        "words": dict(game.words),
        "say": game.words,
        **game.words.variables(),
        "printed": partial(printed, words=game.words),
        "in_rows": in_rows,
        "face": partial(_face, game, fields),
        "has_portraits": game.portraits,
        "ornaments": ornaments,
    }


def printed_fields(game: FolderGame) -> list[Context]:
    return [_field(game, each) for each in game.fields if not game.looks[each.name].hidden]


def boxes(game: FolderGame) -> list[Context]:
    """The numbers that have a box, each with the fields that it `shares_with`."""
    numbers = [each for each in printed_fields(game) if each["kind"] == "number"]
    return [
        box | {"shares_with": [_beside(box, x) for x in numbers if x["beside"] == box["name"]]}
        for box in numbers
        if not box["beside"]
    ]


def _beside(box: Context, field: Context) -> Context:
    """With a `caption` that does not repeat the box's label: under STR, "STR mod" is "mod"."""
    return field | {"caption": field["label"].removeprefix(f"{box['label']} ")}


def alike(boxes: Sequence[Context]) -> list[Sequence[Context]]:
    """The boxes in runs with and without a modifier, or all in one if those would be ragged."""
    runs: list[Sequence[Context]] = [
        list(run) for _, run in groupby(boxes, lambda box: bool(box["shares_with"]))
    ]
    return runs if all(len(run) > 1 for run in runs) else [boxes]


def in_rows(things: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few rows as will do, and as even as can be, with the longer ones first."""
    rows = ceil(len(things) / max(1, most))
    each, extra = divmod(len(things), rows or 1)
    ends = [row * each + min(row, extra) for row in range(1, rows + 1)]
    return [things[start:end] for start, end in pairwise([0, *ends])]


def _face(game: FolderGame, fields: Sequence[Context], who: Context) -> tuple[str, ...]:
    """The layers of a portrait that agrees with the character's printed texts."""
    names = [each["name"] for each in fields if each["kind"] == "text"]
    texts = {name: printed(who.get(name)) for name in names}
    name = texts.pop(NAME_FIELD, "")
    title = next((TITLES[x.casefold()] for x in texts.values() if x.casefold() in TITLES), "")
    # "Long" under Hair is long hair. A word between two texts keeps them from making a phrase.
    look = " and ".join(f"{text} {key}" if key in FEATURES else text for key, text in texts.items())
    work = " and ".join(text for key, text in texts.items() if key in TRADES)
    return portrait_of(
        game.session.seed, who | {"name": title + name, "look": look, "occupation": work}
    )


def ornaments(count: int, *label: object) -> list[str]:
    """Icons in an order fixed by the label, so that each character has a pattern of its own."""
    order = shuffled(ORNAMENTS, "ornaments", *label)
    return [f"ornament-{order[place % ORNAMENTS]}" for place in range(count)]


def dice_table(table: Table, d: str = "d") -> Context:
    if table.die:
        die, rolls = table.die, [[(span[0], span[1]) for span in each] for each in table.rolls]
        spare = False
    else:
        sides, spans = die_for(table.weights)
        die, rolls, spare = f"d{sides}", [[span] for span in spans], spans[-1][1] < sides
    rows = [
        {"roll": ", ".join(f"{a}" if a == b else f"{a}–{b}" for a, b in spans), "text": entry}
        for entry, spans in zip(table.entries, rolls, strict=True)
    ]
    return {"die": die.replace("d", d), "rows": rows, "roll_again": spare}


def _mark(game: FolderGame, name: str) -> str:
    """A mark if a house rule bears on the field, or on a blank in its text."""
    texts = [text for (cell, _), text in game.recipe.fills.items() if cell.field == name]
    texts += [game.recipe.texts[name]] if name in game.recipe.texts else []
    blanks = [blank for text in texts for blank in text.blanks.values()]
    if any(isinstance(blank, str) and blank in game.book.changed for blank in blanks):
        return HOUSE_RULE
    formulas = formulas_behind(name, game.scope) + [x for x in blanks if isinstance(x, Formula)]
    return max((mark_of(game, formula) for formula in formulas), default="")


def _field(game: FolderGame, field: Field) -> Context:
    kind = "text"
    if field.formula is not None:
        kind = "yes or no" if is_chance(field.formula, game.scope) else "number"
    return {
        "name": field.name,
        "label": field.label,
        "kind": kind,
        "mark": _mark(game, field.name),
        "optional": field.name in game.scope.conditions,
        "table": field.table,
        **game.looks[field.name]._asdict(),
    }
