"""Turns each ladder of `if`s in a formula into a small table."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from playaids.aids.catalog import Context
from playaids.aids.folder.wording import mark_of, printed, worded
from playaids.loading.folder.game import FolderGame
from playaids.rules.formulas.syntax import COMPARISONS, OPERATIONS, Formula, Node


def is_ladder(node: Node) -> bool:
    return node.kind == "if" and any(branch.kind == "if" for branch in node.parts[1:])


class Ladders:
    """Puts one formula into words. A ladder inside it becomes a letter that heads a table."""

    def __init__(
        self,
        game: FolderGame,
        formula: Formula,
        parameters: tuple[str, ...],
        letters: Iterator[str],
        tables: list[Context],
    ) -> None:
        self.game, self.formula, self.parameters, self.letters = game, formula, parameters, letters
        self.tables = tables

    def words(self, node: Node) -> str:
        at, end = self._span(node)
        pieces = []
        for ladder in sorted(_outermost(node), key=self._span):
            start, after = self._span(ladder)
            letter = f"[{next(self.letters)}]"
            self.add(ladder, letter)
            is_bracketed = (
                self.formula.text[start - 1 : start] + self.formula.text[after:][:1] == "()"
            )
            is_argument = self.formula.text[: max(0, start - 1)][-1:].isalnum()
            spare = is_bracketed and not is_argument
            pieces += [self._worded(at, start - spare), letter]
            at = after + spare
        return "".join([*pieces, self._worded(at, end)])

    def add(self, node: Node, title: str, signed: bool = False) -> Context:
        """Adds a table: `steps` of `when` and `result`, and the `subject` if `when` is a range."""
        conditions, outcomes = [], []
        while node.kind == "if":
            conditions.append(node.parts[0])
            outcomes.append(node.parts[1])
            node = node.parts[2]
        table: Context = {"title": title, "mark": mark_of(self.game, self.formula, self.parameters)}
        self.tables.append(table)
        values = [_literal(each) for each in (*outcomes, node)]
        signed = signed or any(value is not None and value < 0 for value in values)
        results = [
            self.words(each) if value is None else printed(value, signed=signed)
            for each, value in zip((*outcomes, node), values, strict=True)
        ]
        if ranges := self._ranges(conditions):
            table["subject"] = self.words(conditions[0].parts[0])
            table["steps"] = [{"when": when, "result": results[rung]} for when, rung in ranges]
        else:
            first, *later = (f"{self.game.words['if']} {self.words(x)}" for x in conditions)
            otherwise = self.game.words["otherwise"]
            whens = [first, *(f"{otherwise}, {each}" for each in later), otherwise]
            table["subject"] = ""
            table["steps"] = [{"when": a, "result": b} for a, b in zip(whens, results, strict=True)]
        return table

    def _ranges(self, conditions: Sequence[Node]) -> list[tuple[str, int]]:
        """Each range and its rung, if every condition compares one thing with a fixed number."""
        tests, subjects = [], set()
        for each in conditions:
            if len(each.signs) != 1 or each.signs[0].text not in COMPARISONS:
                return []
            limit = self._fixed(each.parts[1])
            if limit is None or self._rolls_afresh(each.parts[0], self.parameters):
                return []
            tests.append((OPERATIONS[each.signs[0].text], limit))
            subjects.add(self._worded(*self._span(each.parts[0])))
        if len(subjects) > 1:
            return []

        def rung(value: int) -> int:
            return next((n for n, (test, to) in enumerate(tests) if test(value, to)), len(tests))

        points = sorted({limit + step for _, limit in tests for step in (-1, 0, 1)})
        runs = [(list(run), taken) for taken, run in groupby(points, rung)]
        return [(self._range(run, points), taken) for run, taken in runs] if runs[1:] else []

    def _range(self, run: Sequence[int], points: Sequence[int]) -> str:
        low, high = printed(run[0]), printed(run[-1])
        if run[0] == points[0]:
            return f"≤\xa0{high}"
        if run[-1] == points[-1]:
            return f"≥\xa0{low}"
        between = f" {self.game.words['to']} " if run[0] < 0 else "–"
        return low if low == high else low + between + high

    def _rolls_afresh(self, node: Node, parameters: Sequence[str]) -> bool:
        """Whether it has dice, so that two mentions of it are not one number."""
        scope = self.game.scope
        for each in node.walk():
            name = each.token.text
            is_known = each.kind == "name" and (name in parameters or name in scope.fields)
            called = None if is_known else scope.formulas.get(name)
            if each.token.dice or (
                called and self._rolls_afresh(called.body.root, called.parameters)
            ):
                return True
        return False

    def _fixed(self, node: Node) -> int | None:
        if node.kind == "name" and node.token.text not in self.parameters:
            return self.game.scope.values.get(node.token.text)
        return _literal(node)

    def _worded(self, start: int, end: int) -> str:
        return worded(self.game, self.formula.text[start:end], self.parameters)

    def _span(self, node: Node) -> tuple[int, int]:
        """Where it stands in the formula's text, with the brackets that it needs."""
        text, tokens = self.formula.text, [each.token for each in node.walk()]
        start = min(token.column for token in tokens) - 1
        end = max(token.column + len(token.text) for token in tokens) - 1
        depth = 0
        for letter in text[start:end]:
            depth += (letter == "(") - (letter == ")")
            if depth < 0:
                start, depth = text.rindex("(", 0, start), 0
        for _ in range(depth):
            end = text.index(")", end) + 1
        return start, end


def _outermost(node: Node) -> Iterator[Node]:
    if is_ladder(node):
        yield node
    else:
        for part in node.parts:
            yield from _outermost(part)


def _literal(node: Node) -> int | None:
    if node.kind == "prefix" and node.token.text in "+-" and node.parts[0].kind == "number":
        return int(node.token.text + node.parts[0].token.text)
    return int(node.token.text) if node.kind == "number" else None
