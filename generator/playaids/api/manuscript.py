"""An adventure's Markdown, for a front end with buttons that write it."""

from codecs import BOM_UTF8
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path
from string import ascii_letters
from typing import Any, NamedTuple

from playaids import registry
from playaids.common.pictures_by_name import find_picture
from playaids.loading import file_access, languages
from playaids.loading.adventure import file_of, named_game, named_language, plain, read_adventure
from playaids.loading.adventure.markdown.editing import Text, fenced_map
from playaids.loading.adventure.markdown.reader import read_markdown
from playaids.loading.adventure.markdown.records import keys_of
from playaids.loading.adventure.samples import Grid, Samples
from playaids.loading.formats.nodes import Node, Pairs, Scalar, folded, items_of
from playaids.loading.formats.text_file import read_bytes, read_text
from playaids.loading.game import Game
from playaids.problems import Place, Report, UsageError, one_of, quoted

TITLE = "A new adventure"
INTRO = "Say what has gone wrong, and why it cannot wait until morning."
PROSE = {
    "scene": ["> What the players see first, to read aloud.", "", "What only you know."],
    "monster": ["How it behaves."],
    "item": ["What it looks like, and what it is good for."],
    "table": ["1-3 Something likely", "4-5 Something odd", "6 Something rare"],
    "handout": ["What the players get to read."],
}
SQUARES = {"open": "Open ground", "wall": "Wall", "tool": "Tool", "start": "Start"}
FIRST_SIDE = 6


class Edit(NamedTuple):
    """The whole new text. What was added starts on `line`, and has `words` to type over."""

    text: str
    line: int | None = None
    words: str = ""


def blank_adventure(game: str) -> Edit:
    text = Text(f"# {TITLE}\n\n{INTRO}\n", Path())
    text.set_top_key("game", game)
    return Edit("\n".join(text.lines), text.lines.index(f"# {TITLE}") + 1, TITLE)


