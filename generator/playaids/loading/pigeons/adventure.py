"""An adventure for the pigeons and the maps of its fights, checked against the rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Annotated, NamedTuple

from playaids.loading.adventure import Adventure, AdventureShapes, read_adventure, read_scaled
from playaids.loading.adventure.finding import is_markdown
from playaids.loading.decoding.annotations import NO_PROSE, Lines, Prose, unwrap
from playaids.loading.formats.nodes import folded, place_of
from playaids.loading.pigeons.scenery import Scenery, check_scenery, with_scenery
from playaids.loading.pigeons.settings import Health
from playaids.loading.pigeons.stakes import find, read_escape
from playaids.problems import Place, Report, did_you_mean, quoted
from playaids.rules.pigeons.board import Square, Street, out_of_reach
from playaids.rules.pigeons.book import Rules
from playaids.rules.pigeons.encounter import Effect, Target
from playaids.rules.pigeons.scaling import scaled
from playaids.rules.values import Amount, Between, Misread, Positive

NO_MAP = Lines("")
OPEN, WALL, TOOL, START = ".#TP"
RESERVED = {OPEN: "open ground", WALL: "a wall", TOOL: "a tool", START: "where pigeons start"}
LEGEND = ", ".join(f"{sign} for {meaning}" for sign, meaning in RESERVED.items())


@dataclass(frozen=True)
class Monster:
    name: str
    toughness: Health
    tiles: Annotated[int, Between(1, 9), "How many it draws to attack."]
    grit: Annotated[Positive, "What their sum is multiplied by."]
    move: Amount
    habit: Annotated[Prose, "How it fights. Only the GM sees this."] = NO_PROSE
    picture: str = ""
    target: Annotated[Target | None, "Whom it attacks in a forecast, of those in reach."] = None
    waits: Annotated[Amount, "The rounds that it sits out, unless it is hurt."] = 0
    bodyguard: Annotated[bool, "It takes the damage meant for the scene's boss."] = False
    hates_words: Annotated[bool, "A word longer than the last costs it a turn."] = False


@dataclass(frozen=True)
class WrittenMonster(Monster):
    """A monster before its numbers are worked out for tonight's table."""

    toughness: Annotated[str, 'A number, or "40 per player".']  # type: ignore[assignment]
    grit: Annotated[str, 'Multiplies its tiles. A number, or "1 per 2 players".']  # type: ignore[assignment]
    fits_flock: Annotated[bool, "Its toughness follows how hard the flock hits."] = False


@dataclass(frozen=True)
class FittedMonster(Monster):
    """A monster whose toughness depends on how hard the flock hits."""

    toughness_by_band: tuple[int, ...] = ()


class Sizing(NamedTuple):
    """What tonight's table does to a monster's numbers."""

    players: int
    difficulty: Fraction
    bands: Sequence[Fraction]
    band: int
    """Which of them the flock is in."""

    def sized(self, monster: Monster, *, fits_flock: bool = False) -> Monster:
        if not fits_flock:
            return replace(monster, toughness=scaled(monster.toughness, self.difficulty))
        each = tuple(scaled(monster.toughness, self.difficulty * by) for by in self.bands)
        return replace(
            FittedMonster(**vars(monster)), toughness=each[self.band], toughness_by_band=each
        )


@dataclass(frozen=True)
class Item:
    name: str
    text: Prose = NO_PROSE
    picture: str = ""
    effect: Annotated[Effect | None, "What it does, once, in a forecast."] = None
    heals: Annotated[Amount, "The health that it gives back, even to a pigeon who is out."] = 0


@dataclass(frozen=True)
class Scene:
    title: str
    text: Prose = NO_PROSE
    picture: str = ""
    tables: Annotated[tuple[str, ...], "The dice tables to print beside it."] = ()
    key: Annotated[Mapping[str, str], "Each letter's monster."] = field(default_factory=dict)
    map: Annotated[Lines, ". is open, # a wall, T a tool and P where pigeons start."] = NO_MAP
    scenery: Annotated[Mapping[str, Scenery], "Each letter's picture."] = field(
        default_factory=dict
    )
    rounds: Annotated[int | None, Between(1, 30), "The fight is lost after so many."] = None
    boss: Annotated[str, "The fight is won when this monster is out."] = ""
    escape: Annotated[str, "The square that the boss runs for, such as E11."] = ""
    gives: Annotated[tuple[str, ...], "The items that the flock has from here on."] = ()


