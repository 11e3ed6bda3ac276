"""Finds an adventure, and what it says of itself. Its path is a folder, or a lone Markdown file."""

from collections.abc import Sequence
from pathlib import Path

from playaids.loading import bundled, file_access
from playaids.loading.decoding.annotations import LanguageCode
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Node, Pairs, Scalar, bare, folded, is_null
from playaids.loading.formats.text_file import read_text
from playaids.loading.formats.yaml_file import read_yaml
from playaids.problems import (
    InputError,
    Located,
    Place,
    Problem,
    Report,
    did_you_mean,
    one_of,
    quoted,
)

FILE_NAMES = ("adventure.yaml", "adventure.md")
"""With both in a folder, the Markdown may be a text that the YAML names."""
MARKDOWN = (".md", ".markdown", ".txt")


def is_markdown(path: Path) -> bool:
    return path.suffix.lower() in MARKDOWN and not path.is_dir()


def folder_of(path: Path) -> Path:
    """Returns the only folder that an adventure may read."""
    return path.parent if is_markdown(path) else path


def file_of(path: Path) -> Path:
    """Returns the file that an adventure is written in, or would be."""
    if is_markdown(path):
        return path
    files = [path / name for name in FILE_NAMES]
    return next(filter(Path.is_file, files), files[-1])


def our_adventures() -> dict[str, Path]:
    folders = sorted(bundled.CONTENT.glob(f"*/{bundled.ADVENTURES}/*/"))
    return {folder.name: folder for folder in folders if file_of(folder).is_file()}


def our_adventure(game: str) -> Path:
    return next(folder for folder in our_adventures().values() if folder.parts[-3] == game)


def find_adventure(typed: str, named_at: Place | None) -> Path:
    """Returns an adventure by its path from the file that names it, or one of ours by its name."""
    path = Path(bare(typed).replace("\\", "/"))
    path = path.expanduser() if path.parts[:1] == ("~",) else path
    path = named_at.file.parent / path if named_at else path
    path = path.parent if path.name in FILE_NAMES and path == file_of(path.parent) else path
    for file in [path] if is_markdown(path) else [path / name for name in FILE_NAMES]:
        file_access.note(file)
        if file.is_file():
            return path
    ours = our_adventures()
    if found := [each for name, each in ours.items() if folded(name) == folded(typed)]:
        return found[0]
    beside = [each.name for each in path.parent.glob("*.md")]
    fix = f"Name a .md file, a folder that holds {one_of(FILE_NAMES[::-1])}, or {one_of(ours)}."
    message = f"there is no adventure {quoted(typed)}"
    raise InputError(Problem(named_at, message, did_you_mean(typed, [*ours, *beside]) + fix))


def named_game(path: Path) -> Located:
    """Returns the game that an adventure names, which is blank if it names none."""
    top = _top_of(path)
    typed = top.get("game") if isinstance(top, Pairs) else None
    text = typed.text if isinstance(typed, Scalar) and not is_null(typed) else ""
    return Located.at((typed or top).place, text)


def named_language(path: Path) -> str:
    top = _top_of(path)
    typed = top.get("language") if isinstance(top, Pairs) else None
    return Decoder(Report()).decode(typed, LanguageCode) or "" if typed else ""


def game_of(path: Path, games: Sequence[str], default: str = "") -> str:
    """Returns which of these games an adventure is for. `default` is for one that names none."""
    text = named_game(path)
    if found := [game for game in games if folded(game) == folded(text or default)]:
        return found[0]
    message = f"the game cannot be {quoted(text)}" if text else "the adventure names no game"
    fix = f'{did_you_mean(text, games)}Write "game: " and then {one_of(games)}.'
    raise InputError(Problem(text.place, message, fix))


def _top_of(path: Path) -> Node:
    file = file_of(path)
    with file_access.confined(folder_of(path)):
        if is_markdown(file):
            from playaids.loading.adventure.markdown.front_matter import top_keys

            return top_keys(read_text(file, Report()), file)
        return read_yaml(file, Report())