class Manuscript:
    """Reads as much as it can. Each edit returns the text with that one change, and saves none."""

    def __init__(self, file: Path, games: Mapping[str, Game[Any, Any]]) -> None:
        self._file, self._typed = file, read_text(file, Report())
        self.game = _game_of(file, games)
        shapes = {kind.name: kind.adventure for kind in registry.kinds()}
        self._shapes = shapes.get(self.game or "") or plain.SHAPES
        self._samples = games[self.game].adventure_samples() if self.game else Samples()
        with file_access.confined(file.parent), languages.reading_in(named_language(file)):
            parsed = read_markdown(file, self._shapes, self._samples.foes, Report())
        self._top, self._numbers = parsed.node, parsed.numbers
        self._scenes = items_of(_value(self._top, "scenes"))

    def outline(self) -> dict[str, Any]:
        """Returns what was found, and each scene with its pin or its grid."""
        adventure, grid = None, self._samples.grid
        with Report().collecting():
            adventure = read_adventure(self._file, self._shapes, Report(), self._samples.foes)
        has_pins, typed = "at" in keys_of(self._shapes.scene), _text(self._top, "map")
        picture = typed and find_picture(typed, self._file.parent, self._file.parent)
        return {
            "game": self.game,
            "found": adventure.found if adventure else "",
            "maps": "pins" if has_pins else grid and "grid",
            "picture": Place(picture).short_file if picture else None,
            "largest": grid.largest if grid else 0,
            "scenes": [*map(self._described, self._scenes, self._numbers)],
        }

    def add(self, kind: str, line: int | None = None) -> Edit:
        """Adds a scene, monster, item, table or handout, after the section that holds a line."""
        if kind not in PROSE:
            raise UsageError(f"a {quoted(kind)} cannot be added", f"Use {one_of(PROSE)}.")
        taken, text = {folded(name) for name in self._names(kind)}, self._text()
        names = (f"New {kind} {number}".removesuffix(" 1") for number in count(1))
        name = next(each for each in names if folded(each) not in taken)
        keys, grid = self._start_of(kind)
        lines = [f"## {name}" if kind == "scene" else f"## {kind.capitalize()}: {name}"]
        lines += [f"{key}: {value}" for key, value in keys.items()] + [""] * bool(keys)
        lines += PROSE[kind] + (["", *fenced_map(grid)] if grid else [])
        return self._edit(text, text.add_section(line, lines), name)

    def add_picture(self, picture: str, line: int | None = None) -> Edit:
        """Adds a picture, by its path from the adventure, after the paragraph that holds a line."""
        text, link = self._text(), picture.replace(" ", "%20")
        return self._edit(text, text.add_paragraph(line, [f"![]({link})"]))

    def with_game(self, game: str) -> Edit:
        (text := self._text()).set_top_key("game", game)
        return self._edit(text)

    def with_map(self, picture: str) -> Edit:
        (text := self._text()).set_top_key("map", picture)
        return self._edit(text)

    def with_pin(self, scene: int, at: Sequence[int] | None) -> Edit:
        """Pins a scene, by its place in the outline, at a percent across and down."""
        (text := self._text()).set_key(self._line_of(scene), "at", ", ".join(map(str, at or ())))
        return self._edit(text)

    def with_grid(self, scene: int, rows: Sequence[str], key: Mapping[str, str] = {}) -> Edit:
        """Gives a scene a grid. Its key keeps, of its own foes and these, those that are drawn."""
        text, line = self._text(), self._line_of(scene)
        before = _lettered(self._scenes[scene], "key")
        drawn = {x: name for x, name in {**before, **key}.items() if x in "".join(rows)}
        text.set_map(line, rows)
        if drawn != before:
            text.set_key(line, "key", ", ".join(f"{x} = {name}" for x, name in drawn.items()))
        return self._edit(text)

    def _text(self) -> Text:
        return Text(self._typed, self._file)

    def _edit(self, text: Text, line: int | None = None, words: str = "") -> Edit:
        saved = read_bytes(self._file)
        mark, line_end = "\ufeff" * saved.startswith(BOM_UTF8), "\r" * (b"\r\n" in saved) + "\n"
        return Edit(mark + line_end.join(text.lines), line, words)

    def _line_of(self, scene: int) -> int:
        if not 0 <= scene < len(self._scenes):
            raise UsageError("that scene is no longer in the adventure", "Choose another.")
        return self._scenes[scene].place.line or 1

    def _names(self, kind: str) -> list[str]:
        found = _value(self._top, f"{kind}s")
        if isinstance(found, Pairs):
            return [name.text for name, _ in found.pairs]
        return [_text(each, "name") or _text(each, "title") for each in items_of(found)]

    def _start_of(self, kind: str) -> tuple[Mapping[str, object], list[str]]:
        """Returns the key lines that a new section has in this game, and its grid."""
        samples = self._samples
        if kind != "scene" or not samples.foes:
            return {"monster": samples.monster, "item": samples.item}.get(kind, {}), []
        foe = self._next_foe()
        if not (grid := samples.grid):
            return {"Foes": f"1 {foe}"}, []
        letter = _letter(foe, grid[:-1])
        return {"Key": f"{letter} = {foe}"}, _first_grid(grid, letter)

    def _next_foe(self) -> str:
        """Returns the latest monster that can be beaten and is in no scene, or else one of ours."""
        met = {name for each in self._scenes for name in _lettered(each, "foes")}
        met |= {name for each in self._scenes for name in _lettered(each, "key").values()}
        monsters = items_of(_value(self._top, "monsters"))
        own = [_text(x, "name") for x in monsters if _text(x, "toughness")[:1].isdigit()]
        return next((name for name in reversed(own) if name not in met), self._samples.foes[0])

    def _described(self, scene: Node, number: str) -> dict[str, Any]:
        at = [int(each) for each in _text(scene, "at").split(",") if each.isdecimal()]
        return {
            "title": _text(scene, "title"),
            "number": number,
            "line": scene.place.line,
            "at": at if len(at) == 2 else None,
            "rows": [
                "".join(row.split()) for row in _text(scene, "map").split("\n") if row.strip()
            ],
            "brushes": self._brushes(scene, grid) if (grid := self._samples.grid) else [],
        }

    def _brushes(self, scene: Node, grid: Grid) -> list[dict[str, str]]:
        """Lists what a square may be. A foe that has no letter in this scene is offered one."""
        brushes = {getattr(grid, kind): (name, kind) for kind, name in SQUARES.items()}
        for key, kind in ("scenery", "scenery"), ("key", "foe"):
            brushes = brushes | {x: (name, kind) for x, name in _lettered(scene, key).items()}
        for name in [*self._names("monster"), *self._samples.foes]:
            letter = _letter(name, [*brushes, *_text(scene, "map")])
            if letter and (name, "foe") not in brushes.values():
                brushes[letter] = name, "foe"
        return [{"sign": x, "name": name, "kind": kind} for x, (name, kind) in brushes.items()]


def _game_of(file: Path, games: Mapping[str, Game[Any, Any]]) -> str | None:
    """Returns the game that it names or that the settings give it to, "", or None for a slip."""
    if typed := named_game(file):
        return next((name for name in games if folded(name) == folded(typed)), None)
    paths = {name: game.adventure_folder for name, game in games.items()}
    return next((x for x, path in paths.items() if path and file_of(path).samefile(file)), "")


def _value(record: Node, key: str) -> Node | None:
    return record.get(key) if isinstance(record, Pairs) else None


def _text(record: Node, key: str) -> str:
    value = _value(record, key)
    return value.text if isinstance(value, Scalar) else ""


def _lettered(scene: Node, key: str) -> dict[str, str]:
    """Returns a scene's mapping, in which a record stands as its name."""
    found = _value(scene, key)
    pairs: Iterable[tuple[Scalar, Node]] = found.pairs if isinstance(found, Pairs) else ()
    return {x.text: y.text if isinstance(y, Scalar) else _text(y, "name") for x, y in pairs}


def _letter(name: str, taken: Collection[object]) -> str:
    """Returns a free letter: if it can, an initial of the name."""
    initials = "".join(word[0] for word in name.lower().split())
    letters = initials + name.lower() + ascii_letters
    return next((each for each in letters if each in ascii_letters and each not in taken), "")


def _first_grid(grid: Grid, foe: str) -> list[str]:
    side = min(FIRST_SIDE, grid.largest)
    rows = [grid.start * 2] * 2 + [""] * side
    rows[side - 1] = foe.rjust(side, grid.open)
    return [row.ljust(side, grid.open)[:side] for row in rows[:side]]