class Staged(NamedTuple):
    """A scene with its names looked up and its map read."""

    title: str
    text: str
    picture: str
    tables: tuple[str, ...]
    key: Mapping[str, Monster]
    street: Street | None
    rounds: int | None
    boss: Monster | None
    escape: Square | None
    gives: tuple[Item, ...]

    @property
    def foes(self) -> list[Monster]:
        return [self.key[letter] for letter in self.street.foes.values()] if self.street else []


SHAPES = AdventureShapes(WrittenMonster, Item, Scene)
Loaded = Adventure[Monster, Item, Staged]


def load(
    path: Path, rules: Rules, ours: Sequence[Monster], sizing: Sizing, report: Report
) -> Loaded | None:
    written = read_adventure(path, SHAPES, report, [each.name for each in ours])
    if written is None:
        return None
    own = tuple(_for_table(each, sizing, report) for each in written.monsters)
    items = {item.name: _with_effect(item, report) for item in written.items}
    known = [*map(sizing.sized, ours), *own]
    monsters = {folded(each.name): each for each in known}
    tables = {folded(name): name for name in written.tables}
    # Ours brings its own maps, so a house rule for a smaller board must not refuse it.
    largest = None if written.is_ours else rules.board.size

    def add(kind: str, name: str) -> str:
        return f"Check its spelling, or {written.how_to_add(kind, name)}."

    def staged(scene: Scene) -> Staged:
        for name in scene.key.values():
            if folded(name) not in monsters and ("monster", folded(name)) not in written.declared:
                close = did_you_mean(name, (each.name for each in known))
                message = f"there is no monster {quoted(name)}"
                report.error(place_of(name), message, close + add("monster", name))
        for name in scene.tables:
            if ("table", folded(name)) not in written.declared:
                fix = did_you_mean(name, tables.values()) + add("table", name)
                report.error(place_of(name), f"there is no table {quoted(name)}", fix)
        shown = tuple(tables[name] for name in map(folded, scene.tables) if name in tables)
        key = {at: monsters[folded(n)] for at, n in scene.key.items() if folded(n) in monsters}
        street = read_map(scene.map, list(scene.key), largest, report, scene.scenery)
        boss, gives = None, []
        if scene.boss:
            keyed = {name: key.get(letter) for letter, name in scene.key.items()}
            fix = 'Name a monster in its "key:".'
            boss = next(iter(find(scene.boss, keyed, "in this scene", fix, report)), None)
        for name in scene.gives:
            gives += find(name, items, "an item", add("item", name), report)
        escape = read_escape(scene.escape, street, bool(scene.boss), report)
        stakes = scene.rounds, boss, escape, tuple(gives)
        return Staged(scene.title, scene.text, scene.picture, shown, key, street, *stakes)

    return replace(written, monsters=own, scenes=tuple(map(staged, written.scenes)))


def _for_table(monster: WrittenMonster, sizing: Sizing, report: Report) -> Monster:
    values = dict(vars(monster))
    fits_flock = values.pop("fits_flock")
    for key, kind in (("toughness", Health), ("grit", Positive)):
        try:
            number = read_scaled(values[key], unwrap(kind).note(Between))
            values[key] = number.for_table(sizing.players)
        except Misread as misread:
            report.error(place_of(values[key]), f"{key} {misread.message}", misread.fix)
            values[key] = 1  # So that the rest of the adventure can be checked.
    return sizing.sized(Monster(**values), fits_flock=fits_flock)


