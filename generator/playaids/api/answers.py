"""What a project's questions return: the values of a command's JSON, with what it says beside."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from playaids.loading.decoding.annotations import FileRef
from playaids.problems import Place, Problem


class Answer(dict[str, Any]):
    """The JSON of `forecast`, `odds` or `attack`."""

    game: str = ""
    """The game that answered, unless any could have."""
    headline: str = ""
    """Of a forecast, the one line that a GM can act on."""
    working: Sequence[tuple[str, str]] = ()
    """Of an attack, each step in words with the total so far."""
    notes: Sequence[str] = ()
    """Lines of text that go with it, such as the question in words."""
    warnings: Sequence[Problem] = ()

    def noting(self, *notes: str) -> "Answer":
        self.notes = notes
        return self


class Characters(list[dict[str, Any]]):
    """The JSON of `roll`."""

    descriptions: Sequence[str] = ()
    """Each character as lines of text."""
    deck: str = ""
    """The aid that prints them as cards."""
    warnings: Sequence[Problem] = ()


def plain(value: Any) -> Any:
    """Returns a loaded value as JSON can hold it. Fractions become strings in lowest terms."""
    if isinstance(value, FileRef):
        return str(value.path)
    if isinstance(value, Place):
        return str(value)
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {plain(key): plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [plain(each) for each in value]
    return str(value) if isinstance(value, Fraction | str) else value


def shares(distribution: Mapping[int, Fraction]) -> dict[str, str]:
    """Returns a distribution with its outcomes as text too."""
    return {str(outcome): str(share) for outcome, share in distribution.items()}
