"""Says how each field of a character is rolled, for a player with a blank sheet."""

import re
from itertools import chain, count
from string import ascii_uppercase

from playaids.aids.catalog import Context
from playaids.aids.folder.common import dice_table
from playaids.aids.folder.ladders import Ladders, is_ladder
from playaids.aids.folder.wording import worded
from playaids.loading.folder.game import Field, FolderGame
from playaids.rules.characters import BRACES, Wording
from playaids.rules.formulas.expanding import is_chance
from playaids.rules.formulas.syntax import Column, Definition, Draw, Formula

MOST_TABLES_NAMED = 4


class Guide:
    """It gathers the `tables` of ladders that its hints refer to."""

    def __init__(self, game: FolderGame) -> None:
        self.game = game
        self.labels = {field.name: field.label for field in game.fields}
        self.letters = chain(ascii_uppercase, map(str, count(1)))
        self.tables: list[Context] = []
        self.options: dict[str, Context] = {}
        """By field, all that it may be: a `lead`, `rows` of `roll` and `text`, and `roll_again`."""

    def hint(self, field: Field, formula: Formula | None) -> str:
        scope, words, draw = self.game.scope, self.game.words, self.game.scope.draws.get(field.name)
        start = ""
        if condition := scope.conditions.get(field.name):
            start += words("only_if", condition=self._words(condition)) + ". "
        if draw and draw.count:
            start += words("different", count=self._words(draw.count)) + ". "
        if formula:
            return start + self._rolled(field, formula)
        if draw:
            return start + self._drawn(draw, start)
        return start + self._written(field, self.game.recipe.texts[field.name], start)

    def meaning(self, name: str, definition: Definition) -> tuple[str, str] | None:
        """Its heading and its words, or none if it is a table."""
        parameters, body = definition
        if not is_ladder(body.root):
            return heading(name, parameters), self._ladders(body, parameters).words(body.root)
        table = self._ladders(body, parameters).add(body.root, heading(name, parameters))
        if table["subject"] and len(parameters) == 1:
            table["title"] = heading(name, ())
        return None

    def _rolled(self, field: Field, formula: Formula) -> str:
        game, root, look = self.game, formula.root, self.game.looks[field.name]
        called = game.scope.formulas.get(root.token.text) if root.kind == "call" else None
        if called and is_ladder(called.body.root) and len(root.parts) == 1:
            (argument,) = root.parts
            by = (
                []
                if argument.token.text == look.beside
                else [self._ladders(formula).words(argument)]
            )
            return self._from_table(root.token.text, by)
        if is_ladder(root):
            self._ladders(formula).add(root, field.label, look.signed)
            return self._from_table(field.label, [])
        words = self._words(formula)
        return game.words("yes_if", condition=words) if is_chance(formula, game.scope) else words

    def _drawn(self, draw: Draw, start: str) -> str:
        by = [self._key(match.wanted) for match in draw.where]
        if draw.source and len(draw.tables) > MOST_TABLES_NAMED:
            return self._from_table(f"[{self._key(draw.source)}]", by)
        if draw.source:
            return self._from_table(" / ".join(draw.tables), [self.labels[draw.source.field], *by])
        (name,) = draw.tables
        words, hint = self.game.words, self._from_table(name, by)
        if by:
            rolls = ([draw.text(row, x.key) for x in draw.where] for row in range(len(draw.rows)))
            rows = [{"roll": " / ".join(x), "text": draw.text(row)} for row, x in enumerate(rolls)]
            table: Context = {"lead": start + hint, "rows": rows, "roll_again": False}
        else:
            table = dice_table(self.game.tables[name], words["d"])
            table["lead"] = start + words("roll", dice=table["die"])
        for each in table["rows"] if draw.fill else ():
            each["text"] = self._bracketed(each["text"])
        self.options[draw.name] = table
        return hint

    def _written(self, field: Field, wording: Wording, start: str) -> str:
        """A text that only quotes one row goes with that row. Any other shows its blanks."""
        cells = {key: x for key, x in wording.blanks.items() if isinstance(x, Column)}
        sources = {cell.field for cell in cells.values()}
        if len(sources) != 1 or len(cells) < len(wording.blanks):
            return self._bracketed(wording.text)
        draw = self.game.scope.draws[sources.pop()]

        def option(row: int) -> Context:
            text = BRACES.sub(lambda found: draw.text(row, cells[found[1]].key), wording.text)
            both = {"roll": draw.text(row), "text": text}
            return {key: self._bracketed(x) if draw.fill else x for key, x in both.items()}

        hint = self.game.words("goes_with", fields=self.labels[draw.name])
        rows = list(map(option, range(len(draw.rows))))
        self.options[field.name] = {"lead": start + hint, "rows": rows, "roll_again": False}
        return hint

    def _bracketed(self, text: str) -> str:
        def blank(found: re.Match[str]) -> str:
            return f"[{worded(self.game, found[1].strip())}]"

        return BRACES.sub(blank, text)

    def _key(self, key: Formula | Column | str) -> str:
        if isinstance(key, Column):
            return worded(self.game, ".".join(filter(None, key)))
        return key if isinstance(key, str) else self._words(key)

    def _words(self, formula: Formula) -> str:
        return self._ladders(formula).words(formula.root)

    def _ladders(self, formula: Formula, parameters: tuple[str, ...] = ()) -> Ladders:
        return Ladders(self.game, formula, parameters, self.letters, self.tables)

    def _from_table(self, name: str, by: list[str]) -> str:
        words = self.game.words
        where = words("from_table", table=name.replace("_", " "))
        keys = f" {words['and']} ".join(by)
        return f"{where}, {words('by', name=keys)}" if by else where


def heading(name: str, parameters: tuple[str, ...]) -> str:
    return (f"{name}({', '.join(parameters)})" if parameters else name).replace("_", " ")
