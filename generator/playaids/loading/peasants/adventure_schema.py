"""The parts of a peasants' adventure, as they are written and once they are checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from playaids.loading.decoding.annotations import NO_PROSE, Prose, Undecoded
from playaids.rules.peasants.book import WeaponKind
from playaids.rules.peasants.night import Encounter
from playaids.rules.values import Between

ArmorKind = Literal["light", "medium", "heavy", "helmet", "shield"]


@dataclass(frozen=True)
class Monster:
    name: str
    toughness: Annotated[str, "The damage that fells it, or unkillable."] = ""
    die: Annotated[str, "What the Elder rolls when it attacks, such as d8."] = ""
    habit: Annotated[str, "For the Elder alone."] = ""
    looks: Annotated[str, "What the players read on its card."] = ""
    picture: str = ""
    effects: Annotated[str, "The name of a table to roll on when it is hit."] = ""


@dataclass(frozen=True)
class Item:
    name: str
    kind: Annotated[WeaponKind | None, "As a weapon."] = None
    armor: ArmorKind | None = None
    text: Annotated[str, "What the players read on its card."] = ""
    picture: str = ""


@dataclass(frozen=True)
class Scene:
    title: str
    text: Prose = NO_PROSE
    picture: str = ""
    foes: Annotated[
        Any,
        Undecoded(Mapping[str, str]),
        'Each with a count: 2, "1 per player", "1 per 2 players".',
    ] = None
    hazards: Annotated[tuple[str, ...], "Dice. Each is rolled against one peasant."] = ()
    rounds: Annotated[int | None, Between(1, 30), "After so many, the fight is over."] = None
    tables: Annotated[tuple[str, ...], "The names of tables to print beside it."] = ()


@dataclass(frozen=True)
class CheckedMonster:
    written: Monster
    toughness: int | None
    """None if it cannot be killed."""
    die: int
    effects: str


@dataclass(frozen=True)
class CheckedScene:
    written: Scene
    monsters: tuple[CheckedMonster, ...]
    """One for each of the encounter's bands."""
    encounter: Encounter
    tables: tuple[str, ...]
