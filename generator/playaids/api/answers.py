"""What a project's questions return: the values of a command's JSON, with what it says beside."""

from collections.abc import Sequence
from typing import Any

from playaids.problems import Problem


class Answer(dict[str, Any]):
    """The JSON of `forecast`, `odds` or `attack`."""

    game: str = ""
    """The game that answered, unless any could have."""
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
