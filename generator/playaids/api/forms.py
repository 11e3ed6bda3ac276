"""What a GM can change of a game, from its schema, rulebook and tables, for a front end's forms."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from playaids.aids.rulings import filled_in
from playaids.api.answers import Answer
from playaids.loading import limits
from playaids.loading.decoding.json_schema import Schema, settings_schema
from playaids.loading.folder.game import FolderGame
from playaids.loading.formats.nodes import Node, Pairs, place_of
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.game import DealingGame, Game
from playaids.loading.rulebook import Note, Rulebook
from playaids.loading.tables import Table
from playaids.loading.tables.readers.formats import SUFFIXES
from playaids.problems import Report
from playaids.rules.formulas.expanding import is_chance
from playaids.rules.values import show

AnyGame = Game[Any, Any]
Json = dict[str, Any]

NOT_ASKED = ("card", "seed", "picture", "damage")
"""A character keeps these keys, but they are not for typing."""
FIRST_ENTRIES = 8


def form_of(loaded: AnyGame, file: Path | None) -> Answer:
    """Returns a game's rules, its tables as they were read, and the fields of a character."""
    settings = None
    with Report().collecting():
        settings = read_yaml(file, Report()) if file else None
    keys = settings_schema(type(loaded.settings))["properties"]
    if isinstance(loaded, FolderGame):
        tables, character = list(loaded.tables), list(_rolled_fields(loaded))
    else:
        tables = list(keys.get("tables", {}).get("properties", ()))
        shape = next(each["items"] for each in keys["characters"]["anyOf"] if "items" in each)
        character = list(_fields(shape))
    read = loaded.readings()
    return Answer(
        topics=_topics(loaded, _inside(settings, ["house_rules", loaded.name])),
        tables=[{"name": name, "reading": _reading(read.get(name))} for name in tables],
        files={"suffixes": SUFFIXES, "most_mb": limits.FILE_MB},
        character=character,
        has_deck=isinstance(loaded, DealingGame) and loaded.has_characters,
    )


def _inside(node: Node | None, path: list[str]) -> Node | None:
    for key in path:
        node = node.get(key) if isinstance(node, Pairs) else None
    return node


def _topics(game: AnyGame, house_rules: Node | None) -> list[Json]:
    """Returns the rules values by file, and within it by the note that explains them."""
    book = game.book
    schema = {} if isinstance(game, FolderGame) else settings_schema(type(book.published))
    published = Rulebook(book.published, book.published, {}, {})
    topics: dict[str, dict[Note | None, list[Json]]] = {}
    for key, value in book.values.items():
        path = key.split(".")
        note = next((note for note in book.notes if note.covers(key)), None)
        was = book.published_values.get(key)
        is_implied = value != was and _inside(house_rules, path) is None
        kind = "switch" if isinstance(value, bool) else "number" if type(value) is int else "text"
        rule = {
            "path": path,
            "kind": kind,
            "range": _range(_schema_at(schema, path)),
            "published": "" if was is None else show(was),
            "implied": show(value) if is_implied else None,
        }
        topics.setdefault(path[0] if path[1:] else "general", {}).setdefault(note, []).append(rule)
    return [
        {
            "name": topic,
            "is_grid": any(map(_has_open_keys, _parts(_schema_at(schema, [topic])).values())),
            "notes": [
                {
                    "says": filled_in(note.says, published) if note else "",
                    "otherwise": filled_in(note.otherwise, published) if note else "",
                    "is_ours": note is not None and note.standing != "published",
                    "rules": rules,
                }
                for note, rules in notes.items()
            ],
        }
        for topic, notes in topics.items()
    ]


def _parts(schema: Schema) -> dict[str, Schema]:
    return dict(schema.get("properties", {}))


def _has_open_keys(schema: Schema) -> bool:
    return "patternProperties" in schema


def _schema_at(schema: Schema, path: list[str]) -> Schema:
    for key in path:
        any_key: Schema = next(iter(schema.get("patternProperties", {}).values()), {})
        schema = _parts(schema).get(key, any_key)
        schema = schema.get("anyOf", [schema])[0]
    return schema


def _range(schema: Schema) -> str:
    each = schema.get("items", schema)
    if "minimum" not in each:
        return ""
    return f"{'each ' * ('items' in schema)}from {each['minimum']} to {each['maximum']}"


def _reading(table: Table | None) -> Json | None:
    """Returns how a table's last source was read, which is the GM's if they gave one."""
    if not (table and table.readings):
        return None
    reading = table.readings[-1]
    names = (getattr(entry, "name", entry) for entry in table.entries)
    own = (name for name in names if (at := place_of(name)) and at.file == reading.place.file)
    return {
        "file": reading.place.short_file,
        "entries": reading.entries,
        "in_all": len(table.entries),
        "columns": reading.columns,
        "weights": reading.weights,
        "guesses": reading.guesses,
        "skipped": [each._asdict() for each in reading.skipped],
        "first": list(islice(own, FIRST_ENTRIES)),
    }


def _fields(shape: Schema, *above: str) -> Iterator[Json]:
    for key, schema in _parts(shape).items():
        if "properties" in schema:
            yield from _fields(schema, *above, key)
        elif key not in NOT_ASKED:
            kinds = {"boolean": "switch", "integer": "number", "array": "lines"}
            yield {
                "path": [*above, key],
                "kind": kinds.get(str(schema.get("type")), "text"),
                "choices": schema.get("enum"),
                "hint": schema.get("description", ""),
            }


def _rolled_fields(game: FolderGame) -> Iterator[Json]:
    for name, title, formula, *_ in game.fields:
        kind = "switch" if formula is not None and is_chance(formula, game.scope) else "number"
        yield {"path": [name], "title": title, "kind": "text" if formula is None else kind}
