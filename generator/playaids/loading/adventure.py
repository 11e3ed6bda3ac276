"""An adventure's folder. Its game gives the shapes of its monsters, items and scenes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, make_dataclass
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from playaids.loading import bundled, file_access, limits
from playaids.loading.aid_data import load_rows, rows_of
from playaids.loading.decoding import scalars
from playaids.loading.decoding.annotations import NO_PROSE, Prose, Undecoded
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Node, Pairs, Scalar, bare, filled_items, folded, place_of
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.tables import Table, TableShape, load_table, table_of
from playaids.problems import InputError, Place, Problem, Report, did_you_mean, one_of, quoted
from playaids.rules.scaling import Scaled
from playaids.rules.values import Between, Misread
from playaids.text.hidden_notes import kept_off

M = TypeVar("M")
T = TypeVar("T")
S = TypeVar("S")

FILE_NAME = "adventure.yaml"
PER_PLAYER = re.compile(r"(\d{1,9})\s*(?:per|each|for each|/)\s*(\d{1,9})?\s*players?", re.I | re.A)


@dataclass(frozen=True)
class Handout:
    title: str
    text: Prose = NO_PROSE
    picture: str = ""


@dataclass(frozen=True)
class _Written:
    title: str
    game: str
    format: Annotated[int, Between(1, 1)] = 1
    author: str = ""
    picture: Annotated[str, "For the top of the first page."] = ""
    intro: Annotated[Prose, "Markdown, or the name of a .md file."] = NO_PROSE
    tables: Mapping[str, Annotated[Any, table_of(str)]] = field(default_factory=dict)
    handouts: Annotated[Any, Undecoded(tuple[Handout, ...])] = None


@dataclass(frozen=True)
class _Named:
    name: str


@dataclass(frozen=True)
class _NoExtras:
    pass


class AdventureShapes(NamedTuple):
    """A game's dataclasses: a monster and an item with a `name`, and a scene with a `title`."""

    monster: type[Any]
    item: type[Any]
    scene: type[Any]
    extras: type[Any] = _NoExtras
    """The game's own keys at the top of the file, all with defaults."""


@dataclass(frozen=True)
class Adventure(Generic[M, T, S]):
    """A loaded adventure. All its text is `Located`, and an item with a `qty` is repeated."""

    folder: Path
    is_ours: bool
    title: str
    author: str
    picture: str
    intro: str
    monsters: tuple[M, ...]
    items: tuple[T, ...]
    tables: Mapping[str, Table]
    scenes: tuple[S, ...]
    handouts: tuple[Handout, ...]
    declared: frozenset[tuple[str, str]]
    """Each "monster" and "table" with its folded name, even one that could not be read."""
    extras: Any = None
    """An instance of the shapes' `extras`."""


def file_shape(shapes: AdventureShapes) -> type[Any]:
    scene: Any = shapes.scene
    own = [
        ("monsters", Annotated[Any, rows_of(shapes.monster)], None),
        ("items", Annotated[Any, rows_of(shapes.item)], None),
        ("scenes", Annotated[Any, Undecoded(tuple[scene, ...])], None),
    ]
    return make_dataclass("Adventure", own, bases=(shapes.extras, _Written), frozen=True)


def our_adventures() -> dict[str, Path]:
    files = sorted(bundled.CONTENT.glob(f"*/{bundled.ADVENTURES}/*/{FILE_NAME}"))
    return {file.parent.name: file.parent for file in files}


def our_adventure(game: str) -> Path:
    return next(folder for folder in our_adventures().values() if folder.parts[-3] == game)


def find_adventure(typed: str, named_at: Place | None) -> Path:
    """A folder, by its path from the file that names it, or else one of ours by its name."""
    path = Path(bare(typed).replace("\\", "/"))
    path = path.expanduser() if path.parts[:1] == ("~",) else path
    path = named_at.file.parent / path if named_at else path
    folder = path.parent if path.name == FILE_NAME else path
    file_access.note(folder / FILE_NAME)
    if (folder / FILE_NAME).is_file():
        return folder
    ours = our_adventures()
    if found := [each for name, each in ours.items() if folded(name) == folded(typed)]:
        return found[0]
    fix = f"{did_you_mean(typed, ours)}Name a folder that holds {FILE_NAME}, or {one_of(ours)}."
    raise InputError(Problem(named_at, f"there is no adventure {quoted(typed)}", fix))


