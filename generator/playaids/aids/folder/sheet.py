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
    """The game's own, or ours if it is in English."""
    if game.words["dice_help"] or game.words["language"].lower().split("-")[0] != "en":
        return game.words["dice_help"]
    signs = {each.token.text for formula in formulas for each in formula.root.walk()}
    sentences = [dice_explained(formulas)]
    if any("//" in each.text for each in formulas):
        sentences.append("Round down when you divide.")
    if signs & {"max", "min"}:
        sentences.append(
            "Of the numbers in its brackets, max is the highest and min is the lowest."
        )
    nodes = [each for formula in formulas for each in formula.root.walk()]
    if any(each.kind == "dice" and each.parts for each in nodes):
        sentences.append("A number in brackets before a die says how many to roll.")
    calls = {each.token.text for each in nodes if each.kind == "call"} - game.scope.formulas.keys()
    if calls & {"highest", "lowest"}:
        sentences.append("Highest and lowest mean one die of that roll.")
    if "count" in calls:
        sentences.append("Count is how many dice of that roll show such a number.")
    return " ".join(sentences).strip()
