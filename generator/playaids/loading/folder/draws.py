"""Reads a character's fields: how each finds its row, and the blanks that it fills in."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from playaids.loading.folder.formulas import MOVE_UP, Formulas
from playaids.loading.folder.game import Field
from playaids.loading.folder.looks import label_of
from playaids.loading.folder.matching import DASHES, is_any, spans_in, texts_matched
from playaids.loading.folder.questions import ask_about_blanks
from playaids.loading.folder.schema import WrittenField
from playaids.loading.folder.table_rows import table_named
from playaids.loading.formats.nodes import place_of
from playaids.loading.tables import key_of
from playaids.problems import InputError, Problem, derived, did_you_mean, quoted
from playaids.rules.characters import BRACES, Recipe, Wording
from playaids.rules.formulas.rows import fault_in, formulas_under, plain
from playaids.rules.formulas.syntax import Column, Draw, Formula, Match, Row

NO_TABLE = ("", *DASHES)


def read_fields(
    formulas: Formulas,
    rows: Mapping[str, Sequence[Row]],
    read: Mapping[str, Sequence[str]],
    words: Mapping[str, str],
) -> tuple[list[Field], Recipe]:
    """Each field sees only those above it, so none can lead back to itself."""
    draws, fields, texts = Draws(formulas, rows), [], {}
    for name, written in formulas.written.items():
        condition = formulas.checked(formulas.ifs[name]) if formulas.ifs.get(name) else None
        formula = formulas.checked(written.formula) if written.formula else None
        if formula:
            formulas.rolled[name] = formula
        elif written.text:
            texts[name] = draws.wording(written.text)
        else:
            draw = draws.draw(name, written)
            keys = sorted({key for table in draw.tables for key in read[table]})
            draws.read_fills(draw, keys)
            cells = {key: formulas_under(key, draw.rows) for key in keys}
            formulas.draws[name] = replace(draw, formulas=cells)
        formulas.conditions |= {name: condition} if condition else {}
        formulas.above.append(name)
        label = written.label or derived(label_of(name), name)
        table = table_named(written.table, formulas.tables) if written.table else None
        fields.append(Field(name, label, formula, table, is_list=bool(written.count)))
    draws.ask_about_unfilled(texts.values())
    signed = {name for name, look in formulas.looks.items() if look.signed}
    return fields, Recipe(formulas.above, texts, draws.fills, signed, (words["no"], words["yes"]))


class Draws:
    """Reads one field at a time, while `formulas` holds only the fields above it."""

    def __init__(self, formulas: Formulas, rows: Mapping[str, Sequence[Row]]) -> None:
        self.formulas, self.report, self.rows = formulas, formulas.report, rows
        self.fills: dict[tuple[Column, str], Wording] = {}
        self.unfilled: dict[Column, tuple[str, bool]] = {}
        """Where a field has no `fill`, the first text with blanks, and whether it can be filled."""

    def draw(self, name: str, written: WrittenField) -> Draw:
        """A faulty one has no rows, so that the fields which use it say nothing more."""
        with self.report.collecting():
            draw = self._from_tables(name, written)
            if draw.rows:
                where = [self._match(draw, *pair) for pair in (written.where or {}).items()]
                count = self.formulas.checked(written.count) if written.count else None
                return replace(draw, where=where, count=count, fill=bool(written.fill))
        return Draw(name)

    def read_fills(self, draw: Draw, keys: Collection[str]) -> None:
        """Reads the blanks in its entries, and in these columns."""
        fill = self.formulas.written[draw.name].fill
        for key in ["", *keys] if fill is not False else ():
            column = Column(draw.name, key)
            texts = dict.fromkeys(draw.text(row, key) for row in range(len(draw.rows)))
            if fill:
                self.fills |= {(column, x): self.wording(x) for x in texts if {"{", "}"} & {*x}}
            elif text := next(filter(BRACES.search, texts), None):
                self.unfilled[column] = text, self._can_fill(text)

    def ask_about_unfilled(self, texts: Iterable[Wording]) -> None:
        """Asks once about each field whose entry, or a cell that is quoted, would print a blank."""
        blanks = (x for each in (*texts, *self.fills.values()) for x in each.blanks.values())
        quoted_cells, asked = {x for x in blanks if isinstance(x, Column)}, set()
        for column, (text, can_fill) in self.unfilled.items():
            prints = not (column.key or self.formulas.looks[column.field].hidden)
            if (prints or column in quoted_cells) and column.field not in asked:
                asked.add(column.field)
                ask_about_blanks(self.formulas, column.field, text, can_fill=can_fill)

    def _can_fill(self, text: str) -> bool:
        known = len(self.report.problems)
        self.wording(text)
        is_sound = len(self.report.problems) == known
        del self.report.problems[known:]
        return is_sound

    def wording(self, text: str) -> Wording:
        blanks: dict[str, Formula | Column | str] = {}
        if {"{", "}"} & {*BRACES.sub("", text)}:
            message = f"a curly bracket in {quoted(text)} has no partner"
            self.report.error(place_of(text), message, "Write each blank as {might} or {2d6}.")
        for inside in BRACES.findall(text):
            typed = derived(inside.strip(), text)
            with self.report.collecting():
                is_named = typed in self.formulas.above or typed in self.formulas.rules
                blanks[inside] = self._column(typed) or (
                    typed if is_named else self.formulas.checked(typed)
                )
        return Wording(text, blanks)

    def _from_tables(self, name: str, written: WrittenField) -> Draw:
        source, names = None, [written.table]
        if written.table_from:
            if (source := self._column(written.table_from)) is None:
                fix = "Name a field above it that has a table, and a column, as in class.spells."
                raise _refusal(written.table_from, "is not a cell that can name a table", fix)
            earlier = self.formulas.draws[source.field]
            cells = (earlier.text(row, source.key) for row in range(len(earlier.rows)))
            names = [cell for cell in dict.fromkeys(cells) if cell not in NO_TABLE]
            if earlier.rows and not names:
                raise _refusal(written.table_from, "is blank in every row", "Name a table there.")
        by_cell = {typed: table for typed in names if (table := self._table(typed))}
        if len(by_cell) < len(names) or not all(map(self.rows.get, by_cell.values())):
            return Draw(name)
        rows, tables = list[Row](), {}
        for table in dict.fromkeys(by_cell.values()):
            tables[table] = range(len(rows), len(rows) + len(self.rows[table]))
            rows += self.rows[table]
        return Draw(name, rows, tables, source, by_cell)

    def _table(self, typed: str) -> str | None:
        if (table := table_named(typed, self.formulas.tables)) is None:
            fix = f"{did_you_mean(typed, self.formulas.tables)}List it under tables."
            self.report.error(place_of(typed), f"there is no table {quoted(typed)}", fix)
        return table

    def _column(self, typed: str) -> Column | None:
        """The cell or entry that this names, if it names one."""
        name, _, key = typed.partition(".")
        draw = self.formulas.draws.get(name)
        if typed in self.formulas.rules or not (key.replace("_", "").isalnum() or typed == name):
            return None
        if name in self.formulas.later:
            raise _refusal(derived(name, typed), "is not rolled yet", MOVE_UP)
        if draw is None or (draw.count and not key):
            return None
        if key and (fault := fault_in(draw, key.lower())):
            raise InputError(Problem(place_of(typed), *fault))
        return Column(name, key.lower())

    def _match(self, draw: Draw, heading: str, typed: str) -> Match:
        """A column of numbers is matched by a formula, and any other by a text."""
        key = key_of(heading)
        if fault := fault_in(draw, key):
            raise InputError(Problem(place_of(typed), *fault))
        cells = [draw.text(row, key) for row in range(len(draw.rows))]
        if blank := next((x for x, cell in zip(draw.rows, cells, strict=True) if not cell), None):
            message = f"{draw.name} looks under {key}, which is blank for {quoted(blank.entry)}"
            fix = f"Write any there if it goes with every {key}, or - if it goes with none."
            raise InputError(Problem(place_of(blank.entry) or place_of(typed), message, fix))
        spans = list(map(spans_in, cells))
        has_numbers = any(x and not is_any(cell) for x, cell in zip(spans, cells, strict=True))
        is_name = typed in self.formulas.above or typed in self.formulas.values
        if not is_name and not typed.lstrip("+-").isdecimal():
            matched = texts_matched(cells, [typed])
            pairs = zip(cells, matched, strict=True)
            if any(plain(typed) in x and (is_any(typed) or not is_any(cell)) for cell, x in pairs):
                return Match(key, typed, matched)
        if (column := self._column(typed)) and not (
            column.key and has_numbers and None not in spans
        ):
            earlier = self.formulas.draws[column.field]
            sought = {earlier.text(row, column.key) for row in range(len(earlier.rows))}
            return Match(key, column, texts_matched(cells, sought, are_cells=bool(column.key)))
        if not has_numbers and None in spans:
            fix = did_you_mean(typed, [*self.formulas.draws, *cells])
            fix += "Name a field that has a table, one of its cells, or a text in the column."
            raise _refusal(typed, f"cannot match the texts under {key}", fix)
        if None in spans:
            cell = cells[spans.index(None)]
            message = f"{draw.name} looks up a number under {key}, and finds {quoted(cell)}"
            fix = "Write a number or a range, such as 3, 4-6, 16+ or 2 or less, or any."
            raise InputError(Problem(place_of(cell) or place_of(typed), message, fix))
        return Match(key, self.formulas.checked(typed), [each or () for each in spans])


def _refusal(typed: str, fault: str, fix: str) -> InputError:
    return InputError(Problem(place_of(typed), f"{quoted(typed)} {fault}", fix))
