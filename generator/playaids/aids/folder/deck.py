"""The deck's variables: its characters, and what each card says."""

from collections.abc import Sequence
from functools import partial

from playaids.aids.catalog import WARNINGS, Context
from playaids.aids.folder.common import alike, boxes, in_rows, printed_fields
from playaids.aids.folder.wording import printed
from playaids.aids.worst_cases import ordinary, suspects
from playaids.loading.folder.game import NAME_FIELD, FolderGame

Rows = list[Sequence[Context]]
ACROSS = (6, 5, 4, 3, 2)


def context(game: FolderGame) -> Context:
    return _variables(game, game.records(game.settings.count)) | {WARNINGS: game.short_of_names()}


def _variables(game: FolderGame, characters: list[Context]) -> Context:
    plan = partial(_card_plan, game)
    return {"characters": characters, "card_plan": plan, "modifiers": _modifiers}


def _modifiers(box: Context, who: Context) -> str:
    """The numbers that share the box, each in brackets."""
    figures = [(printed(who[x["name"]], signed=x["signed"]), x["mark"]) for x in box["shares_with"]]
    return "".join(f"\xa0({figure}{mark})" for figure, mark in figures if figure)


def _card_plan(
    game: FolderGame, characters: Sequence[Context], size: Sequence[float], least_zoom: float
) -> Context:
    """What each card says, the ways to put its numbers in rows, and a plain layout."""
    fields = [each for each in printed_fields(game) if each["kind"] != "number"]
    others = [each for each in fields if (each["name"], each["kind"]) != (NAME_FIELD, "text")]

    def card(who: Context) -> Context:
        texts = [(x["label"] + x["mark"], printed(who[x["name"]], game.words)) for x in others]
        name = printed(who[NAME_FIELD]) if others != fields else ""
        texts = [(label, text) for label, text in texts if text]
        return {"who": who, "name": name, "texts": texts, "name_height": 8, "fits": True}

    def rows(groups: Rows, most: int) -> Rows:
        return [row for group in groups for row in in_rows(group, most)]

    numbers = boxes(game)
    groups = alike(numbers)
    threes = [row for each in groups for row in in_rows(each, 3 if len(each) in (5, 6, 9) else 4)]
    # Smaller type is better than a box left alone on its row.
    tidy = [threes, *(x for x in (rows(groups, 3), rows(groups, 2)) if all(r[1:] for r in x))]
    # Scores with modifiers are wider than other numbers, and keep apart from them if they can.
    packed = [*tidy, rows(groups[:1], 3) + rows(groups[1:], 6), *(rows(groups, n) for n in ACROSS)]
    return {
        "cards": list(map(card, characters)),
        "tidy_rows": _each_once(tidy),
        "packed_rows": _each_once(packed),
        "mixed_rows": _each_once([*packed, *(in_rows(numbers, n) for n in ACROSS)]),
        "rows": rows(groups, 3),
        "zoom": least_zoom,
        "width": size[0] / least_zoom - 8,
        "number_size": 13,
        "has_notes": not numbers,
        **dict.fromkeys(("has_crest", "has_frieze", "is_roomy", "is_crowded", "is_inline"), False),
    }


def _each_once(ways: Sequence[Rows]) -> list[Rows]:
    return [way for place, way in enumerate(ways) if way not in ways[:place]]


def every_entry(game: FolderGame) -> Context:
    """A card for each entry that might not fit."""
    tables = {name: texts for name, texts in game.specimens().items() if texts}
    usual = game.records(1)[0] | {name: ordinary(table) for name, table in tables.items()}
    tried = [usual | {name: each} for name, table in tables.items() for each in suspects(table)]
    return _variables(game, [usual, *tried])
