"""An adventure for the pigeons."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playaids.loading.adventure import Adventure, AdventureShapes, read_adventure
from playaids.loading.hints import NO_PROSE, Prose
from playaids.problems import Report
from playaids.rules.pigeons.book import Rules


@dataclass(frozen=True)
class Monster:
    name: str


@dataclass(frozen=True)
class Item:
    name: str


@dataclass(frozen=True)
class Scene:
    title: str
    text: Prose = NO_PROSE


SHAPES = AdventureShapes(Monster, Item, Scene)
Loaded = Adventure[Monster, Item, Scene]


def load(folder: Path, rules: Rules, our_monsters: Sequence[Any], report: Report) -> Loaded | None:
    return read_adventure(folder, SHAPES, report)
