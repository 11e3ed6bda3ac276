"""An adventure's file to its typed value, whether it is Markdown or YAML."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import zip_longest
from pathlib import Path
from typing import Any, Generic, TypeVar

from playaids.loading import bundled, file_access, languages, limits
from playaids.loading.adventure.finding import file_of, folder_of, is_markdown, named_language
from playaids.loading.adventure.shapes import AdventureShapes, Handout, file_shape
from playaids.loading.aid_data import load_rows
from playaids.loading.decoding import scalars
from playaids.loading.decoding.annotations import Prose
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Excerpt, Node, bare, filled_items, folded, place_of
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.tables import Table, TableShape, load_table
from playaids.problems import InputError, Problem, Report, quoted
from playaids.rules.scaling import Scaled
from playaids.rules.values import Between, Misread
from playaids.text.hidden_notes import kept_off

M = TypeVar("M")
T = TypeVar("T")
S = TypeVar("S")

PARTS = ("scenes", "monsters", "items", "tables", "handouts")
PER_PLAYER = re.compile(r"(\d{1,9})\s*(?:per|each|for each|/)\s*(\d{1,9})?\s*players?", re.I | re.A)


@dataclass(frozen=True)
class _Named:
    name: str


@dataclass(frozen=True)
class Adventure(Generic[M, T, S]):
    """A loaded adventure. All its text is `Located`, and an item with a `qty` is repeated."""

    file: Path
    is_ours: bool
    title: str
    author: str
    language: str
    """Blank unless it names one."""
    picture: str
    intro: str
    monsters: tuple[M, ...]
    items: tuple[T, ...]
    tables: Mapping[str, Table]
    scenes: tuple[S, ...]
    numbers: tuple[str, ...]
    """What to print before each scene's title, which may be nothing."""
    handouts: tuple[Handout, ...]
    declared: frozenset[tuple[str, str]]
    """Each "monster" and "table" with its folded name, even one that could not be read."""
    extras: Any = None
    """An instance of the shapes' `extras`."""

    @property
    def folder(self) -> Path:
        return self.file.parent

    @property
    def counts(self) -> dict[str, int]:
        return {key: len(getattr(self, key)) for key in PARTS}

    @property
    def found(self) -> str:
        """What it holds, such as "4 scenes, 3 monsters, 1 handout"."""
        held = [(n, key) for key, n in self.counts.items() if n or key == "scenes"]
        return ", ".join(f"{n} {key.removesuffix('s' * (n == 1))}" for n, key in held)

    def how_to_add(self, kind: str, name: str) -> str:
        """Says how this kind of file gets a monster, item or table: "add it under …"."""
        if is_markdown(self.file):
            return f"add a section {quoted(f'## {kind.title()}: {name}')}"
        return f'add it under "{kind}s:"'


def read_adventure(
    path: Path, shapes: AdventureShapes, report: Report, our_monsters: Sequence[str] = ()
) -> Adventure[Any, Any, Any] | None:
    """Reads as much of an adventure as it can, so that its game can report the rest at once."""
    file, language = file_of(path), named_language(path)
    with file_access.confined(folder_of(path)), languages.reading_in(language):
        if not is_markdown(file):
            return _decoded(read_yaml(file, report), (), (), shapes, report)
        from playaids.loading.adventure.markdown.reader import read_markdown

        return _decoded(*read_markdown(file, shapes, our_monsters, report), shapes, report)


def _decoded(
    node: Node,
    numbers: Sequence[str],
    table_notes: Sequence[Node],
    shapes: AdventureShapes,
    report: Report,
) -> Adventure[Any, Any, Any] | None:
    decoder = Decoder(report)
    written = decoder.decode(node, file_shape(shapes))
    if written is None:
        return None
    monsters = _rows(written.monsters, "monsters", shapes.monster, report)
    items = _rows(written.items, "items", shapes.item, report)
    scenes = _each(written.scenes, "scenes", shapes.scene, decoder)
    handouts = _each(written.handouts, "handouts", Handout, decoder)
    named = monsters if report.ok else _rows(written.monsters, "monsters", _Named, Report())
    tables = {}
    notes = [decoder.decode(each, Prose) for each in table_notes]
    for (name, setting), note in zip_longest(written.tables.items(), notes[: len(written.tables)]):
        with report.collecting():
            tables[name] = load_table(setting, TableShape(name, is_dealt=False), report)
            tables[name] = replace(tables[name], note="" if note is None else note)
            if isinstance(setting, Excerpt):
                from playaids.loading.adventure.markdown.dice_tables import entries_as_typed

                typed = entries_as_typed(tables[name], setting)
                tables[name] = replace(tables[name], markdown=typed)
            if not tables[name].entries:
                report.error(setting.place, "the table is empty", "Add at least one entry.")
    for key, count, usual in (
        ("scenes", len(scenes), limits.SCENES),
        ("handouts", len(handouts), limits.SCENES),
        ("monsters", len(monsters), limits.MONSTERS),
        ("items", len(items), limits.MONSTERS),
    ):
        if count > (most := limits.DECK if shapes.is_plain else usual):
            message = f"the adventure is over the limit of {most:,} {key}"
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
        language=written.language or "",
        tables=tables,
        handouts=handouts,
        file=node.place.file,
        is_ours=node.place.file.is_relative_to(bundled.CONTENT),
        # A book may well have a guard in two rooms, and no rule looks one up by its name.
        monsters=tuple(dict.fromkeys(monsters))
        if shapes.is_plain
        else _each_once(monsters, report),
        items=tuple(items),
        scenes=scenes,
        numbers=tuple(numbers or map(str, range(1, len(scenes) + 1))),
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
