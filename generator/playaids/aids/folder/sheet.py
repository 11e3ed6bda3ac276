from dataclasses import replace

from playaids.aids.catalog import Context
from playaids.aids.folder.wording import dice_explained, in_words, spelled_out
from playaids.aids.game_variables import party
from playaids.loading.folder.game import FolderGame
from playaids.rules.formulas.syntax import uses


def context(game: FolderGame) -> Context:
    rolled = {each.name: spelled_out(game, each.formula) for each in game.fields if each.formula}
    as_printed = replace(game.scope, fields=rolled)
    used = {name for formula in rolled.values() for name in uses(formula, as_printed)}
    called = {name: each for name, each in game.scope.formulas.items() if name in used}
    return {
        "characters": list(party(game)),
        "how_rolled": {name: in_words(game, formula) for name, formula in rolled.items()},
        "dice_explained": dice_explained([*rolled.values(), *(c.body for c in called.values())]),
        "definitions": [
            {"heading": _heading(name, parameters), "means": in_words(game, body, parameters)}
            for name, (parameters, body) in called.items()
        ],
    }


def _heading(name: str, parameters: tuple[str, ...]) -> str:
    return (f"{name}({', '.join(parameters)})" if parameters else name).replace("_", " ")
