"""Turns a formula into terms, and finds its wrong names and broken limits on the way."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from playaids.common.phrases import did_you_mean, quoted
from playaids.rules.formulas import pools, terms
from playaids.rules.formulas.parsing import MOST_DICE, advice
from playaids.rules.formulas.ranges import RangeError
from playaids.rules.formulas.row_terms import Key, cell_term, row_term, text_key
from playaids.rules.formulas.rows import cell_formula, fault_in, row_key
from playaids.rules.formulas.syntax import (
    COMPARISONS,
    FUNCTIONS,
    LARGEST,
    NO_ROW,
    NOTHING,
    Column,
    Dice,
    Formula,
    FormulaError,
    Known,
    Node,
    Scope,
    Token,
)
from playaids.rules.formulas.terms import Spot, Term, chained, function, prefixed
from playaids.rules.formulas.throws import Thrown

MOST_STEPS = 5000
DEEPEST = 150
DICE_IN_A_STEP = 10


def expand(formula: Formula, scope: Scope, known: Known) -> Term:
    expansion = _Expansion(formula, scope, known)
    term = expansion.whole()
    if expansion.mistakes:
        raise next(iter(expansion.mistakes.values()))
    if expansion.reads_a_pool:
        pools.note_readings(term)
    return term


def check(formula: Formula, scope: Scope, names: Iterable[str] = ()) -> list[FormulaError]:
    """Every mistake in it and in what it uses. `names` are its parameters or variables."""
    expansion = _Expansion(formula, scope, dict.fromkeys(names, Thrown.of(1)))
    expansion.whole()
    return list(expansion.mistakes.values())


def row_of(name: str) -> Formula:
    """A formula for the position of that field's row."""
    return Formula(name, Node("name", Token("name", row_key(name), 1)))


def is_chance(formula: Formula, scope: Scope) -> bool:
    """Whether it gives true or false. A variable counts as a number."""
    return _Expansion(formula, scope, NOTHING).whole().is_chance


class _Frame(NamedTuple):
    text: str
    variables: Mapping[str, Term]
    callers: tuple[str, ...] = ()
    """The formulas (with brackets) and fields that are being written out."""


