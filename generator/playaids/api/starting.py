"""The files that start a GM's own settings, adventure or game, and copies of our templates."""

import json
from pathlib import Path
from typing import Any

from playaids import registry
from playaids.api.arguments import path_of
from playaids.api.options import PathName, fresh_seed
from playaids.loading import adventure, bundled
from playaids.loading.decoding.json_schema import settings_schema
from playaids.loading.project import LoadedProject
from playaids.loading.settings import FILE_NAME, settings_shape
from playaids.press.template.moved import MOVED
from playaids.problems import UsageError, did_you_mean, one_of, quoted

STARTERS = Path(__file__).parent / "starter"
ADVENTURE_FILE = "adventure.md"
NO_GAME = "none"
PLAYS_THIS_FOLDER = "adventure: .\n"


def starter(kind: str, game: str = "") -> dict[str, bytes]:
    """Returns the files that start `settings`, a `game`, an `aid`, or an `adventure`.

    An adventure is for `game`, or for none. The name of one of ours gives a copy of it.
    """
    if kind == "aid":
        return _files_in(STARTERS / kind)
    if kind in ("settings", "game"):
        return game_files() if kind == "game" else settings_files()
    if kind == "adventure" and (game or NO_GAME) in adventure_starters():
        return adventure_files(game or NO_GAME)
    fix = f"Use settings, game, aid, or adventure with {one_of(adventure_starters())}."
    raise UsageError(f"there is no starter {quoted(f'{kind} {game}'.strip())}", fix)


def settings_for(folder: PathName) -> str:
    """Returns settings for a folder that has none, which name the game or adventure in it."""
    path = path_of("the folder", folder)
    if (path / "game.yaml").is_file():
        return "games: [.]\n"
    return PLAYS_THIS_FOLDER if adventure.file_of(path).is_file() else ""


def settings_files() -> dict[str, bytes]:
    """Returns commented settings with a fresh seed, their JSON Schema, and a sample table."""
    files = _files_in(STARTERS / "settings")
    files[FILE_NAME] = files[FILE_NAME].replace(b"FRESH-SEED", fresh_seed().encode())
    return files | _schema(settings_shape(registry.kinds()), "playaids", "settings")


def adventure_starters() -> list[str]:
    """Returns what an adventure can start from: a game, none, or an adventure of ours."""
    return [*registry.GAMES, NO_GAME, *adventure.our_adventures()]


def adventure_files(name: str) -> dict[str, bytes]:
    """Returns a small adventure or a copy of one of ours, and settings that play it."""
    if ours := adventure.our_adventures().get(name):
        files = _files_in(ours)
    else:
        files = {ADVENTURE_FILE: (STARTERS / "adventures" / f"{name}.md").read_bytes()}
    return files | {FILE_NAME: f"seed: {fresh_seed()}\n{PLAYS_THIS_FOLDER}".encode()}


def game_files() -> dict[str, bytes]:
    """Returns a small game, and settings that name it."""
    from playaids.loading.folder.schema import WrittenGame

    files = _files_in(STARTERS / "game") | _schema(WrittenGame, "game", "game")
    return files | {FILE_NAME: f"seed: {fresh_seed()}\ngames: [.]\n".encode()}


def template_copy(project: LoadedProject, typed: str) -> dict[str, bytes]:
    """Returns an aid's template, or any other, under the name that would override it."""
    names = bundled.template_names()
    by_name = {name: (name, name) for name in names}
    by_name |= {old: (new, new) for old, new in MOVED.items()}
    for aid in project.aids.values():
        if aid.template in names:
            saved_as = aid.override or aid.template
            by_name[aid.name] = by_name[saved_as] = (aid.template, saved_as)
    name, saved_as = by_name.get(typed.replace("\\", "/"), ("", ""))
    if not name:
        fix = f"{did_you_mean(typed, by_name.keys() - MOVED.keys())}`playaids template` lists them."
        raise UsageError(f"there is no template {quoted(typed)}", fix)
    return {saved_as: (bundled.TEMPLATES / name).read_bytes()}


def _files_in(folder: Path) -> dict[str, bytes]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _schema(shape: type[Any], stem: str, title: str) -> dict[str, bytes]:
    text = json.dumps(settings_schema(shape, f"playaids {title}"), indent=1)
    return {f"{stem}.schema.json": f"{text}\n".encode()}
