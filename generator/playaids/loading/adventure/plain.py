"""An adventure for a game in a folder, or for none. No rules read it, so it prints as typed."""

from dataclasses import dataclass
from pathlib import Path

from playaids.loading.adventure.load import Adventure, read_adventure
from playaids.loading.adventure.shapes import AdventureShapes
from playaids.loading.decoding.annotations import NO_PROSE, Prose
from playaids.loading.formats.nodes import folded, place_of
from playaids.problems import Report, did_you_mean, quoted


@dataclass(frozen=True)
class Stat:
    label: str = ""
    """Blank for a whole row, such as "7 HP, 1 Armor"."""
    value: Prose = NO_PROSE


@dataclass(frozen=True)
class PlainMonster:
    name: str
    stats: tuple[Stat, ...] = ()
    text: Prose = NO_PROSE
    picture: str = ""
    in_scene: bool = False
    """Whether it stands in a scene's text or the introduction, and so needs only a card."""


@dataclass(frozen=True)
class PlainItem:
    name: str
    stats: tuple[Stat, ...] = ()
    text: Prose = NO_PROSE
    picture: str = ""


@dataclass(frozen=True)
class PlainScene:
    title: str
    text: Prose = NO_PROSE
    picture: str = ""
    tables: tuple[str, ...] = ()
    level: int = 2
    """That of its heading: 1 is a chapter."""


SHAPES = AdventureShapes(PlainMonster, PlainItem, PlainScene, is_plain=True)
Plain = Adventure[PlainMonster, PlainItem, PlainScene]


def load_plain(path: Path, report: Report) -> Plain | None:
    if (adventure := read_adventure(path, SHAPES, report)) is None:
        return None
    for name in (name for scene in adventure.scenes for name in scene.tables):
        if ("table", folded(name)) not in adventure.declared:
            add = adventure.how_to_add("table", name)
            fix = f"{did_you_mean(name, adventure.tables)}Correct the name, or {add}."
            report.error(place_of(name), f"there is no table {quoted(name)}", fix)
    return adventure
