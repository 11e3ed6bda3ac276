"""The keys that every adventure has, and how a game adds its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field, make_dataclass
from typing import Annotated, Any, NamedTuple

from playaids.loading.aid_data import rows_of
from playaids.loading.decoding.annotations import NO_PROSE, LanguageCode, Prose, Undecoded
from playaids.loading.tables import table_of
from playaids.rules.values import Between


@dataclass(frozen=True)
class Handout:
    title: str
    text: Prose = NO_PROSE
    picture: str = ""


@dataclass(frozen=True)
class _Written:
    title: str
    game: str = ""
    format: Annotated[int, Between(1, 1)] = 1
    author: str = ""
    language: Annotated[LanguageCode | None, "What it is written in, such as de."] = None
    picture: Annotated[str, "For the top of the first page."] = ""
    intro: Annotated[Prose, "Markdown, or the name of a .md file."] = NO_PROSE
    tables: Mapping[str, Annotated[Any, table_of(str)]] = field(default_factory=dict)
    handouts: Annotated[Any, Undecoded(tuple[Handout, ...])] = None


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
    is_plain: bool = False
    """Whether no rules read it, so that whatever it says prints as typed."""


def file_shape(shapes: AdventureShapes) -> type[Any]:
    scene: Any = shapes.scene
    own = [
        ("monsters", Annotated[Any, rows_of(shapes.monster)], None),
        ("items", Annotated[Any, rows_of(shapes.item)], None),
        ("scenes", Annotated[Any, Undecoded(tuple[scene, ...])], None),
    ]
    return make_dataclass("Adventure", own, bases=(shapes.extras, _Written), frozen=True)
