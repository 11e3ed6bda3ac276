"""Reads the formulas of a game.yaml: the named ones, and the character's fields."""

import re
from collections.abc import Collection, Mapping

from playaids.loading.decoding.decoder import Decoder
from playaids.loading.folder.formula_errors import as_problems, problem_of
from playaids.loading.folder.game import NAME_FIELD, Look
from playaids.loading.folder.looks import look_of
from playaids.loading.folder.rulebook import A_WORD, WORD, Rules
from playaids.loading.folder.schema import FieldKeys, WrittenField
from playaids.loading.formats.nodes import Node, Pairs
from playaids.problems import Place, quoted
from playaids.rules.formulas.expanding import check
from playaids.rules.formulas.parsing import parse, parse_heading
from playaids.rules.formulas.rows import typed_formula
from playaids.rules.formulas.syntax import Definition, Draw, Formula, FormulaError, Scope, uses

OF_EVERY_CARD = ("card", "seed")
KINDS = ("formula", "table", "text", "table_from")
MOVE_UP = "A field can use only the fields above it, and never itself. Move it up."
MOST_FIELDS = 100
MOST_FORMULAS = 500
MOST_FAULTY = 5


class Formulas:
    """Gathers a scope. What cannot be parsed stands as 0, so that its users are still checked."""

    def __init__(self, rules: Rules, decoder: Decoder) -> None:
        self.decoder, self.report = decoder, decoder.report
        self.values = rules.numbers
        self.texts = {key for key in rules if key not in self.values}
        self.definitions: dict[str, Definition] = {}
        self.rolled: dict[str, Formula] = {}
        self.places: dict[str, Place] = {}
        self.looks: dict[str, Look] = {}
        self.tables: Collection[str] = ()
        self.rules = rules
        self.written: dict[str, WrittenField] = {}
        self.ifs: dict[str, str] = {}
        self.draws: dict[str, Draw] = {}
        self.conditions: dict[str, Formula] = {}
        self.above: list[str] = []
        """The fields that have been read."""

    @property
    def scope(self) -> Scope:
        return Scope(
            self.values,
            self.definitions,
            dict(self.rolled),
            dict(self.draws),
            dict(self.conditions),
        )

    @property
    def later(self) -> set[str]:
        return self.written.keys() - self.above

    def decode(
        self, named: Mapping[str, str], character: Mapping[str, Node], tables: Collection[str]
    ) -> None:
        """The first step, which tells how the tables are to be read."""
        self.tables = tables
        if len(named) > MOST_FORMULAS:
            message = f"the game is over the limit of {MOST_FORMULAS} formulas"
            self.report.error(self.decoder.key_places["formulas"], message, "Use fewer.")
        for heading, text in list(named.items())[:MOST_FORMULAS]:
            self._define(heading, text)
        written = {name: self._written(name, node) for name, node in character.items()}
        self._refuse_blank_fields(character)
        kept = [(name, each) for name, each in written.items() if each]
        if len(kept) > MOST_FIELDS:
            message = f"the character is over the limit of {MOST_FIELDS} fields"
            self.report.error(self.decoder.key_places["character"], message, "Use fewer.")
        self.written = dict(kept[:MOST_FIELDS])
        self.looks = {name: look_of(each) for name, each in self.written.items()}
        self.texts |= {name for name, each in self.written.items() if not each.formula}

    def check_definitions(self) -> None:
        faulty: set[str] = set()
        for name, (parameters, body) in self.definitions.items():
            # Each link of a broken chain would say the same again, and slowly.
            is_tainted = len(faulty) >= MOST_FAULTY and uses(body, self.scope) & faulty
            if is_tainted or not self.check(body, parameters):
                faulty.add(name)

    def checked(self, text: str) -> Formula:
        self.check(formula := self.parsed(text))
        return formula

    def parsed(self, text: str) -> Formula:
        with self.report.collecting(), as_problems():
            return typed_formula(text)
        return parse("0")

    def check(self, formula: Formula, names: Collection[str] = ()) -> bool:
        errors = check(formula, self.scope, tuple(names))
        for error in errors:
            problem = problem_of(error)
            word = _word_at(error)
            start = problem.message.removesuffix(error.message)
            if (owner := word.partition(".")[0]) in self.later and word not in self.rules:
                message = f'{start}"{owner}" is not rolled yet'
                problem = problem._replace(message=message, fix=MOVE_UP)
            elif word in self.draws:
                fix = f"A formula can use a number in its row, as in {word}.cost."
                problem = problem._replace(message=f'{start}"{word}" is a text', fix=fix)
            elif word in self.texts:
                fix = "A formula can use whole numbers and switches. Dice belong under formulas."
                problem = problem._replace(message=f'{start}"{word}" is a text', fix=fix)
            elif word in self.tables and word == formula.text:
                fix = f"For a field that is drawn from it, write {{table: {word}}}."
                problem = problem._replace(message=f'{start}"{word}" is a table', fix=fix)
            if problem not in self.report.problems:
                self.report.problems.append(problem)
        return not errors

    def is_usable(self, name: str, place: Place, what: str) -> bool:
        """Whether a field or a variable may have this name. Reports it if not."""
        try:
            is_plain = bool(WORD.fullmatch(name)) and parse_heading(name)[0] == name
            fix = A_WORD
        except FormulaError as error:
            is_plain, fix = False, error.fix
        if not is_plain:
            self.report.error(place, f"{what} cannot be called {quoted(name)}", fix)
        return is_plain

    def _refuse_blank_fields(self, given: Collection[str]) -> None:
        """Reports each field with nothing after it, which the decoder takes as left out."""
        for key, place in self.decoder.key_places.items():
            start, _, name = key.partition(".")
            if start == "character" and name and "." not in name and name not in given:
                fix = "Give it a formula such as 3d6, or {table: NAME}, or remove the line."
                self.report.error(place, f"{quoted(name)} has nothing after it", fix)

    def _define(self, heading: str, text: str) -> None:
        place = self.decoder.key_places[f"formulas.{heading}"]
        with self.report.collecting(), as_problems(place):
            name, parameters = parse_heading(heading)
            if name in self.definitions or name in self.values:
                self.report.error(place, f'the name "{name}" is taken', "Rename one of them.")
            else:
                self.definitions[name] = Definition(parameters, self.parsed(text))
                self.places[name] = place

    def _written(self, name: str, node: Node) -> WrittenField | None:
        place, key = self.decoder.key_places[f"character.{name}"], f"character.{name}"
        if not self.is_usable(name, place, "a field"):
            return None
        bare_formulas = [key for key, each in self.definitions.items() if not each.parameters]
        if name.lower() in OF_EVERY_CARD or name in self.values or name in bare_formulas:
            fix = "A field needs a name that no formula or rules value has, and not card or seed."
            self.report.error(place, f'the name "{name}" is taken', fix)
            return None
        if not isinstance(node, Pairs):
            return WrittenField(self.decoder.decode(node, str, key) or "0")
        if (keys := self.decoder.decode(node, FieldKeys, key)) is None:
            return None
        typed = {each: getattr(keys, each) for each in vars(WrittenField())}
        written, self.ifs[name] = WrittenField(**typed), getattr(keys, "if")
        if sum(bool(typed[each]) for each in KINDS) != 1:
            fix = (
                "Write one of {table: NAME}, {formula: 3d6}, {text: WORDS} and {table_from: CELL}."
            )
            self.report.error(place, f"{name} needs either a formula or a table", fix)
            return WrittenField("0")
        for each in ("where", "count", "fill", "apart") if written.formula or written.text else ():
            if typed[each]:
                self.report.error(
                    place, f"{each} is for a table, and {name} has none", "Remove it."
                )
        if name == NAME_FIELD and (written.count or self.ifs[name]):
            message = "name heads every card, so it takes no count or if"
            self.report.error(place, message, "Remove that, or call the field something else.")
        return written


def _word_at(error: FormulaError) -> str:
    found = re.match(r"[\w.]+", (error.formula or "")[error.column - 1 :]) if error.column else None
    return found[0] if found else ""
