"""Splits a formula into tokens, and reads them into a tree. Signs bind as they do in Python."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from playaids.common.phrases import quoted
from playaids.rules.formulas.syntax import (
    COMPARISONS,
    FUNCTIONS,
    KEYWORDS,
    LARGEST,
    Dice,
    Formula,
    FormulaError,
    Node,
    Token,
)

LONGEST = 500
MOST_DICE = 100
MOST_SIDES = 1000
DIGIT_DICE = re.compile(r"([468])\1{1,2}")
"""The sides, as in d66, that mean a die for each digit."""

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
MOST_NESTED = 30

_LOOSEST_FIRST = (("or",), ("and",), COMPARISONS, ("+", "-"), ("*", "//"))
_NOT_BINDS = _LOOSEST_FIRST.index(COMPARISONS)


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
    varies = not match[1] and text[: column - 1].rstrip().endswith(")")
    if varies:
        number = MOST_DICE
    kept = int(match[4] or number)
    if not 1 <= number <= MOST_DICE:
        fault, fix = "many" if number else "few", f"Roll from 1 to {MOST_DICE} dice in a term."
        message = f"rolls too {fault} dice"
    elif not 1 <= sides <= MOST_SIDES:
        fault, fix = "many" if sides else "few", f"Give a die from 1 to {MOST_SIDES:,} sides."
        message = f"has too {fault} sides"
    elif not 1 <= kept <= number:
        message, fix = f"keeps {kept} of {number} dice", "Keep at least 1, and at most all of them."
    elif not DIGIT_DICE.fullmatch(match[2]):
        return Dice(0 if varies else number, sides, kept, (match[3] or "h").lower() == "h")
    elif varies or match[3]:
        message = "has a die for each digit, so it is no pool to keep or count dice from"
        fix = f"Write each roll out, as in max(d{sides}, d{sides}). "
        fix += f"For dice with {sides} sides, write d0{sides}."
    else:
        return Dice(number, int(match[2][0]), number, digits=len(match[2]))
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


def parse(text: str) -> Formula:
    parser = _Parser(text)
    if parser.next.kind == "end":
        raise parser.error("the formula is empty", "Write one, such as 2d6 + 1.")
    root = parser.choice()
    parser.finish()
    return Formula(text, root)


def parse_heading(text: str) -> tuple[str, tuple[str, ...]]:
    """The name and parameters in a heading such as `save(score)`."""
    parser = _Parser(text)
    fix = "Write a heading such as attack, save(score) or hit(bonus, armor)."

    def name(taken: tuple[str, ...] = ()) -> str:
        token = parser.next
        if token.kind == "dice":
            raise parser.error(f"{quoted(token.text)} means dice", "Choose another name.")
        if token.kind != "name" or "." in token.text:
            raise parser.error(f"expected a name, not {parser.shown}", fix)
        if token.text in (*FUNCTIONS, *taken):
            raise parser.error(f"the name {quoted(token.text)} is taken", "Choose another name.")
        return parser.take().text

    heading = name()
    parameters: tuple[str, ...] = ()
    if parser.skip("(") and not parser.skip(")"):
        while not parameters or parser.skip(","):
            parameters += (name(parameters),)
        if not parser.skip(")"):
            raise parser.error(f'expected "," or ")", not {parser.shown}', fix)
    if parser.next.kind != "end":
        raise parser.error(f"the heading goes on with {parser.shown}", fix)
    return heading, parameters


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.left = tokens(text)[::-1]
        self.depth = 0

    @property
    def next(self) -> Token:
        return self.left[-1]

    @property
    def shown(self) -> str:
        return "the end" if self.next.kind == "end" else quoted(self.next.text)

    def take(self) -> Token:
        return self.left.pop()

    def skip(self, sign: str) -> Token | None:
        return self.take() if self.next.text == sign else None

    def error(self, message: str, fix: str, at: Token | None = None) -> FormulaError:
        return FormulaError(message, fix, self.text, (at or self.next).column)

    @contextmanager
    def nested(self, opening: Token) -> Iterator[None]:
        self.depth += 1
        if self.depth > MOST_NESTED:
            message = f"the formula is nested more than {MOST_NESTED} deep"
            raise self.error(message, "Take out some brackets or signs.", opening)
        yield
        self.depth -= 1

    def choice(self) -> Node:
        then = self.chain(0)
        if not (word := self.skip("if")):
            return then
        condition = self.chain(0)
        if not self.skip("else"):
            fix = 'Write a choice as "a if condition else b".'
            raise self.error(f'expected "else", not {self.shown}', fix)
        return Node("if", word, (condition, then, self.choice()))

    def chain(self, level: int) -> Node:
        if level == len(_LOOSEST_FIRST):
            return self.operand()
        if level == _NOT_BINDS and (word := self.skip("not")):
            with self.nested(word):
                return Node("prefix", word, (self.chain(level),))
        parts, signs = [self.chain(level + 1)], []
        while self.next.text in _LOOSEST_FIRST[level]:
            signs.append(self.take())
            parts.append(self.chain(level + 1))
        return Node("chain", signs[0], tuple(parts), tuple(signs)) if signs else parts[0]

    def operand(self) -> Node:
        if sign := self.skip("-") or self.skip("+"):
            with self.nested(sign):
                return Node("prefix", sign, (self.operand(),))
        if opening := self.skip("("):
            with self.nested(opening):
                inside = self.choice()
            self.close(opening)
            if self.next.dice and not self.next.dice.number:
                return Node("dice", self.take(), (inside,))
            return inside
        kind = self.next.kind
        if kind == "sign" or kind == "end":
            fix = {
                "if": 'Write a choice as "a if condition else b".',
                "not": "Put it in brackets, as in 1 + (not a).",
            }.get(self.next.text, "Add what is missing, or take out the spare sign.")
            raise self.error(f"expected a number, dice or a name, not {self.shown}", fix)
        token = self.take()
        if kind == "name" and (opening := self.skip("(")):
            return Node("call", token, self.arguments(opening))
        return Node(kind, token)

    def arguments(self, opening: Token) -> tuple[Node, ...]:
        found: list[Node] = []
        with self.nested(opening):
            while self.skip(",") if found else self.next.text != ")":
                found.append(self.choice())
        self.close(opening)
        return tuple(found)

    def close(self, opening: Token) -> None:
        if self.next.kind == "end":
            raise self.error("this bracket is never closed", 'Add a ")".', opening)
        if not self.skip(")"):
            raise self.stray()

    def finish(self) -> None:
        if self.next.text == ")":
            raise self.error("this bracket was never opened", 'Take it out, or add a "(".')
        if self.next.kind != "end":
            raise self.stray()

    def stray(self) -> FormulaError:
        fix = "Put a sign such as + or * before it."
        if self.next.kind == "dice" and not self.next.text[0].isdigit():
            fix += " A number of dice is in digits with no space, 3d6, or in brackets, (n + 1)d6."
        fix = {
            "x": "Type * to multiply.",
            ",": "Commas go only between arguments, as in max(1, d6). Write 1000 without one.",
            "else": 'Write a choice as "a if condition else b".',
            "not": 'Put "and" or "or" before it.',
        }.get(self.next.text, fix)
        if self.next.text.lower() in ("and", "or", "if"):
            fix = "Write it in lower case."
        return self.error(f"{self.shown} does not belong here", fix)
