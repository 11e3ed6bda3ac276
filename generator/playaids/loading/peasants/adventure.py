"""An adventure for the peasants: its parts as written, and checked against the rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from playaids.loading.adventure import Adventure, AdventureShapes, read_adventure, read_scaled
from playaids.loading.decoding.annotations import NO_PROSE, Prose, Undecoded
from playaids.loading.formats.nodes import Node, Pairs, Scalar, bare, folded, items_of, place_of
from playaids.problems import Located, Report, did_you_mean, one_of, quoted
from playaids.rules.peasants.book import Rules, WeaponKind
from playaids.rules.peasants.night import Band, Dice, Encounter
from playaids.rules.peasants.rolls import nearest_elder_die
from playaids.rules.scaling import Scaled
from playaids.rules.values import Between, Misread

ArmorKind = Literal["light", "medium", "heavy", "helmet", "shield"]
T = TypeVar("T")

UNKILLABLE = "unkillable"
TOUGHNESS = Between(1, 99)
MOST_FOES, MOST_FOES_PER_PLAYER, MOST_KINDS, MOST_HAZARDS = 100, 10, 20, 30
DICE = re.compile(r"([1-9]\d?)?\s*d([1-9]\d{0,2})\s*(?:([+-])\s*(\d{1,3}))?", re.I | re.A)
ONE = Scaled(Fraction(1))


@dataclass(frozen=True)
class Monster:
    name: str
    toughness: Annotated[str, 'The damage that fells it: 3, "4 per player" or unkillable.'] = ""
    die: Annotated[str, "What the Elder rolls when it attacks, such as d8."] = ""
    habit: Annotated[Prose, "For the Elder alone."] = NO_PROSE
    looks: Annotated[Prose, "What the players read on its card."] = NO_PROSE
    picture: str = ""
    effects: Annotated[str, "The name of a table to roll on when it is hit."] = ""


@dataclass(frozen=True)
class Item:
    name: str
    kind: Annotated[WeaponKind | None, "As a weapon."] = None
    armor: ArmorKind | None = None
    text: Annotated[Prose, "What the players read on its card."] = NO_PROSE
    picture: str = ""


@dataclass(frozen=True)
class Scene:
    title: str
    text: Prose = NO_PROSE
    picture: str = ""
    foes: Annotated[
        Any,
        Undecoded(Mapping[str, str]),
        'Each with a count: 2, 1d4, "1 per player", "1 per 2 players".',
    ] = None
    hazards: Annotated[tuple[str, ...], "Dice. Each is rolled against one peasant."] = ()
    rounds: Annotated[int | None, Between(1, 30), "After so many, the fight is over."] = None
    tables: Annotated[tuple[str, ...], "The names of tables to print beside it."] = ()
    at: Annotated[
        tuple[Annotated[int, Between(0, 100)], ...], "Its place on the map: percent across, down."
    ] = ()


@dataclass(frozen=True)
class Extras:
    map: Annotated[str, "A picture for the Elder, with each scene's number at its place."] = ""
    clock: Annotated[tuple[Prose, ...], "What happens as time passes. Each gets a tick box."] = ()


@dataclass(frozen=True)
class CheckedMonster:
    written: Monster
    toughness: Scaled | None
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


SHAPES = AdventureShapes(Monster, Item, Scene, Extras)
Loaded = Adventure[CheckedMonster, Item, CheckedScene]


def load(path: Path, rules: Rules, our_monsters: Sequence[Any], report: Report) -> Loaded | None:
    adventure = read_adventure(path, SHAPES, report, [each.name for each in our_monsters])
    if adventure is None:
        return None
    checker = _Checker(rules, adventure, report)
    monsters = tuple(checker.monster(each) for each in adventure.monsters)
    ours = [_our_monster(each, rules) for each in our_monsters]
    known = {folded(each.written.name): (each.written.name, each) for each in (*ours, *monsters)}
    scenes = tuple(checker.scene(each, known) for each in adventure.scenes)
    return replace(adventure, monsters=monsters, scenes=scenes)


def _our_monster(monster: Any, rules: Rules) -> CheckedMonster:
    written = Monster(monster.name, habit=monster.habit)
    return CheckedMonster(
        written, Scaled(Fraction(monster.toughness)), nearest_elder_die(rules, monster.die), ""
    )


class _Checker:
    """Checks monsters and scenes. A mistake gets a stand-in, so the rest is still checked."""

    def __init__(self, rules: Rules, adventure: Adventure[Any, Any, Any], report: Report) -> None:
        self.rules, self.is_ours, self.report = rules, adventure.is_ours, report
        self.tables = {folded(name): (name, name) for name in adventure.tables}
        self.declared, self.map = adventure.declared, adventure.extras.map
        self.how_to_add = adventure.how_to_add

    def error(self, text: str, message: str, fix: str) -> None:
        self.report.error(place_of(text), message, fix)

    def monster(self, monster: Monster) -> CheckedMonster:
        toughness, name = self.toughness(monster), quoted(monster.name)
        die = self.die(monster.die or None, monster.name, f"the monster {name} has no die")
        effects = self.find(monster.effects, "table", self.tables) if monster.effects else None
        return CheckedMonster(monster, toughness, die, effects or "")

    def toughness(self, monster: Monster) -> Scaled | None:
        typed = monster.toughness
        if folded(typed) == UNKILLABLE:
            return None
        try:
            return read_scaled(typed, TOUGHNESS)
        except Misread as misread:
            lacking = f"the monster {quoted(monster.name)} has no toughness"
            message = f"toughness {misread.message}" if typed else lacking
            fix = f"{did_you_mean(typed, [UNKILLABLE])}{misread.fix[:-1]}, or {UNKILLABLE}."
            self.error(typed or monster.name, message, fix)
            return ONE

    def die(self, typed: str | None, owner: str = "", if_lacking: str = "") -> int:
        dice = self.rules.rolls.elder_dice
        found = re.fullmatch(r"(?:1?[dD])?(\d{1,9})", bare(typed or ""), re.ASCII)
        # A house rule must not break a plain build, which prints our adventure.
        if found and (self.is_ours or int(found[1]) in dice):
            return nearest_elder_die(self.rules, int(found[1]))
        message = f"the Elder has no die {quoted(typed)}" if typed else if_lacking
        self.error(typed or owner, message, f"Use {one_of(f'd{size}' for size in dice)}.")
        return dice[0]

    def find(self, typed: str, kind: str, known: Mapping[str, tuple[str, T]]) -> T | None:
        if folded(typed) in known:
            return known[folded(typed)][1]
        if (kind, folded(typed)) in self.declared:
            return None
        suggestion = did_you_mean(typed, [name for name, _ in known.values()])
        fix = f"{suggestion}Check its spelling, or {self.how_to_add(kind, typed)}."
        self.error(typed, f"there is no {kind} {quoted(typed)}", fix)
        return None

    def scene(self, scene: Scene, known: Mapping[str, tuple[str, CheckedMonster]]) -> CheckedScene:
        foes: dict[str, tuple[CheckedMonster, Band]] = {}
        for name, typed in self.foes(scene.foes):
            monster, count = self.find(name, "monster", known), self.count(name, typed)
            if monster is None:
                continue
            if folded(name) in foes:
                self.error(name, f"{quoted(name)} is in this scene twice", "Give it one count.")
            if monster.toughness is None and scene.rounds is None:
                message = f"{quoted(name)} cannot be killed, so this scene would never end"
                self.error(name, message, 'Say how long they must last, as in "rounds: 3".')
            foes[folded(name)] = monster, Band(count, monster.toughness, monster.die)
        hazards = [
            self.die(Located.at(each.place, part.strip()) if isinstance(each, Located) else part)
            for each in scene.hazards
            for part in each.split(",")
            if part.strip()
        ]
        for key, size, most in (
            ("hazards", len(hazards), MOST_HAZARDS),
            ("kinds of foe", len(foes), MOST_KINDS),
        ):
            if size > most:
                message = f"this scene is over the limit of {most} {key}"
                self.error(scene.title, message, "Split it in two.")
        self.check_place(scene)
        tables = [self.find(name, "table", self.tables) for name in scene.tables]
        monsters = tuple(monster for monster, _ in foes.values())
        fight = Encounter(tuple(band for _, band in foes.values()), tuple(hazards), scene.rounds)
        return CheckedScene(scene, monsters, fight, tuple(dict.fromkeys(filter(None, tables))))

    def check_place(self, scene: Scene) -> None:
        if scene.at and len(scene.at) != 2:
            fix = 'Give the percent across and down, as in "at: [50, 20]".'
            self.error(scene.title, '"at" must be two numbers', fix)
        elif scene.at and not self.map:
            message = 'this scene has a place ("at"), but the adventure has no map'
            self.error(scene.title, message, 'Name a picture, as in "map: village.png".')

    def foes(self, node: Node | None) -> Iterator[tuple[str, str]]:
        """Names and their counts. A name on its own is one foe."""
        for part in items_of(node):
            for name, count in part.pairs if isinstance(part, Pairs) else [(part, None)]:
                if not isinstance(name, Scalar) or not isinstance(count, Scalar | None):
                    fix = 'Write them as in "foes: {Goblin: 2}".'
                    self.report.error(name.place, "each foe must be a name and a count", fix)
                elif name.text.strip():
                    typed = bare(count.text) if count else ""
                    yield Located.at(name.place, bare(name.text)), typed or "1"

    def count(self, name: str, typed: str) -> Scaled | Dice:
        if found := DICE.fullmatch(typed):
            dice = Dice(int(found[1] or 1), int(found[2]), int(f"{found[3] or ''}{found[4] or 0}"))
            if dice.total(lambda _: 1) >= 0 and 0 < dice.total(lambda top: top) <= MOST_FOES:
                return dice
        try:
            return read_scaled(typed, Between(1, MOST_FOES), MOST_FOES_PER_PLAYER)
        except Misread as misread:
            fix = f"{misread.fix} Dice such as 1d4 or 2d6+1 may give from 0 to {MOST_FOES}."
            self.error(name, f"the count of {quoted(name)} {misread.message}", fix)
            return ONE
