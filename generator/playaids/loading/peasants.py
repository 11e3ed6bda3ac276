"""The peasants' content, and their part of the settings file."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated, Any

from playaids.loading import limits
from playaids.loading.decode import Decoder
from playaids.loading.examples import load_examples
from playaids.loading.game import Credit, Game, load_file
from playaids.loading.hints import Players, RangeOf, Seed, Undecoded
from playaids.loading.rulebook import Rulebook
from playaids.loading.tables import load_table, table_of
from playaids.problems import Place, Report
from playaids.rules.peasants import pregens
from playaids.rules.peasants.book import Difficulty, Rules, WeaponKind
from playaids.rules.peasants.forecast import Assumptions
from playaids.rules.peasants.pregens import Gear, Tables
from playaids.rules.peasants.scenes import SCENES
from playaids.rules.values import Between, Die, Positive

Stat = Annotated[int, RangeOf("peasant stat")]
TextTable = Annotated[Any, table_of(str), "A file or a list replaces our table; add extends it."]


@dataclass(frozen=True)
class CarriedGear:
    name: str
    kind: WeaponKind
    damage: Annotated[int | None, "Ignored: damage is worked out from the kind."] = None


@dataclass(frozen=True)
class Character:
    name: str
    handy: Stat
    tricky: Stat
    lucky: Annotated[int, RangeOf("peasant lucky")]
    look: str = ""
    trait: str = ""
    occupation: str = ""
    gear: CarriedGear | None = None
    card: int | None = None
    seed: Seed | None = None


@dataclass(frozen=True)
class TableSettings:
    names: TextTable = None
    bynames: TextTable = None
    looks: TextTable = None
    traits: TextTable = None
    occupations: TextTable = None
    gear: Annotated[Any, table_of(Gear), "Like the others, with a name and a kind."] = None


@dataclass(frozen=True)
class PeasantSettings:
    players: Annotated[Players, "Sets the mob's size and the kit's copies."] = 4
    difficulty: Annotated[Difficulty, "Sets the mob's size."] = "normal"
    count: Annotated[int, Between(1, limits.PEASANTS), "Peasants in the deck."] = 27
    tables: TableSettings = field(default_factory=TableSettings)
    characters: Annotated[tuple[Character, ...], "Each gets a filled sheet."] = ()
    forecast: Annotated[Any, Undecoded(Assumptions), "Overrides the forecast's assumptions."] = None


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
class Peasants(Game[Rules]):
    tables: Tables
    suggestions: Suggestions
    assumptions: Assumptions
    names_place: Place | None


def ranges(rules: Rules) -> dict[str, Between]:
    return {
        "peasant stat": pregens.stat_range(rules),
        "peasant lucky": pregens.player_lucky_range(rules),
    }


def load_peasants(
    folder: Path, book: Rulebook[Rules] | None, settings: PeasantSettings, report: Report
) -> Peasants | None:
    credit = load_file(folder / "game.yaml", Credit, report)
    examples = load_examples(folder / "examples.yaml", SCENES, report)
    tables = _tables(folder / "tables", settings.tables, report)
    suggestions = load_file(folder / "suggestions.yaml", Suggestions, report)
    assumptions = load_file(folder / "forecast.yaml", Assumptions, report)
    if assumptions and settings.forecast:
        assumptions = Decoder(report).decode(
            settings.forecast, Assumptions, "peasants.forecast", assumptions
        )
    if not (credit and book and tables and suggestions and assumptions):
        return None
    names = settings.tables.names or settings.tables.bynames
    names_place = names.place if names else None
    return Peasants(folder, credit, book, examples, tables, suggestions, assumptions, names_place)


def _tables(folder: Path, settings: TableSettings, report: Report) -> Tables | None:
    loaded: dict[str, Any] = {}
    for name in (each.name for each in fields(Tables)):
        path, setting = folder / f"{name}.yaml", getattr(settings, name)
        problems_before = len(report.problems)
        with report.collecting():
            entries = load_table(path, setting, Gear if name == "gear" else str, report)
            if entries or name == "bynames":
                loaded[name] = entries
            elif len(report.problems) == problems_before or report.ok:
                place = setting.place if setting else Place(path)
                report.error(place, f"the {name} table is empty", "Give it at least one entry.")
    return Tables(**loaded) if len(loaded) == len(fields(Tables)) else None


def warn_if_names_run_out(game: Peasants, last_card: int, report: Report) -> None:
    if (distinct := game.tables.distinct_names) < last_card:
        report.warn(
            game.names_place,
            f"the names table is short: it gives {distinct:,} names for {last_card:,} cards, so "
            'the rest take an ordinal, as in "Wat the Second"',
            "Add names or bynames to avoid that.",
        )
