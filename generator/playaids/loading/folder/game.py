"""A folder's game, loaded."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from playaids.loading import languages
from playaids.loading.adventure import Adventure
from playaids.loading.folder.formula_errors import as_problems
from playaids.loading.folder.rulebook import Rules
from playaids.loading.folder.schema import FolderSettings, SheetLayout
from playaids.loading.game import DealingGame
from playaids.loading.tables import Table
from playaids.problems import Place, Problem, Report, derived
from playaids.rules.chance import scripted
from playaids.rules.characters import Dealer, Recipe
from playaids.rules.formulas.rolling import roll
from playaids.rules.formulas.syntax import Formula, FormulaError, Scope
from playaids.rules.values import RuleError, Steps, show
from playaids.text.fixed_words import FixedWords

NAME_FIELD = "name"
RESULT = "result"


class Look(NamedTuple):
    """How a field is printed."""

    signed: bool = False
    beside: str = ""
    track: bool = False
    hidden: bool = False


class Field(NamedTuple):
    """A number or switch has a formula. Any other is a text, or a list of texts."""

    name: str
    label: str
    formula: Formula | None
    table: str | None
    """None too where a cell names it. `Scope.draws` says how the row is found."""
    is_list: bool = False


class Outcome(NamedTuple):
    """A name for some results of a reference entry's odds."""

    name: str
    results: range
    place: Place
    """Where the entry's outcomes start."""


class Entry(NamedTuple):
    """One block of the reference cards."""

    title: str
    text: str
    odds: Formula | None
    variables: Mapping[str, Sequence[int]]
    outcomes: Sequence[Outcome] = ()

    def outcome_of(self, result: int) -> str | None:
        return next((each.name for each in self.outcomes if int(result) in each.results), None)

    def cases(self) -> Iterator[dict[str, int]]:
        for values in product(*self.variables.values()):
            yield dict(zip(self.variables, values, strict=True))


class Scene(NamedTuple):
    formula: Formula
    dice: Sequence[int]
    given: Mapping[str, int | bool]


@dataclass(frozen=True)
class FolderGame(DealingGame[Rules, FolderSettings]):
    scope: Scope
    """With the house rules."""
    fields: Sequence[Field]
    recipe: Recipe
    reference: Sequence[Entry]
    tables: Mapping[str, Table]
    formula_places: Mapping[str, Place]
    looks: Mapping[str, Look]
    """By the field's name."""
    sheet: SheetLayout
    words: FixedWords
    quickstart: str
    """Markdown, in which {key} quotes a rules value."""
    picture: str
    portraits: bool
    bring: Sequence[str]

    kind = "folder"
    is_annotated = False

    def scope_under(self, values: Mapping[str, int | bool]) -> Scope:
        return replace(self.scope, values=values)

    def play(self, scene: Scene, used: set[str]) -> int | bool:
        """With the published values. `used` collects the formulas and values that it needs."""
        return _played(scene, self.scope_under(self.book.published.numbers), used)

    def work(self, scene: Scene, rules: Rules) -> Steps:
        return {RESULT: str(_played(scene, self.scope_under(rules), set())).lower()}

    @property
    def has_characters(self) -> bool:
        return bool(self.fields)

    @property
    def repeats_names(self) -> bool:
        return any(field.name == NAME_FIELD for field in self.fields)

    def load_adventure(self, folder: Path, report: Report) -> Adventure[Any, Any, Any] | None:
        from playaids.loading.adventure.plain import load_plain

        with languages.reading_in(self.session.language):
            return load_plain(folder, report)

    def understood(self) -> dict[str, Any]:
        own = [name for name in self.tables if name in self.settings.tables]
        return {"tables": {name: self.tables[name].entries for name in own}}

    def readings(self) -> Mapping[str, Table]:
        return self.tables

    def records(self, count: int) -> list[dict[str, Any]]:
        dealer, records = self._dealer(), []
        for card in self.session.card_numbers(count):
            with as_problems(when=f"on card {card}, "):
                records.append({"card": card, "seed": self.session.seed} | dealer.card(card).values)
        return records

    def specimens(self) -> dict[str, list[str]]:
        """For each field that is no number or switch, the texts that may stand in it."""
        dealer = self._dealer()
        with as_problems():
            return {x.name: dealer.specimens(x.name) for x in self.fields if x.formula is None}

    def _dealer(self) -> Dealer:
        return Dealer(self.recipe, self.scope, self.book.rules, self.session.seed, derived)

    def describe(self, record: Mapping[str, Any]) -> str:
        others = [
            x for x in self.fields if x.name != NAME_FIELD and record[x.name] not in (None, [])
        ]
        lines = ["  ".join(f"{x.label} {show(record[x.name])}" for x in others if x.formula)]
        for field in (each for each in others if not each.formula):
            value = record[field.name]
            lines.append(f"{field.label}: {'; '.join(value) if field.is_list else value}")
        name = record.get(NAME_FIELD)
        heading = f"{self.title if name is None else name}  (card {record['card']}, seed "
        return f"{heading}{record['seed']})\n" + "".join(f"  {line}\n" for line in lines if line)

    def names_ending_before(self, last_card: int) -> list[Problem]:
        name = next((field.table for field in self.fields if field.name == NAME_FIELD), None)
        if not name or (size := len(self.tables[name].entries)) >= last_card:
            return []
        message = f"the {name} table is short: it gives {size:,} names, so later cards repeat them"
        place = self.tables[name].readings[-1].place
        return [Problem(place, message, "Add names to avoid that.", "warning")]


def _played(scene: Scene, scope: Scope, used: set[str]) -> int | bool:
    faces = iter(scene.dice)
    try:
        result = roll(scene.formula, scope, scripted(faces), scene.given, used)
    except FormulaError as error:
        raise RuleError(error.message) from error
    if left := tuple(faces):
        raise RuleError(f"the formula does not roll all of the dice, and leaves {show(left)}")
    return result
