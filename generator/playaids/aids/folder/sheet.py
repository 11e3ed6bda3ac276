"""The character sheet's variables: who gets one, and how each field is rolled."""

from collections.abc import Sequence
from dataclasses import replace

from playaids.aids.catalog import Context
from playaids.aids.folder.common import alike
from playaids.aids.folder.hints import Guide
from playaids.aids.folder.ladders import is_ladder
from playaids.aids.folder.wording import dice_explained, spelled_out
from playaids.aids.game_variables import party
from playaids.loading.folder.game import FolderGame
from playaids.rules.formulas.syntax import Formula, uses
from playaids.text.fixed_words import data_of


def context(game: FolderGame) -> Context:
    rolled = {each.name: _opened(game, each.formula) for each in game.fields if each.formula}
    keys = [key for draw in game.scope.draws.values() for key in draw.keys]
    keys += [
        x
        for text in game.recipe.texts.values()
        for x in text.blanks.values()
        if not isinstance(x, str)
    ]
    formulas = [*rolled.values(), *game.scope.conditions.values()]
    formulas += [key for key in keys if isinstance(key, Formula)]
    as_printed = replace(game.scope, fields=rolled)
    used = {name for formula in formulas for name in uses(formula, as_printed)}
    called = {name: each for name, each in game.scope.formulas.items() if name in used}
    formulas += [each.body for each in called.values()]
    guide = Guide(game)
    hints = {each.name: guide.hint(each, rolled.get(each.name)) for each in game.fields}
    hidden = [(x.label, hints[x.name]) for x in game.fields if game.looks[x.name].hidden]
    meanings = [guide.meaning(name, each) for name, each in called.items()]
    return {
        "characters": list(party(game)),
        "slots": game.sheet.slots,
        "alike": alike,
        "hints": hints,
        "options": guide.options,
        "hidden_hints": hidden,
        "meanings": list(filter(None, meanings)),
        "ladders": guide.tables,
        "dice_help": _dice_help(game, formulas),
    }


def _opened(game: FolderGame, formula: Formula) -> Formula:
    """Spelled out, unless that would print one ladder again for each field that calls it."""
    opened = spelled_out(game, formula)
    has_ladder = any(map(is_ladder, opened.root.walk()))
    return formula if has_ladder and formula.root.kind == "call" else opened


def _dice_help(game: FolderGame, formulas: Sequence[Formula]) -> str:
    """The game's own, or ours if we have it in the game's language."""
    words = game.words
    if words["dice_help"] or "words" not in data_of(words.language):
        return words["dice_help"]
    nodes = [each for formula in formulas for each in formula.root.walk()]
    calls = {each.token.text for each in nodes if each.kind == "call"} - game.scope.formulas.keys()
    needed = {
        "help_division": any("//" in each.text for each in formulas),
        "help_max_min": any(each.token.text in ("max", "min") for each in nodes),
        "help_pool": any(each.kind == "dice" and each.parts for each in nodes),
        "help_highest": bool(calls & {"highest", "lowest"}),
        "help_count": "count" in calls,
    }
    sentences = [words[key] for key, is_needed in needed.items() if is_needed]
    return " ".join([dice_explained(formulas, words), *sentences]).strip()
