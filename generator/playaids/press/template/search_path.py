"""Finds the files that a template names, and only inside the folders that it may read."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from playaids.common.pictures_by_name import find_picture
from playaids.problems import InputError, Located, Place, Problem, quoted


class Folders(NamedTuple):
    """The folders that a build may read, and the functions that read them.

    Templates, icons and fonts are looked up in `templates`, the GM's own folder first.
    Pictures and texts may also come from `own`: the folder of the settings, adventure or game.
    """

    templates: Sequence[Path]
    read_text: Callable[[Path], str]
    read_bytes: Callable[[Path, Place | None, int], bytes]
    """Reads a file, given where it was named and its limit in MB."""
    own: Sequence[Path] = ()
    sealed: Sequence[Path] = ()
    """Folders whose files can name only files in the same folder."""

    def find(self, name: str) -> Path | None:
        for folder in self.templates:
            if (path := folder / name).is_file() and _lies_in(path, folder):
                return path
        return None

    def icon(self, name: str, named_at: Place | None) -> Path | None:
        """Finds an icon in the icons/ of the templates, or else beside the file that names it."""
        if (found := self.find(f"icons/{name}.svg")) or not named_at:
            return found
        path = named_at.file.parent / "icons" / f"{name}.svg"
        roots = self._seal([named_at.file.parent]) or [*self.own, *self.templates]
        return path if path.is_file() and any(_lies_in(path, root) for root in roots) else None

    def named_file(self, name: str, written_at: Place | None) -> Path:
        """Finds a `src`, looking first beside the file that names it: a row's, or the template."""
        place = name.place if isinstance(name, Located) else written_at
        beside = [place.file.parent] if place else []
        roots = self._seal(beside) or [*self.own, *self.templates]
        paths = [folder / name.replace("\\", "/") for folder in (*beside, *roots)]
        inside = [path for path in paths if any(_lies_in(path, root) for root in roots)]
        if found := next(filter(os.path.isfile, inside), None):
            return found
        if not inside or any(map(os.path.isfile, paths)):
            fix = "Copy it into the folder, and name it by a path from the file that names it."
            raise InputError(Problem(place, f"{quoted(name)} is outside the folder", fix))
        if name:
            self.read_bytes(inside[0], place, 0)
        raise InputError(Problem(place, "no file is named", "Give the file's name."))

    def named_picture(self, name: str, written_at: Place | None) -> Path:
        """Finds Markdown's picture by its path, or else by its name under the text's folder."""
        try:
            return self.named_file(name, written_at)
        except InputError:
            place = name.place if isinstance(name, Located) else written_at
            beside = [place.file.parent] if place else []
            readable = [*self.own, *self.templates]
            own = [each for each in beside if any(_lies_in(each, root) for root in readable)]
            for root in self._seal(beside) or own:
                if found := find_picture(name, beside[0], root):
                    return found
            raise

    def _seal(self, beside: Sequence[Path]) -> list[Path]:
        """Returns the innermost sealed folder around a folder, if there is one."""
        seals = [folder for folder in self.sealed if beside and _lies_in(beside[0], folder)]
        return sorted(seals, key=lambda folder: len(folder.resolve().parts))[-1:]


def _lies_in(path: Path, folder: Path) -> bool:
    """Says whether the path is the folder or is inside it, once every link is followed."""
    try:
        inner, outer = (os.path.normcase(os.path.realpath(each)) for each in (path, folder))
    except (OSError, ValueError):
        return False
    return (inner + os.sep).startswith(outer.rstrip(os.sep) + os.sep)
