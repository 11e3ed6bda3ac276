"""From `--game` and the settings' `games:` to kinds of game, each with a name of its own."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from unicodedata import is_normalized

from playaids.loading import file_access
from playaids.loading.decoding.annotations import FileRef
from playaids.loading.folder.load import load
from playaids.loading.folder.schema import FILE_NAME, FolderSettings
from playaids.loading.formats.nodes import Pairs, Scalar, bare, folded
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.game import GameKind
from playaids.loading.settings import key_of
from playaids.problems import InputError, Place, Problem, Report, did_you_mean, one_of, quoted

NAME = re.compile(r"[^\W_][\w-]{0,39}")


def with_folders(
    kinds: Sequence[GameKind],
    in_settings: Sequence[FileRef],
    flagged: Sequence[str],
    taken: Sequence[str],
    report: Report,
) -> tuple[list[GameKind], list[str]]:
    """All the kinds, and the names of those that were flagged, by folder or by name."""
    known, named = list(kinds), []
    for path, place in in_settings:
        with report.collecting():
            _add(path, place, known, taken)
    for typed in flagged:
        path = Path(typed).expanduser() if Path(typed).parts[:1] == ("~",) else Path(typed)
        names = [kind.name for kind in known if folded(kind.name) == folded(typed)]
        with report.collecting():
            is_name = names and not (path / FILE_NAME).is_file()
            named.append(names[0] if is_name else _add(path, None, known, taken))
    return known, named


def _add(path: Path, named_at: Place | None, known: list[GameKind], taken: Sequence[str]) -> str:
    folder = path.parent if path.name == FILE_NAME else path
    names = [kind.name for kind in known]
    file_access.note(folder / FILE_NAME)
    if not (folder / FILE_NAME).is_file():
        fix = f"Name a folder that holds {FILE_NAME}."
        if named_at is None:
            fix = f"{did_you_mean(str(path), names)}{fix[:-1]}, or {one_of(names)}."
        raise InputError(Problem(named_at, f"there is no game in {Place(folder)}", fix))
    for kind in known:
        if kind.folder and kind.folder.samefile(folder):
            return kind.name
    typed = _name_in(folder)
    name = typed.text.lower()
    key = key_of(name)
    if not (NAME.fullmatch(name) and key.isidentifier() and is_normalized("NFKC", key)):
        fix = "It names files, so use up to 40 letters, digits and hyphens, as in barrow-crawl."
        raise InputError(Problem(typed.place, f"a game cannot be called {quoted(name)}", fix))
    if folded(name) in map(folded, [*names, *taken]):
        fix = "Give the game a name that no other game, aid or key of the settings has."
        raise InputError(Problem(typed.place, f'the name "{name}" is taken', fix))
    rules: Any = Mapping[str, Any]
    known.append(GameKind(name, FolderSettings, rules, load, folder=folder))
    return name


def _name_in(folder: Path) -> Scalar:
    with file_access.confined(folder):
        node = read_yaml(folder / FILE_NAME, Report())
    typed = node.get("name") if isinstance(node, Pairs) else None
    if not isinstance(typed, Scalar):
        fix = 'Add a line such as "name: barrow".'
        raise InputError(Problem((typed or node).place, "the game has no name", fix))
    return Scalar(typed.place, bare(typed.text))
