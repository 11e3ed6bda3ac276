"""A game's formulas and values as a player reads them, with each house rule marked."""

import re
from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction

from playaids.aids.quoting import HOUSE_RULE, as_text
from playaids.loading.folder.game import FolderGame
from playaids.problems import InputError, Located, Problem, derived, did_you_mean
from playaids.rules.formulas import Formula, FormulaError, parse, uses
from playaids.rules.formulas.syntax import Node

QUOTED_KEY = re.compile(r"\{\s*([^\W\d][\w.]*)\s*\}")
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
    """A variable hides the field of its name, and so the values that the field uses."""
    fields = {name: each for name, each in game.scope.fields.items() if name not in variables}
    changed = formula and uses(formula, replace(game.scope, fields=fields)) & {*game.book.changed}
    return HOUSE_RULE if changed else ""


def with_values(game: FolderGame, text: str) -> str:
    """Each {key} gives way to that rules value."""
    for key in QUOTED_KEY.findall(text):
        if key not in game.book.values:
            fix = f"{did_you_mean(key, game.book.values)}Put a key from rules between the braces."
            place = text.place if isinstance(text, Located) else None
            raise InputError(Problem(place, f'there is no rules value "{key}" to quote', fix))
    return derived(QUOTED_KEY.sub(lambda found: _value(game, found[1]), text), text)


def spelled_out(game: FolderGame, formula: Formula) -> Formula:
    """A formula that only calls another, with fields or numbers, gives way to that one."""
    root, scope = formula.root, game.scope
    called = scope.formulas.get(root.token.text) if root.kind in ("name", "call") else None
    if called is None or root.token.text in scope.fields or root.token.text in scope.values:
        return formula
    if not all(part.kind == "number" or _is_field(game, part) for part in root.parts):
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


def _is_field(game: FolderGame, part: Node) -> bool:
    return part.kind == "name" and part.token.text in game.scope.fields


def _value(game: FolderGame, key: str) -> str:
    return printed(game.book.values[key]) + (HOUSE_RULE if key in game.book.changed else "")
