"""A game's formulas and values as a player reads them, with each house rule marked."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from playaids.aids.game_variables import HOUSE_RULE, as_text
from playaids.loading.folder.game import FolderGame
from playaids.loading.folder.reference_and_examples import QUOTED_KEY
from playaids.loading.folder.words import ENGLISH
from playaids.problems import derived
from playaids.rules.formulas.parsing import DIGIT_DICE, parse
from playaids.rules.formulas.syntax import KEYWORDS, Formula, FormulaError, Token, uses
from playaids.text.fixed_words import FixedWords

WORD_OR_SIGN = re.compile(r"[\w.%]+|//|[<>=!]=|[*-]")
DICE_OR_WORD = re.compile(
    r"(?:(?P<pool>\((?:[^()]|\([^()]*\))*\))\s*)?(?P<number>\d*)[dD](?P<sides>\d+|%)"
    r"(?:[kK](?P<end>[hlHL])(?P<kept>\d+))?(?!\w)|\s*else\b|" + WORD_OR_SIGN.pattern
)
SIGNS = {"//": "÷", "*": "×", "-": "−", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}


def printed(value: object, words: Mapping[str, str] = ENGLISH, signed: bool = False) -> str:
    if isinstance(value, bool):
        return words["yes" if value else "no"]
    if isinstance(value, int):
        return ("+" if signed and value >= 0 else "") + as_text(value).replace("-", "−")
    if isinstance(value, list | tuple) and value:
        between = "; " if any("," in each for each in value) else ", "
        return derived(between.join(value), max(value, key=len))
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
    return derived(worded(game, formula.text, parameters), formula.text)


def worded(game: FolderGame, text: str, parameters: tuple[str, ...] = ()) -> str:
    """Some or all of a formula, with labels, values and signs as a player knows them."""
    labels = {field.name: field.label for field in game.fields if field.name not in parameters}

    def word(found: re.Match[str]) -> str:
        typed = found[0]
        if found["sides"]:
            dice = worded(game, found["pool"] or "", parameters) + found["number"]
            dice += game.words["d"] + found["sides"]
            if not found["end"]:
                return dice
            end = "highest" if found["end"].lower() == "h" else "lowest"
            kept = game.words(end, count=found["kept"] if found["kept"] != "1" else "", dice=dice)
            return kept.strip() if typed == text else f"({kept.strip()})"
        if typed.strip() == "else":
            return f", {game.words['otherwise']}"
        owner, _, column = typed.partition(".")
        if column and owner in game.scope.draws and typed not in game.book.values:
            return f"{column.replace('_', ' ')} ({labels.get(owner, owner)})"
        if typed in KEYWORDS:
            return game.words[typed]
        value = "" if typed in parameters or typed not in game.book.values else _value(game, typed)
        return SIGNS.get(typed) or labels.get(typed) or value or typed.replace("_", " ")

    return DICE_OR_WORD.sub(word, text)


def dice_explained(formulas: Iterable[Formula], words: FixedWords) -> str:
    """What these formulas' dice mean, by an example from among them."""
    tokens = [node.token for formula in formulas for node in formula.root.walk()]
    rolls = [token.dice for token in tokens if token.dice]
    by_digits = dict.fromkeys((each.sides, each.digits) for each in rolls if each.digits > 1)
    sentences = _plain_dice([x for x in tokens if x.dice and x.dice.digits == 1], words)
    for sides, digits in by_digits:
        key, d = "help_two_digits" if digits == 2 else "help_three_digits", words["d"]
        sentences.append(words(key, dice=d + str(sides) * digits, die=f"{d}{sides}"))
    return " ".join(sentences)


def _plain_dice(tokens: Sequence[Token], words: FixedWords) -> list[str]:
    rolls = [token.dice for token in tokens if token.dice]
    if not rolls:
        return []
    number, sides, kept, *_ = max(
        rolls, key=lambda each: (each.kept == each.number > 1, each.number > 1)
    )
    die = f"{words['d']}{'0' if DIGIT_DICE.fullmatch(str(sides)) else ''}{sides}"
    key = "help_die" if number <= 1 else "help_sum" if kept == number else "help_dice"
    sentences = [words(key, die=die, sides=sides, dice=f"{number}{die}", count=number)]
    if any(1 < each.kept < each.number for each in rolls):
        sentences.append(words["help_kept"])
    percentile = next((each.dice for each in tokens if each.dice and "%" in each.text), None)
    if percentile:
        sentences.append(words("help_percent", die=words["d"] + "%", sides=percentile.sides))
    return sentences


def _value(game: FolderGame, key: str) -> str:
    return printed(game.book.values[key], game.words) + (
        HOUSE_RULE if key in game.book.changed else ""
    )
