"""Peasants & Pitchforks, loaded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playaids.loading.adventure.samples import Samples
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.game import DealingGame, GameKind, Request, load_file
from playaids.loading.peasants import adventure
from playaids.loading.peasants.settings import Character, PeasantSettings, check_party
from playaids.loading.peasants.tables import load_tables
from playaids.loading.tables import Table
from playaids.problems import Problem, Report
from playaids.rules.peasants import combat, pregens
from playaids.rules.peasants.book import Rules
from playaids.rules.peasants.examples import ON_QUICKSTART, SCENES
from playaids.rules.peasants.forecast import Assumptions
from playaids.rules.peasants.pregens import Tables
from playaids.rules.peasants.rolls import nearest_elder_die
from playaids.rules.values import Between, Die, Positive, Steps

DESCRIPTION = """{name}  (card {card}, seed {seed})
  {occupation}; {look}; {trait}
  Handy {handy}  Tricky {tricky}  Lucky {lucky}
  {gear[name]} ({gear[kind]}, {gear[damage]} damage)
"""


@dataclass(frozen=True)
class Monster:
    name: str
    toughness: Positive
    die: Die
    habit: str


@dataclass(frozen=True)
class Suggestions:
    monsters: tuple[Monster, ...]


@dataclass(frozen=True)
class Peasants(DealingGame[Rules, PeasantSettings]):
    tables: Tables
    as_read: Mapping[str, Table]
    suggestions: Suggestions
    assumptions: Assumptions

    kind = "peasants"
    on_quickstart = ON_QUICKSTART

    def load_adventure(self, folder: Path, report: Report) -> adventure.Loaded | None:
        return adventure.load(folder, self.rules, self.suggestions.monsters, report)

    def adventure_samples(self) -> Samples:
        monsters, monster = self.suggestions.monsters, {}
        for each in monsters[:1]:
            die = nearest_elder_die(self.rules, each.die)
            monster = {"Toughness": each.toughness, "Die": f"d{die}"}
        return Samples(monster, {"Kind": "small"}, [each.name for each in monsters])

    def work(self, scene: Any, rules: Rules) -> Steps:
        steps: Steps = scene.work(rules)
        return steps

    def understood(self) -> dict[str, Any]:
        own = [name for name, setting in vars(self.settings.tables).items() if setting is not None]
        return {"forecast": self.assumptions, "tables": {n: getattr(self.tables, n) for n in own}}

    def readings(self) -> Mapping[str, Table]:
        return {name: table for name, table in self.as_read.items() if table.readings}

    def deal(self, count: int) -> list[pregens.Peasant]:
        return self.cards(self.session.card_numbers(count))

    def cards(self, numbers: Sequence[int]) -> list[pregens.Peasant]:
        if not numbers:
            return []
        first, wanted = min(numbers), set(numbers)
        run = pregens.deal(
            self.rules, self.tables, self.session.seed, first, max(numbers) - first + 1
        )
        by_card = {peasant.card: peasant for peasant in run if peasant.card in wanted}
        return [by_card[number] for number in numbers]

    def records(self, count: int) -> list[dict[str, Any]]:
        return [
            {
                "card": peasant.card,
                "seed": self.session.seed,
                **peasant._asdict(),
                "gear": {
                    **vars(peasant.gear),
                    "damage": combat.damage(self.rules, peasant.gear.kind),
                },
            }
            for peasant in self.deal(count)
        ]

    def describe(self, record: Mapping[str, Any]) -> str:
        return DESCRIPTION.format_map(record)

    def names_ending_before(self, last_card: int) -> list[Problem]:
        if (distinct := self.tables.distinct_names) >= last_card:
            return []
        names = self.settings.tables.names or self.settings.tables.bynames
        message = (
            f"the names table is short: it gives {distinct:,} names, so later cards take an "
            'ordinal, as in "Wat the Second"'
        )
        fix = "Add names or bynames to avoid that."
        return [Problem(names.place if names else None, message, fix, "warning")]


def _ranges(rules: Rules) -> dict[str, Between]:
    return {
        "peasant stat": pregens.stat_range(rules),
        "peasant lucky": Between(rules.luck.floor, rules.luck.cap),
    }


def _load(request: Request) -> Peasants | None:
    folder, report = request.folder, request.report
    # House rules come first, as they decide which stats a character may have.
    book = request.rulebook(Rules)
    ranges = _ranges(book.rules) if book else {}
    settings = request.settings(PeasantSettings, ranges, Character)
    if book:
        check_party(book.rules, settings.characters, report)
    common = request.common(SCENES)
    tables = load_tables(folder / "tables", settings.tables, report)
    suggestions = load_file(folder / "suggestions.yaml", Suggestions, report)
    assumptions = load_file(folder / "forecast.yaml", Assumptions, report)
    if assumptions and settings.forecast:
        assumptions = Decoder(report).decode(
            settings.forecast, Assumptions, "peasants.forecast", assumptions
        )
    if not (common and book and tables and suggestions and assumptions):
        return None
    return Peasants(
        **common,
        book=book,
        settings=settings,
        tables=Tables(**{name: table.entries for name, table in tables.items()}),
        as_read=tables,
        suggestions=suggestions,
        assumptions=assumptions,
    )


KIND = GameKind(Peasants.kind, PeasantSettings, Rules, _load, adventure.SHAPES)
