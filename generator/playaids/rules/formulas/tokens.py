"""Splits a formula into numbers, dice, names and signs."""

import re

from playaids.phrases import quoted
from playaids.rules.formulas.syntax import KEYWORDS, LARGEST, Dice, FormulaError, Token

LONGEST = 500
MOST_DICE = 100
MOST_SIDES = 1000

_PIECE = re.compile(r"[0-9]*[dD]%\w*|\w+(?:\.\w+)*|\*\*|//|[<>=!]=|=[<>]|<>|&&|\|\||\S")
_DICE = re.compile(r"([0-9]*)d([0-9]+|%)(?:k([hl])([0-9]+))?", re.IGNORECASE)
_SIGNS = {"+", "-", "*", "//", "<", "<=", ">", ">=", "==", "!=", "(", ")", ",", *KEYWORDS}
_ADVICE = {
    ("\N{MINUS SIGN}", "\N{EN DASH}", "\N{EM DASH}", "\N{HYPHEN}", "\N{NON-BREAKING HYPHEN}"): (
        "Type a plain - to subtract."
    ),
    ("\N{MULTIPLICATION SIGN}", "\N{MIDDLE DOT}", "\N{DOT OPERATOR}"): "Type * to multiply.",
    ("/", "\N{DIVISION SIGN}"): "Write // to divide and round down.",
    ("=",): "Write == to ask whether two numbers are equal.",
    ("**", "^"): "There are no powers. Multiply instead, as in a * a.",
    ("=>", "\N{GREATER-THAN OR EQUAL TO}"): "Write >= instead.",
    ("=<", "\N{LESS-THAN OR EQUAL TO}"): "Write <= instead.",
    ("<>", "\N{NOT EQUAL TO}"): "Write != instead.",
    ("&", "&&"): 'Write "and" instead.',
    ("|", "||"): 'Write "or" instead.',
    ("!",): 'Write "not" for the opposite. Dice do not explode.',
    ("%",): "Write d% for percentile dice, or a - a // b * b for a remainder.",
    ("[", "]", "{", "}"): "Use round brackets.",
    ("?", ":"): 'Write a choice as "a if condition else b".',
}
_ALL_SIGNS = "The signs are + - * // < <= > >= == != and round brackets."
_ALL_DICE = "Write dice as d6, 3d6, d%, 4d6kh3 (keep the highest 3) or 2d20kl1 (the lowest 1)."


def tokens(text: str) -> list[Token]:
    if len(text) > LONGEST:
        message = f"the formula has {len(text):,} characters, and the most is {LONGEST}"
        raise FormulaError(message, "Split it into named formulas.", text, LONGEST + 1)
    found = [_token(piece[0], text, piece.start() + 1) for piece in _PIECE.finditer(text)]
    return [*found, Token("end", "", len(text.rstrip()) + 1)]


def _token(piece: str, text: str, column: int) -> Token:
    if piece in _SIGNS:
        return Token("sign", piece, column)
    if match := _DICE.fullmatch(piece):
        return Token("dice", piece, column, _dice(match, text, column))
    if piece.isascii() and piece.isdigit():
        if int(piece) > LARGEST:
            message = f"{quoted(piece)} is too large"
            raise FormulaError(message, f"Keep numbers within {LARGEST:,}.", text, column)
        return Token("number", piece, column)
    if (piece[0].isalpha() or piece[0] == "_") and "%" not in piece:
        return Token("name", piece, column)
    raise FormulaError(f"a formula cannot have {quoted(piece)}", advice(piece), text, column)


def _dice(match: re.Match[str], text: str, column: int) -> Dice:
    number = int(match[1] or 1)
    sides = 100 if match[2] == "%" else int(match[2])
    kept = int(match[4] or number)
    if not 1 <= number <= MOST_DICE:
        fault, fix = "many" if number else "few", f"Roll from 1 to {MOST_DICE} dice in a term."
        message = f"rolls too {fault} dice"
    elif not 1 <= sides <= MOST_SIDES:
        fault, fix = "many" if sides else "few", f"Give a die from 1 to {MOST_SIDES:,} sides."
        message = f"has too {fault} sides"
    elif not 1 <= kept <= number:
        message, fix = f"keeps {kept} of {number} dice", "Keep at least 1, and at most all of them."
    else:
        return Dice(number, sides, kept, (match[3] or "h").lower() == "h")
    raise FormulaError(f"{quoted(match[0])} {message}", fix, text, column)


def advice(piece: str) -> str:
    """What to write in place of something that the language lacks."""
    if drop := re.fullmatch(r"([0-9]+)(d[0-9]+|d%)d([lh]?)([0-9]*)", piece.lower()):
        kept = int(drop[1]) - int(drop[4] or 1)
        if kept > 0:
            end = "l" if drop[3] == "h" else "h"
            return f"Say which dice to keep: {drop[1]}{drop[2]}k{end}{kept}."
    if re.fullmatch(r"[0-9]+\.[0-9]+", piece):
        return "Use whole numbers. For half of a, rounded down, write a // 2."
    if re.fullmatch(r"([0-9]*d([0-9]+|%))?[0-9]*x[0-9]*", piece.lower()):
        return "Type * to multiply."
    if re.match(r"[0-9]+d|d[0-9%]", piece.lower()):
        return _ALL_DICE
    if piece[0].isdigit():
        return "Put a sign between a number and a name, as in 2 * level."
    return next((fix for signs, fix in _ADVICE.items() if piece in signs), _ALL_SIGNS)
