"""A game's formulas and values as a player reads them, with each house rule marked."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from fractions import Fraction

from playaids.aids.game_variables import HOUSE_RULE, as_text
from playaids.loading.folder.game import FolderGame
from playaids.loading.folder.reference_and_examples import QUOTED_KEY
from playaids.problems import derived
from playaids.rules.formulas.parsing import parse
from playaids.rules.formulas.syntax import Dice, Formula, FormulaError, uses

KEPT_DICE = re.compile(r"(\d*d(?:\d+|%))k([hl])(\d+)")
WORD_OR_SIGN = re.compile(r"[\w.%]+|//|[<>=!]=|[*-]")
SIGNS = {"//": "÷", "*": "×", "-": "−", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}


def printed(value: object) -> str:
    if isinstance(value, int):
        return as_text(value).replace("-", "−")
    return value if isinstance(value, str) else ""


def one_decimal(number: Fraction) -> str:
    tenths = int(abs(number) * 10 + Fraction(1, 2))
    return f"{'−' if number < 0 and tenths else ''}{tenths // 10}.{tenths % 10}"


def mark_of(game: FolderGame, formula: Formula | None, variables: Collection[str] = ()) -> str:
    """A mark if the formula uses a house rule. A variable hides the field of its name."""
    fields = {name: each for name, each in game.scope.fields.items() if name not in variables}
    changed = formula and uses(formula, replace(game.scope, fields=fields)) & {*game.book.changed}
    return HOUSE_RULE if changed else ""


def with_values(game: FolderGame, text: str) -> str:
    """The text with each {key} replaced by that rules value."""
    return derived(QUOTED_KEY.sub(lambda found: _value(game, found[1]), text), text)


def spelled_out(game: FolderGame, formula: Formula) -> Formula:
    """The formula, or the body of the one that it only calls with fields or numbers."""
    root, scope = formula.root, game.scope
    called = scope.formulas.get(root.token.text) if root.kind in ("name", "call") else None
    if called is None or root.token.text in scope.fields or root.token.text in scope.values:
        return formula
    others = [part for part in root.parts if part.kind != "number"]
    if not all(part.kind == "name" and part.token.text in scope.fields for part in others):
        return formula
    given = dict(zip(called.parameters, (part.token.text for part in root.parts), strict=True))
    text = WORD_OR_SIGN.sub(lambda found: given.get(found[0], found[0]), called.body.text)
    try:
        return spelled_out(game, parse(derived(text, called.body.text)))
    except FormulaError:  # Long names of fields can take it past the longest formula.
        return formula


def in_words(game: FolderGame, formula: Formula, parameters: tuple[str, ...] = ()) -> str:
    labels = {field.name: field.label for field in game.fields if field.name not in parameters}

    def word(found: re.Match[str]) -> str:
        typed = found[0]
        if kept := KEPT_DICE.fullmatch(typed):
            end = "highest" if kept[2] == "h" else "lowest"
            return f"({end} {'' if kept[3] == '1' else kept[3] + ' '}of {kept[1]})"
        value = "" if typed in parameters or typed not in game.scope.values else _value(game, typed)
        return SIGNS.get(typed) or labels.get(typed) or value or typed.replace("_", " ")

    words = WORD_OR_SIGN.sub(word, formula.text)
    return derived(words[1:-1] if KEPT_DICE.fullmatch(formula.text) else words, formula.text)


def dice_explained(formulas: Iterable[Formula]) -> str:
    """What these formulas' dice mean, by an example from among them."""
    tokens = [node.token for formula in formulas for node in formula.root.walk()]
    rolls: list[Dice] = [token.dice for token in tokens if token.dice]
    if not rolls:
        return ""
    number, sides, kept, _ = max(
        rolls, key=lambda each: (each.kept == each.number > 1, each.number > 1)
    )
    words = f"A d{sides} is a die with {sides} sides"
    if number > 1:
        added = " added up" if kept == number else ""
        words += f", and {number}d{sides} is {number} of them{added}"
    if any(1 < each.kept < each.number for each in rolls):
        words += ". Add up the dice that you keep"
    percentile = next((each.dice for each in tokens if each.dice and "%" in each.text), None)
    if percentile:
        words += f". A d% gives a number from 1 to {percentile.sides}"
    return f"{words}."


def _value(game: FolderGame, key: str) -> str:
    return printed(game.book.values[key]) + (HOUSE_RULE if key in game.book.changed else "")
