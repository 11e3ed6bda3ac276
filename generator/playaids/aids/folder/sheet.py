"""The character sheet's variables: who gets one, and how each field is rolled."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count
from string import ascii_uppercase

from playaids.aids.catalog import Context
from playaids.aids.folder.common import alike
from playaids.aids.folder.ladders import Ladders, is_ladder
from playaids.aids.folder.wording import dice_explained, in_words, spelled_out
from playaids.aids.game_variables import party
from playaids.loading.folder.game import Field, FolderGame
from playaids.loading.folder.words import say
from playaids.rules.formulas.expanding import is_chance
from playaids.rules.formulas.syntax import Definition, Formula, uses


def context(game: FolderGame) -> Context:
    rolled = {each.name: _opened(game, each.formula) for each in game.fields if each.formula}
    as_printed = replace(game.scope, fields=rolled)
    used = {name for formula in rolled.values() for name in uses(formula, as_printed)}
    called = {name: each for name, each in game.scope.formulas.items() if name in used}
    formulas = [*rolled.values(), *(each.body for each in called.values())]
    guide = _Guide(game)
    hints = {each.name: guide.hint(each, rolled.get(each.name)) for each in game.fields}
    hidden = [
        (each.label, hints[each.name]) for each in game.fields if game.looks[each.name].hidden
    ]
    meanings = [guide.meaning(name, each) for name, each in called.items()]
    return {
        "characters": list(party(game)),
        "slots": game.sheet.slots,
        "alike": alike,
        "hints": hints,
        "hidden_hints": hidden,
        "meanings": list(filter(None, meanings)),
        "ladders": guide.tables,
        "dice_help": _dice_help(game, formulas),
        "how_rolled": {name: in_words(game, formula) for name, formula in rolled.items()},
        "dice_explained": dice_explained(formulas),
        "definitions": [
            {"heading": _heading(name, parameters), "means": in_words(game, body, parameters)}
            for name, (parameters, body) in called.items()
        ],
    }


class _Guide:
    """Says how things are rolled, and gathers the tables that it refers to."""

    def __init__(self, game: FolderGame) -> None:
        self.game = game
        self.tables: list[Context] = []
        self.letters = chain(ascii_uppercase, map(str, count(1)))

    def hint(self, field: Field, formula: Formula | None) -> str:
        game = self.game
        if formula is None:
            return self._from_table(field.table or "")
        root = formula.root
        called = game.scope.formulas.get(root.token.text) if root.kind == "call" else None
        if called and is_ladder(called.body.root) and len(root.parts) == 1:
            if root.parts[0].token.text == game.looks[field.name].beside:
                return self._from_table(root.token.text)
            by = say(game.words, "by", name=self._ladders(formula).words(root.parts[0]))
            return f"{self._from_table(root.token.text)}, {by}"
        if is_ladder(root):
            self._ladders(formula).add(root, field.label, game.looks[field.name].signed)
            return self._from_table(field.label)
        words = self._ladders(formula).words(root)
        return (
            say(game.words, "yes_if", condition=words) if is_chance(formula, game.scope) else words
        )

    def meaning(self, name: str, definition: Definition) -> tuple[str, str] | None:
        """Its heading and its words, or none if it is a table."""
        parameters, body = definition
        if not is_ladder(body.root):
            return _heading(name, parameters), self._ladders(body, parameters).words(body.root)
        table = self._ladders(body, parameters).add(body.root, _heading(name, parameters))
        if table["subject"] and len(parameters) == 1:
            table["title"] = _heading(name, ())
        return None

    def _ladders(self, formula: Formula, parameters: tuple[str, ...] = ()) -> Ladders:
        return Ladders(self.game, formula, parameters, self.letters, self.tables)

    def _from_table(self, name: str) -> str:
        return say(self.game.words, "from_table", table=name.replace("_", " "))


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


def _heading(name: str, parameters: tuple[str, ...]) -> str:
    return (f"{name}({', '.join(parameters)})" if parameters else name).replace("_", " ")
