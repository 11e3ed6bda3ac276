"""Pigeons of New York, loaded."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from playaids.loading import bundled
from playaids.loading.characters import load_settings
from playaids.loading.game import Game, GameKind, Request, load_file
from playaids.loading.pigeons import adventure
from playaids.loading.pigeons.settings import Character, Health, PigeonSettings
from playaids.loading.pigeons.words import WordList
from playaids.problems import Report
from playaids.rules.pigeons import turn
from playaids.rules.pigeons.book import Rules
from playaids.rules.pigeons.scenes import ON_QUICKSTART, SCENES
from playaids.rules.values import Amount, Between, Positive, Steps

SUGGESTIONS = "suggestions.yaml"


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
class Pigeons(Game[Rules, PigeonSettings]):
    words: WordList
    suggestions: Suggestions

    kind = "pigeons"
    on_quickstart = ON_QUICKSTART

    def load_adventure(self, folder: Path, report: Report) -> adventure.Loaded | None:
        monsters, ours = self.suggestions.monsters, bundled.CONTENT / self.kind
        # A GM's own content may have dropped a monster that an adventure counts on.
        if self.folder != ours and (usual := load_file(ours / SUGGESTIONS, Suggestions, report)):
            monsters = usual.monsters + monsters
        return adventure.load(folder, self.rules, monsters, report)

    def work(self, scene: Any, rules: Rules) -> Steps:
        steps: Steps = scene.work(rules, self.words)
        return steps


def _load(request: Request) -> Pigeons | None:
    folder, report = request.folder, request.report
    book = request.rulebook(Rules)
    ranges = {"pigeon stat": turn.stat_range(book.rules)} if book else {}
    suggestions = load_file(folder / SUGGESTIONS, Suggestions, report)
    settings = load_settings(request, PigeonSettings, Character, ranges)
    common = request.common(SCENES)
    if not (common and book and suggestions):
        return None
    words = WordList(folder / "words", report)
    return Pigeons(**common, book=book, settings=settings, words=words, suggestions=suggestions)


KIND = GameKind(Pigeons.kind, PigeonSettings, Rules, _load, adventure.SHAPES)
