from dataclasses import replace

from playaids.aids.catalog import Context
from playaids.aids.folder.wording import dice_explained, in_words, spelled_out
from playaids.aids.game_variables import party
from playaids.loading.folder.game import FolderGame
from playaids.rules.formulas import uses


def context(game: FolderGame) -> Context:
    rolled = {each.name: spelled_out(game, each.formula) for each in game.fields if each.formula}
    as_printed = replace(game.scope, fields=rolled)
    used = {name for formula in rolled.values() for name in uses(formula, as_printed)}
    bodies = [each.body for name, each in game.scope.formulas.items() if name in used]
    return {
        "characters": list(party(game)),
        "how_rolled": {name: in_words(game, formula) for name, formula in rolled.items()},
        "dice_explained": dice_explained([*rolled.values(), *bodies]),
        "definitions": [
            {
                "heading": _heading(name, each.parameters),
                "means": in_words(game, each.body, tuple(each.parameters)),
            }
            for name, each in game.scope.formulas.items()
            if name in used
        ],
    }


def _heading(name: str, parameters: tuple[str, ...]) -> str:
    return (f"{name}({', '.join(parameters)})" if parameters else name).replace("_", " ")
