from collections.abc import Sequence
from functools import partial

from playaids.aids.catalog import WARNINGS, Context
from playaids.aids.worst_cases import ordinary, suspects
from playaids.loading.folder.game import FolderGame
from playaids.problems import Located, Problem


def context(game: FolderGame) -> Context:
    warnings = game.short_of_names()
    return {
        "characters": game.records(game.settings.count),
        "warn_too_long": partial(_warn_too_long, game, warnings),
        WARNINGS: warnings,
    }


def _warn_too_long(game: FolderGame, warnings: list[Problem], characters: Sequence[Context]) -> str:
    """Warns of characters that need a second card, at the longest text of the first of them."""
    if characters:
        first, others = characters[0], len(characters) - 1
        texts = [first[field.name] for field in game.fields if field.table]
        longest = max([game.fields[-1].name, *texts], key=len)
        who = f"card {first['card']}" + (f" and {others:,} more" if others else "")
        problem = Problem(
            longest.place if isinstance(longest, Located) else None,
            f"{game.name}-deck: {who} will probably run on to a second card",
            "Use fewer fields, shorter table entries or a larger --card-size.",
            "warning",
        )
        warnings.append(problem)
    return ""


def every_entry(game: FolderGame) -> Context:
    """A card for each entry that might not fit."""
    tables = {each.name: game.tables[each.table].entries for each in game.fields if each.table}
    usual = game.records(1)[0] | {name: ordinary(table) for name, table in tables.items()}
    tried = [usual | {name: each} for name, table in tables.items() for each in suspects(table)]
    return {"characters": [usual, *tried], "warn_too_long": lambda characters: ""}