class _Expansion:
    def __init__(self, formula: Formula, scope: Scope, known: Known) -> None:
        self.formula, self.scope = formula, scope
        self.outermost = Spot(formula.text, 1)
        self.variables = {
            name: terms.settled(value, self.outermost)
            for name, value in known.items()
            if isinstance(value, int)
        }
        self.fields = {name: term for name, term in self.variables.items() if name in scope.fields}
        self.mistakes: dict[Spot, FormulaError] = {}
        self.steps = 0
        self.reads_a_pool = False

    def whole(self) -> Term:
        try:
            return self.term(self.formula.root, _Frame(self.formula.text, self.variables), 0)
        except FormulaError as past_a_limit:
            return self.mistake(self.outermost, past_a_limit.message, past_a_limit.fix)

    def mistake(self, spot: Spot, message: str, fix: str) -> Term:
        """Records a mistake, and gives a stand-in so that the search for more can go on."""
        self.mistakes.setdefault(spot, spot.error(message, fix))
        return terms.settled(Thrown.of(1), spot)

    def term(self, node: Node, frame: _Frame, depth: int) -> Term:
        spot = Spot(frame.text, node.token.column)
        self.steps += 1 + (node.token.dice.number // DICE_IN_A_STEP if node.token.dice else 0)
        if self.steps > MOST_STEPS:
            message = f"one roll of this takes more than {MOST_STEPS:,} steps"
            raise spot.error(message, "Have its formulas call each other less often.")
        if depth > DEEPEST:
            raise _too_deep(spot)
        parts = [self.term(part, frame, depth + 1) for part in node.parts]
        if not frame.callers:
            self.outermost = spot
        if node.token.dice:
            term = self.dice(node.token.dice, spot, *parts)
        elif node.kind == "number":
            term = terms.number(int(node.token.text), spot)
        elif node.kind == "if":
            term = terms.joined("if", spot, *parts)
        elif node.kind == "prefix":
            term = prefixed(node.token.text, spot, *parts)
        elif node.kind == "chain":
            term = chained([(s.text, Spot(frame.text, s.column)) for s in node.signs], parts)
        elif node.kind == "name" and (found := self.named(node.token.text, spot, frame, depth)):
            term = found
        elif node.kind == "call" and self.is_reader(node.token.text):
            term = self.reading(node, parts, spot)
        else:
            term = self.call(node.token.text, parts, spot, frame, depth)
        if term.height > DEEPEST:
            raise _too_deep(spot)
        if max(-term.low, term.high) > LARGEST:
            raise spot.error("this can give too large a number", f"Keep it within {LARGEST:,}.")
        return term

    def dice(self, dice: Dice, spot: Spot, how_many: Term | None = None) -> Term:
        if how_many is not None:
            if how_many.high > MOST_DICE:
                message = f"this can roll {how_many.high:,} dice, and the most is {MOST_DICE}"
                return self.mistake(spot, message, "Roll fewer, or set a cap: (min(n, 10))d6.")
            self.steps += max(0, how_many.high) // DICE_IN_A_STEP
        if dice.digits > 1:
            self.steps += dice.number * dice.digits
        return terms.rolled(dice, spot, how_many)

    def is_reader(self, name: str) -> bool:
        return name in pools.READERS and name not in self.scope.formulas

    def reading(self, node: Node, given: Sequence[Term], spot: Spot) -> Term:
        name, self.reads_a_pool = node.token.text, True
        signs = [sign.text for part in node.parts for sign in part.signs]
        if name != "count" and len(given) == 1:
            found = pools.read(name, spot, given[0], terms.number(0, spot))
        elif name == "count" and len(given) == 2:
            found = pools.read("==", spot, *given)
        elif name == "count" and len(given) == len(signs) == 1 and signs[0] in COMPARISONS:
            found = pools.read(signs[0], spot, *given[0].parts)
        else:
            wanted = "dice and what to look for" if name == "count" else "1 argument"
            return self.mistake(spot, f"{name} takes {wanted}", pools.READERS[name])
        message = f"{name} needs dice to look at, and here it gets only a number"
        fix = "Give it plain dice, or an argument or a field that rolls them. Add any bonus after. "
        return found or self.mistake(spot, message, fix + pools.READERS[name])

    def named(self, name: str, spot: Spot, frame: _Frame, depth: int) -> Term | None:
        if name in frame.variables:
            return frame.variables[name]
        if name in self.scope.fields:
            if name in frame.callers:
                return self.circle(name, spot, frame)
            if name not in self.fields:
                condition = self.condition(name, frame, depth)
                term = self.inside(name, self.scope.fields[name], frame, depth)
                unset = terms.absent(term.is_chance, spot)
                self.fields[name] = (
                    terms.joined("if", spot, condition, term, unset) if condition else term
                )
            return self.fields[name]
        if name in self.scope.values:
            return terms.number(self.scope.values[name], spot, name)
        owner, dot, key = name.partition(".")
        if dot and owner in self.scope.draws:
            return self.cell(Column(owner, key.lower()), spot, frame, depth)
        return None

    def inside(self, name: str, formula: Formula, frame: _Frame, depth: int) -> Term:
        """A formula that belongs to a field or a cell."""
        return self.term(formula.root, _Frame(formula.text, {}, (*frame.callers, name)), depth + 2)

    def condition(self, name: str, frame: _Frame, depth: int) -> Term | None:
        formula = self.scope.conditions.get(name)
        return self.inside(name, formula, frame, depth) if formula else None

    def row(self, name: str, spot: Spot, frame: _Frame, depth: int) -> Term:
        if known := self.variables.get(row_key(name)) or self.fields.get(row_key(name)):
            return known
        if depth > DEEPEST:
            raise _too_deep(spot)
        draw, condition, keys = (
            self.scope.draws[name],
            self.condition(name, frame, depth),
            list[Key](),
        )
        for key in draw.keys:
            if isinstance(key, Column):
                earlier = self.row(key.field, spot, frame, depth + 2)
                keys.append(text_key(self.scope.draws[key.field], key.key, earlier))
            else:
                keys.append((self.inside(name, key, frame, depth), None))
        term = row_term(draw, keys, spot)
        if condition:
            term = terms.joined("if", spot, condition, term, terms.number(NO_ROW, spot))
        self.fields[row_key(name)] = term
        return term

    def cell(self, column: Column, spot: Spot, frame: _Frame, depth: int) -> Term:
        """With no key, the row itself."""
        draw, name = self.scope.draws[column.field], ".".join(column)
        if name in frame.callers:
            return self.circle(name, spot, frame)
        if not draw.rows:  # Its own fault is reported.
            return terms.number(1, spot)
        if column.key and (fault := fault_in(draw, column.key)):
            return self.mistake(spot, *fault)

        def expanded(cell: str) -> Term:
            try:
                formula = cell_formula(cell)
            except RangeError as error:
                return self.mistake(Spot(cell, 0), error.message, error.fix)
            except FormulaError:
                message = (
                    f"{name} is used as a number, and this cell is {'not one' if cell else 'blank'}"
                )
                fix = "Write a whole number such as 0, or dice such as 2d6."
                blank = (row.entry for row in draw.rows if not row.cells.get(column.key))
                return self.mistake(Spot(cell or next(blank), 0), message, fix)
            if formula.root.kind == "number":  # A long table of them takes no steps.
                return terms.number(int(formula.root.token.text), spot)
            return self.inside(name, formula, frame, depth)

        row = self.row(column.field, spot, frame, depth)
        return cell_term(draw, column.key, row, expanded) if column.key else row

    def call(self, name: str, given: Sequence[Term], spot: Spot, frame: _Frame, depth: int) -> Term:
        if name in FUNCTIONS:
            if len(given) == 1 if name == "abs" else len(given) > 1:
                return function(name, spot, given)
            if name == "abs":
                return self.mistake(spot, "abs takes 1 argument", "Write it as abs(a).")
            fix = f"Write it as {name}(a, b). For one die out of several, write 3d6kh1 or 3d6kl1."
            return self.mistake(spot, f"{name} takes 2 or more arguments", fix)
        if name not in self.scope.formulas:
            return self.unknown(name, spot, frame)
        parameters, body = self.scope.formulas[name]
        if len(given) != len(parameters):
            wanted = f"{len(parameters)} argument{'' if len(parameters) == 1 else 's'}"
            heading = f"{name}({', '.join(parameters)})" if parameters else name
            message = f"{name} takes {wanted}, not {len(given)}"
            return self.mistake(spot, message, f"Write it as {heading}.")
        if f"{name}()" in frame.callers:
            return self.circle(f"{name}()", spot, frame)
        arguments = dict(zip(parameters, given, strict=True))
        inner = _Frame(body.text, arguments, (*frame.callers, f"{name}()"))
        return terms.joined("last", spot, *given, self.term(body.root, inner, depth + 2), name=name)

    def circle(self, caller: str, spot: Spot, frame: _Frame) -> Term:
        callers = frame.callers[frame.callers.index(caller) :]
        name, *others = (each.removesuffix("()") for each in callers)
        through = f", through {', '.join(others)}" if others else ""
        fix = "Write it without itself: formulas have no loops."
        return self.mistake(spot, f"{name} uses itself{through}", fix)

    def unknown(self, name: str, spot: Spot, frame: _Frame) -> Term:
        if spot in self.mistakes:
            return terms.number(1, spot)
        numbers = [*frame.variables, *self.scope.fields, *self.scope.values]
        if name in numbers:
            fix = "Take out the brackets, or put a sign such as * before them."
            return self.mistake(spot, f"{quoted(name)} is not a formula", fix)
        if re.match(r"[dD][0-9]", name):
            return self.mistake(spot, f"a formula cannot have {quoted(name)}", advice(name))
        joined = re.fullmatch(r"(.+)([dD][0-9]+(k[hl][0-9]+)?)", name)
        if joined and joined[1] in numbers:
            fix = f"Put the number of dice in brackets: ({joined[1]}){joined[2]}."
            return self.mistake(spot, f"unknown name {quoted(name)}", fix)
        names = [*numbers, *self.scope.formulas, *FUNCTIONS, *pools.READERS.keys() - {name}]
        fix = did_you_mean(name, names, by_last_part=True)
        fix += "A formula can use dice such as 3d6, and a game's rules values, fields and formulas."
        return self.mistake(spot, f"unknown name {quoted(name)}", fix)


def _too_deep(spot: Spot) -> FormulaError:
    return spot.error("this goes too many levels deep", "Use a shorter chain of formulas or signs.")
