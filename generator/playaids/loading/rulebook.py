"""A game's rules files, with the GM's house rules laid over them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Generic, Literal, Protocol, TypeVar

from playaids.loading import migrations
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Items, Node, Pairs
from playaids.problems import Place, Report
from playaids.rules.values import Conflict, Value, flatten, lies_under

Standing = Literal["published", "correction", "ruling", "switch"]
PLACEHOLDER = re.compile(r"\{([^{}:]*)(:[^{}]*)?\}")
"""{key} is a value, {key..key} the span of several, and {key:noun} counts that noun."""
SPAN = ".."
Places = Mapping[str, Place]


class GameRules(Protocol):
    def conflicts(self) -> Iterator[Conflict]: ...


R = TypeVar("R", bound=GameRules)


@dataclass(frozen=True)
class _WrittenNote:
    standing: Standing
    says: str
    keys: tuple[str, ...] = ()
    otherwise: str = ""


@dataclass(frozen=True, kw_only=True)
class Note(_WrittenNote):
    """One sentence of the rules and its standing. Its keys and {placeholders} are full keys."""

    topic: str
    place: Place

    @property
    def quoted_keys(self) -> list[str]:
        found = PLACEHOLDER.findall(self.says + self.otherwise)
        return [key for keys, _ in found for key in keys.split(SPAN)]

    def covers(self, key: str) -> bool:
        return any(lies_under(key, own) for own in self.keys)


class Rulebook(Generic[R]):
    """A game's rules: as `published`, and as the table plays them, with `changed` keys."""

    notes: tuple[Note, ...] = ()

    def __init__(self, published: R, rules: R, places: Places, house_places: Places) -> None:
        self.published, self.rules, self.house_places = published, rules, house_places
        self.published_values: dict[str, Value] = dict(flatten(published))
        self.values: dict[str, Value] = dict(flatten(rules))
        self.changed = [
            key for key, now in self.values.items() if self.published_values.get(key) != now
        ]
        added = [key for key in self.changed if key not in self.published_values]
        self.places = {
            key: at for key, at in house_places.items() if any(lies_under(a, key) for a in added)
        } | dict(places)


def load_rulebook(
    folder: Path, kind: type[R], house_rules: Node | None, report: Report
) -> Rulebook[R] | None:
    decoder = Decoder(report)
    parts, notes = {}, []
    topics = {field.name: field.type for field in fields(kind)}  # type: ignore[arg-type]
    for stray in sorted(folder.glob("*.yaml")):
        if stray.stem not in topics and not stray.name.startswith("."):
            fix = f"Remove it. The rules files are {', '.join(topics)}."
            report.error(Place(stray), "no rule is read from this file", fix)
    for topic, part in topics.items():
        parts[topic], written = _read_topic(folder / f"{topic}.yaml", part, decoder)
        notes += written
    if None in parts.values():
        return None
    published = rules = kind(**parts)
    overlay = Decoder(report)
    prefix = f"house_rules.{folder.parent.name}"
    if house_rules is not None:
        rules = overlay.decode(house_rules, kind, prefix, published) or published
    house_places = {key.removeprefix(f"{prefix}."): at for key, at in overlay.places.items()}
    book = Rulebook(published, rules, decoder.places, house_places)
    book.notes = tuple(_with_full_keys(note, book.values) for note in notes)
    return book


def _read_topic(path: Path, kind: Any, decoder: Decoder) -> tuple[Any, list[Note]]:
    with decoder.report.collecting():
        node, notes = migrations.read_rules(path, decoder.report), []
        if isinstance(node, Pairs):
            written, node = node.get("notes"), node.without("notes")
            for item in written.items if isinstance(written, Items) else ():
                if note := decoder.decode(item, _WrittenNote, "notes"):
                    notes.append(Note(topic=path.stem, place=item.place, **vars(note)))
        return decoder.decode(node, kind, path.stem), notes
    return None, []


def _with_full_keys(note: Note, values: Mapping[str, Value]) -> Note:
    def full(found: re.Match[str]) -> str:
        keys = (key if key in values else f"{note.topic}.{key}" for key in found[1].split(SPAN))
        return f"{{{SPAN.join(keys)}{found[2] or ''}}}"

    keys = tuple(f"{note.topic}.{key}" for key in note.keys)
    says, otherwise = (PLACEHOLDER.sub(full, text) for text in (note.says, note.otherwise))
    return replace(note, keys=keys, says=says, otherwise=otherwise)