def game_of(folder: Path, games: list[str]) -> str:
    with file_access.confined(folder):
        node = read_yaml(folder / FILE_NAME, Report())
    typed = node.get("game") if isinstance(node, Pairs) else None
    text = typed.text if isinstance(typed, Scalar) else ""
    if found := [game for game in games if folded(game) == folded(text)]:
        return found[0]
    message = f"the game cannot be {quoted(text)}" if text else "the adventure names no game"
    fix = f'{did_you_mean(text, games)}Write "game: " and then {one_of(games)}.'
    raise InputError(Problem((typed or node).place, message, fix))


def read_adventure(
    folder: Path, shapes: AdventureShapes, report: Report
) -> Adventure[Any, Any, Any] | None:
    """Reads as much of an adventure as it can, so that its game can report the rest at once."""
    decoder = Decoder(report)
    with file_access.confined(folder):
        written = decoder.decode(read_yaml(folder / FILE_NAME, report), file_shape(shapes))
        if written is None:
            return None
        monsters = _rows(written.monsters, "monsters", shapes.monster, report)
        items = _rows(written.items, "items", shapes.item, report)
        scenes = _each(written.scenes, "scenes", shapes.scene, decoder)
        handouts = _each(written.handouts, "handouts", Handout, decoder)
        named = monsters if report.ok else _rows(written.monsters, "monsters", _Named, Report())
        tables = {}
        for name, setting in written.tables.items():
            with report.collecting():
                tables[name] = load_table(setting, TableShape(name, is_dealt=False), report)
                if not tables[name].entries:
                    report.error(setting.place, "the table is empty", "Add at least one entry.")
    for key, count, most in (
        ("scenes", len(scenes), limits.SCENES),
        ("handouts", len(handouts), limits.SCENES),
        ("monsters", len(monsters), limits.MONSTERS),
        ("items", len(items), limits.MONSTERS),
    ):
        if count > most:
            message = f"the adventure is over the limit of {most} {key}"
            raise InputError(Problem(decoder.key_places[key], message, "Split it in two."))
    for handout in handouts:
        if not (handout.text.strip() or handout.picture):
            lack = "has nothing that the players may see" if kept_off(handout.text) else "is empty"
            message = f"the handout {quoted(handout.title)} {lack}"
            report.error(place_of(handout.title), message, "Give it a text or a picture.")
    declared = [("monster", each.name) for each in named] + [("table", n) for n in written.tables]
    texts = {key: getattr(written, key) for key in ("title", "author", "picture", "intro")}
    return Adventure(
        **texts,
        tables=tables,
        handouts=handouts,
        folder=folder,
        is_ours=folder.is_relative_to(bundled.CONTENT),
        monsters=_each_once(monsters, report),
        items=tuple(items),
        scenes=scenes,
        declared=frozenset((kind, folded(name)) for kind, name in declared),
        extras=written,
    )


def read_scaled(typed: str, allowed: Between, most_per_player: int | None = None) -> Scaled:
    """Reads "12", "40 per player" or "1 per 2 players". Raises Misread."""
    most = most_per_player or allowed.high
    try:
        if not (found := PER_PLAYER.fullmatch(bare(typed))):
            return Scaled(Fraction(scalars.whole(typed, allowed)))
        number, share = int(found[1]), int(found[2] or 1)
        if 0 < number <= most * share:
            return Scaled(Fraction(number, share), per_player=True)
    except Misread:
        pass
    fix = (
        f"Use a whole number from {allowed.low} to {allowed.high}, or a share such as "
        f'"1 per player" or "1 per 2 players", up to {most} per player.'
    )
    raise Misread(f"cannot be {quoted(typed)}", fix)


def _each(node: Node | None, key: str, kind: type[T], decoder: Decoder) -> tuple[T, ...]:
    """Decodes a list an item at a time, so that one mistake does not hide the others."""
    decoded = (decoder.decode(each, kind, key) for each in filled_items(node))
    return tuple(each for each in decoded if each is not None)


def _rows(source: Node | None, name: str, kind: type[Any], report: Report) -> list[Any]:
    with report.collecting():
        return load_rows(source, name, kind, report) if source else []
    return []


def _each_once(monsters: list[Any], report: Report) -> tuple[Any, ...]:
    named: dict[str, Any] = {}
    for monster in monsters:
        first = named.setdefault(folded(monster.name), monster)
        if first is not monster:
            message = f"the monster {quoted(monster.name)} is on line {first.name.place.line} too"
            report.error(monster.name.place, message, "Rename one of them.")
    return tuple(named.values())