def _with_effect(item: Item, report: Report) -> Item:
    """An item that `heals` need not name its effect too."""
    effect = item.effect or ("heal" if item.heals else None)
    if (effect == "heal") != bool(item.heals):
        message = f'the effect of {quoted(item.name)} does not agree with its "heals:"'
        fix = 'To heal, write just "heals: 15". For another effect, leave "heals:" out.'
        report.error(place_of(item.name), message, fix)
    return replace(item, effect=effect)


def _row_place(typed: str, lines_on: int) -> Place | None:
    place = place_of(typed)
    return place and place._replace(line=place.line and place.line + lines_on)


def read_map(
    typed: str,
    letters: Sequence[str],
    largest: int | None,
    report: Report,
    scenery: Mapping[str, Scenery] = {},
) -> Street | None:
    # A map of several lines starts on the line after its "map: |".
    lines = enumerate(typed.split("\n"), int("\n" in typed))
    filled = [(_row_place(typed, on), line.strip()) for on, line in lines if line.strip()]
    places, rows = [place for place, _ in filled], [row for _, row in filled]
    in_markdown = any(place and is_markdown(place.file) for place in places[:1])
    _check_key(letters, set("".join(rows)), report)
    check_scenery(scenery, [*RESERVED, *letters], set("".join(rows)), report)
    if not rows:
        return None
    if any(" " in row for row in rows):
        place = next(place for place, row in filled if " " in row)
        fix = f"Give each row a line, and use {OPEN} for open ground."
        if not in_markdown:
            fix = f'Start with "map: |". {fix}'
        report.error(place, "the map has a space in it", fix)
        return None
    columns = Counter(map(len, rows)).most_common(1)[0][0]
    for place, row in filled:
        if len(row) != columns:
            message = f"the map is ragged: this row has {len(row)} squares, not {columns}"
            report.error(place, message, f"Make every row as long. Fill out with {WALL}.")
        for sign in dict.fromkeys(row):
            if sign not in (*RESERVED, *letters, *scenery):
                where = f'"{sign}: " and its monster under "key:"'
                where = f'"Key: {sign} = " and its monster' if in_markdown else where
                fix = f"Add {where}, or use {LEGEND}."
                report.error(place, f"{quoted(sign)} is on the map but not in its key", fix)
    if largest and max(columns, len(rows)) > largest:
        size = f"the map is {columns} by {len(rows)} squares"
        message = f"{size}, and the board is {largest} by {largest}"
        fix = "Make it smaller, or raise board.size with a house rule."
        report.error(places[0 if columns > largest else largest], message, fix)
        return None
    street = with_scenery(_street(rows, letters), rows, scenery)
    if not street.starts:
        fix = f"Put a {START} on each square where one may start."
        report.error(place_of(typed), "the map has nowhere for the pigeons to start", fix)
        return None
    for column, down in out_of_reach(street):
        foe = f"{quoted(street.foes[column, down])} in column {column + 1}"
        fix = "Open a gap in the walls around it, or move it."
        report.error(places[down], f"no pigeon can reach the foe {foe}", fix)
    return street


def _check_key(letters: Sequence[str], drawn: set[str], report: Report) -> None:
    for letter in letters:
        if letter in RESERVED:
            message = f"{quoted(letter)} cannot be in the key: it means {RESERVED[letter]}"
            report.error(place_of(letter), message, "Choose another letter for this monster.")
        elif len(letter) != 1:
            message = f"{quoted(letter)} cannot be in the key, as it is not one letter"
            report.error(place_of(letter), message, 'Write the letter first: "c: Bodega cat".')
        elif letter not in drawn:
            message = f"{quoted(letter)} is in the key but not on the map"
            report.error(place_of(letter), message, "Put it on the map, or take it out of the key.")


def _street(rows: Sequence[str], letters: Sequence[str]) -> Street:
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}

    def marked(sign: str) -> tuple[Square, ...]:
        return tuple(square for square in signs if signs[square] == sign)

    foes = {at: sign for at, sign in signs.items() if sign in letters and sign not in RESERVED}
    walls = frozenset(marked(WALL))
    return Street(max(map(len, rows)), len(rows), walls, marked(TOOL), marked(START), foes)
