"""The pigeons' content, and their part of the settings file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from playaids.loading.examples import load_examples
from playaids.loading.game import Credit, Game, load_file
from playaids.loading.hints import Players, RangeOf
from playaids.loading.rulebook import Rulebook
from playaids.loading.words import WordList
from playaids.problems import Report
from playaids.rules.pigeons import turn
from playaids.rules.pigeons.book import Letter, Rules
from playaids.rules.pigeons.scenes import SCENES
from playaids.rules.values import Amount, Between, Positive

Stat = Annotated[int, RangeOf("pigeon stat")]
Health = Annotated[int, Between(1, 999)]


@dataclass(frozen=True)
class Character:
    name: str
    grit: Stat
    hustle: Stat
    street_smarts: Stat
    health: Annotated[Health | None, "Left out, the sheet shows our suggestion."] = None
    one_liner: str = ""

    @property
    def pigeon(self) -> turn.Pigeon:
        return turn.Pigeon(self.grit, self.hustle, self.street_smarts)


@dataclass(frozen=True)
class PigeonSettings:
    players: Annotated[Players, "Sets the kit's copies."] = 4
    characters: Annotated[tuple[Character, ...], "Each gets a filled sheet."] = ()
    stunts: Annotated[Mapping[Letter, str], "Your note for a letter, on extra cards."] = field(
        default_factory=dict
    )


@dataclass(frozen=True)
class Monster:
    name: str
    toughness: Health
    tiles: Annotated[int, Between(1, 9)]
    grit: Positive
    move: Amount


@dataclass(frozen=True)
class Suggestions:
    stat_points: Positive
    base_health: Health
    health_per_grit: Amount
    rounds_per_fight: Positive
    pigeons: tuple[Character, ...]
    monsters: tuple[Monster, ...]

    def health(self, grit: int) -> int:
        return self.base_health + self.health_per_grit * grit


@dataclass(frozen=True)
class Pigeons(Game[Rules]):
    words: WordList
    suggestions: Suggestions


def ranges(rules: Rules) -> dict[str, Between]:
    return {"pigeon stat": turn.stat_range(rules)}


def load_pigeons(folder: Path, book: Rulebook[Rules] | None, report: Report) -> Pigeons | None:
    credit = load_file(folder / "game.yaml", Credit, report)
    examples = load_examples(folder / "examples.yaml", SCENES, report)
    suggestions = load_file(folder / "suggestions.yaml", Suggestions, report)
    if not (credit and book and suggestions):
        return None
    return Pigeons(folder, credit, book, examples, WordList(folder / "words", report), suggestions)
