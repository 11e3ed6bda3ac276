"""What a type annotation can say about a key. The decoder and the JSON Schema both read it."""

from dataclasses import MISSING, fields
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, NewType, Union, get_args, get_origin

from playaids.loading import limits
from playaids.problems import Place
from playaids.rules.values import Between

Seed = NewType("Seed", str)
CardSize = NewType("CardSize", str)
LanguageCode = NewType("LanguageCode", str)
Cards = NewType("Cards", tuple[int, ...])
Lines = NewType("Lines", str)
"""Text that keeps its line breaks."""
Prose = NewType("Prose", str)
"""Markdown, typed in place or named as a .md file."""
NO_PROSE = Prose("")
Players = Annotated[int, Between(1, limits.PLAYERS)]


class FileRef(NamedTuple):
    """A path, resolved against the file that named it."""

    path: Path
    named_at: Place


class RangeOf(NamedTuple):
    """A number whose range the rules decide, house rules included."""

    name: str


class Undecoded(NamedTuple):
    """A value kept as a node for another reader, and the type that describes it to editors."""

    shape: Any


class Hint(NamedTuple):
    type: Any
    notes: tuple[Any, ...]

    def note(self, kind: type[Any]) -> Any:
        for note in self.notes:
            if isinstance(note, kind):
                return note
        return None


def unwrap(annotation: Any) -> Hint:
    """The type inside any `Annotated` and `| None`, with the annotations met on the way."""
    notes: tuple[Any, ...] = ()
    while not isinstance(annotation, type):
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            annotation, notes = arguments[0], notes + arguments[1:]
        elif origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
            annotation = next(each for each in arguments if each is not NoneType)
        else:
            break
    return Hint(annotation, notes)


def members_of(record: Any) -> tuple[dict[str, Any], list[str]]:
    """A dataclass's annotations by key, and the keys that have no default."""
    members = fields(record)
    required = [each.name for each in members if each.default is each.default_factory is MISSING]
    return {each.name: each.type for each in members}, required
