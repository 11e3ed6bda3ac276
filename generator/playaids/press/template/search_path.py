"""Where the press finds the files that a template names, and nowhere else."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from playaids.problems import InputError, Located, Place, Problem, quoted


class Folders(NamedTuple):
    """Templates, icons and fonts are looked up in `templates`, the GM's own folder first.

    Pictures and texts may also come from `own`: the folder of the settings, adventure or game.
    """

    templates: Sequence[Path]
    read_text: Callable[[Path], str]
    read_bytes: Callable[[Path, Place | None, int], bytes]
    """Given the file, where it was named, and its limit in MB."""
    own: Sequence[Path] = ()
    sealed: Sequence[Path] = ()
    """A file in one of these can name only files in the same one."""

    def find(self, name: str) -> Path | None:
        for folder in self.templates:
            path = folder / name
            if path.is_file() and _lies_in(path, folder):
                return path
        return None

    def named_file(self, name: str, written_at: Place | None) -> Path:
        """A `src`, looked for first beside the file that names it: a row's, or the template."""
        place = name.place if isinstance(name, Located) else written_at
        beside = [place.file.parent] if place else []
        seals = [folder for folder in self.sealed if beside and _lies_in(beside[0], folder)]
        innermost = sorted(seals, key=lambda folder: len(folder.resolve().parts))[-1:]
        roots = innermost or [*self.own, *self.templates]
        paths = [folder / name.replace("\\", "/") for folder in (*beside, *roots)]
        inside = [path for path in paths if any(_lies_in(path, root) for root in roots)]
        for path in inside:
            if _is_file(path):
                return path
        if not inside or any(map(_is_file, paths)):
            fix = "Copy it into the folder, and name it by a path from the file that names it."
            raise InputError(Problem(place, f"{quoted(name)} is outside the folder", fix))
        if name:
            self.read_bytes(inside[0], place, 0)
        raise InputError(Problem(place, "no file is named", "Give the file's name."))


def _lies_in(path: Path, folder: Path) -> bool:
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False
