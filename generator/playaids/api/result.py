"""A finished build, in memory."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from playaids.api.options import PathName
from playaids.problems import Problem

if TYPE_CHECKING:
    from playaids.press.model.sheets import Piece


class Made(NamedTuple):
    """What a build made of one aid. `file` is its PDF, or for a shop, its folder."""

    name: str
    file: str
    pages: int = 0
    sheets: int = 0
    duplex: str = "none"
    pieces: Sequence["Piece"] = ()
    repeats: Sequence[int] = ()
    """The pages that are copies of the page before."""
    pictures: int = 0
    adventure: str = ""
    """The title of the adventure in it, if it is a kit."""
    for_shop: str = ""
    """What the shop gets, in words."""


@dataclass
class Output:
    """The files of a build, and what saving them takes."""

    files: dict[str, bytes] = field(default_factory=dict)
    aids: list[Made] = field(default_factory=list)
    replaces: list[str] = field(default_factory=list)
    """Patterns for an earlier build's files, which would otherwise lie among the new ones."""
    placed: list[Callable[[Path], Mapping[str, bytes]]] = field(default_factory=list)
    """Each makes files that name the folder they are saved in."""
    notes: list[str] = field(default_factory=list)


class Result:
    """The files that `Project.build` made. Nothing is written until `save`."""

    def __init__(self, output: Output, seed: str, warnings: Sequence[Problem], out: Path) -> None:
        self._output, self._out = output, out
        self.files: dict[str, bytes] = self._files_for(out)
        """Each file's bytes, by its path in the output folder."""
        self.aids: list[Made] = output.aids
        self.notes: list[str] = output.notes
        """Lines of text for the GM, such as which paper was used."""
        self.seed: str = seed
        self.warnings: list[Problem] = list(warnings)

    def save(self, folder: PathName | None = None) -> list[Path]:
        """Writes all of the files or none, to `folder` or else `out`. Returns their paths."""
        from playaids.api.saving import save_all

        where = self._out if folder is None else Path(folder)
        return save_all(where, self._files_for(where), self._output.replaces)

    def _files_for(self, folder: Path) -> dict[str, bytes]:
        files = dict(self._output.files)
        for place in self._output.placed:
            files |= place(folder)
        return files
