"""A finished build, in memory."""

from collections import ChainMap
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from playaids.api.arguments import path_of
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
    blanks: Sequence[int] = ()
    """The backs that are left empty, so that the next page starts a sheet."""
    for_shop: str = ""
    """What the shop gets, in words."""
    fronts: int = 0
    """With a `back_order`, how many pages to print before the stack is put in again."""


@dataclass
class Output:
    """The files of a build, and what saving them takes."""

    files: dict[str, bytes] = field(default_factory=dict)
    pictures: MutableMapping[str, bytes] = field(default_factory=dict)
    """The PNG files, which may be too many for memory."""
    aids: list[Made] = field(default_factory=list)
    replaces: list[str] = field(default_factory=list)
    """Patterns for an earlier build's files, which would otherwise lie among the new ones."""
    placed: list[Callable[[Path], Mapping[str, bytes]]] = field(default_factory=list)
    """Each makes files that name the folder they are saved in."""
    notes: list[str] = field(default_factory=list)
    uses_seed: bool = True


class Result:
    """The files that `Project.build` made. Nothing is written until `save`."""

    def __init__(self, output: Output, seed: str, warnings: Sequence[Problem], out: Path) -> None:
        self._output, self._out = output, out
        self.aids: list[Made] = output.aids
        self.notes: list[str] = output.notes
        """Lines of text for the GM, such as which paper was used."""
        self.seed: str = seed
        self.uses_seed: bool = output.uses_seed
        """False if nothing was dealt or played, so that any seed gives these files."""
        self.warnings: list[Problem] = list(warnings)

    @cached_property
    def files(self) -> dict[str, bytes]:
        """Each file's bytes, by its path in the output folder."""
        files = self._files_for(self._out)
        return {name: files[name] for name in self._in_order(files)}

    def save(self, folder: PathName | None = None) -> list[Path]:
        """Writes all of the files or none, to `folder` or else `out`. Returns their paths."""
        from playaids.api import leftovers
        from playaids.api.saving import save_all

        where = self._out if folder is None else path_of("the folder", folder)

        def tidy(new: list[Path]) -> None:
            gone, renewed = leftovers.remove(where, self._output.replaces, new), {*new}
            renewed.update([path.parent for path in new])
            places = {path if path.parent == where else path.parent for path in gone} - renewed
            if named := ", ".join(map(str, sorted(places))):
                self.notes.append(f"Removed what an earlier build left, now out of date: {named}.")

        save_all(where, files := self._files_for(where), tidy)
        return [where / name for name in self._in_order(files)]

    def _files_for(self, folder: Path) -> Mapping[str, bytes]:
        placed = [dict(place(folder)) for place in self._output.placed]
        return ChainMap(self._output.files, *placed, self._output.pictures)

    def _in_order(self, files: Mapping[str, bytes]) -> list[str]:
        """The PDFs, and then the rest by name, as workers finish pictures in any order."""
        return [*self._output.files, *sorted(files.keys() - self._output.files.keys())]
