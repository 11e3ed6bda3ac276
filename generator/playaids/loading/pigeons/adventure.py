"""An adventure for the pigeons, checked against the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from playaids.loading.adventure import Adventure, AdventureShapes, read_adventure
from playaids.loading.decoding.annotations import NO_PROSE, Lines, Prose
from playaids.loading.formats.nodes import folded, place_of
from playaids.loading.pigeons.maps import read_map
from playaids.loading.pigeons.settings import Health
from playaids.problems import Report, did_you_mean, quoted
from playaids.rules.pigeons.book import Rules
from playaids.rules.pigeons.street import Street
from playaids.rules.values import Amount, Between, Positive

NO_MAP = Lines("")


@dataclass(frozen=True)
class Monster:
    name: str
    toughness: Health
    tiles: Annotated[int, Between(1, 9), "How many it draws to attack."]
    grit: Annotated[Positive, "What their sum is multiplied by."]
    move: Amount
    habit: Annotated[str, "How it fights. Only the GM sees this."] = ""
    picture: str = ""


@dataclass(frozen=True)
class Item:
    name: str
    text: str = ""
    picture: str = ""


@dataclass(frozen=True)
class Scene:
    title: str
    text: Prose = NO_PROSE
    picture: str = ""
    tables: Annotated[tuple[str, ...], "The dice tables to print beside it."] = ()
    key: Annotated[Mapping[str, str], "Each letter's monster."] = field(default_factory=dict)
    map: Annotated[Lines, ". is open, # a wall, T a tool and P where pigeons start."] = NO_MAP


class Staged(NamedTuple):
    """A scene with its names looked up and its map read."""

    title: str
    text: str
    picture: str
    tables: tuple[str, ...]
    key: Mapping[str, Monster]
    street: Street | None

    @property
    def foes(self) -> list[Monster]:
        return [self.key[letter] for letter in self.street.foes.values()] if self.street else []


SHAPES = AdventureShapes(Monster, Item, Scene)
Loaded = Adventure[Monster, Item, Staged]


def load(folder: Path, rules: Rules, our_monsters: Sequence[Any], report: Report) -> Loaded | None:
    written = read_adventure(folder, SHAPES, report)
    if written is None:
        return None
    known = [*(Monster(**asdict(each)) for each in our_monsters), *written.monsters]
    monsters = {folded(each.name): each for each in known}
    tables = {folded(name): name for name in written.tables}
    # Ours brings its own maps, so a house rule for a smaller board must not refuse it.
    largest = None if written.is_ours else rules.board.size

    def staged(scene: Scene) -> Staged:
        for name in scene.key.values():
            if folded(name) not in monsters and ("monster", folded(name)) not in written.declared:
                close = did_you_mean(name, (each.name for each in known))
                message = f"there is no monster {quoted(name)}"
                report.error(place_of(name), message, f'{close}Add yours under "monsters:".')
        for name in scene.tables:
            if ("table", folded(name)) not in written.declared:
                fix = f'{did_you_mean(name, tables.values())}Add yours under the top "tables:".'
                report.error(place_of(name), f"there is no table {quoted(name)}", fix)
        shown = tuple(tables[name] for name in map(folded, scene.tables) if name in tables)
        key = {at: monsters[folded(n)] for at, n in scene.key.items() if folded(n) in monsters}
        street = read_map(scene.map, list(scene.key), largest, report)
        return Staged(scene.title, scene.text, scene.picture, shown, key, street)

    return replace(written, scenes=tuple(map(staged, written.scenes)))
