"""The files that start a GM's own settings, adventure or game, and copies of our templates."""

import json
from contextlib import suppress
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
from playaids.problems import InputError, UsageError, did_you_mean, one_of, quoted

STARTERS = Path(__file__).parent / "starter"


def starter(kind: str, game: str = "") -> dict[str, bytes]:
    """Returns the files that start `settings`, a `game`, an `aid`, or one game's `adventure`."""
    if kind == "aid":
        return _starter(kind)
    if kind in ("settings", "game"):
        return game_files() if kind == "game" else settings_files()
    if kind == "adventure" and game in registry.GAMES:
        return adventure_files(game)
    fix = f"Use settings, game, aid, or adventure with {one_of(list(registry.GAMES))}."
    raise UsageError(f"there is no starter {quoted(f'{kind} {game}'.strip())}", fix)


def settings_for(folder: PathName) -> str:
    """Returns settings for a folder that has none, which name the game or adventure in it."""
    path = path_of("the folder", folder)
    if (path / "game.yaml").is_file():
        return "games: [.]\n"
    if not adventure.file_of(path).is_file():
        return ""
    game = next(iter(registry.GAMES))
    with suppress(InputError):  # The build reports the mistake, at its line.
        game = adventure.game_of(path, [*registry.GAMES])
    return f"{game}: {{adventure: .}}\n"


def settings_files() -> dict[str, bytes]:
    """Returns commented settings with a fresh seed, their JSON Schema, and a sample table."""
    files = _starter("settings")
    files[FILE_NAME] = files[FILE_NAME].replace(b"FRESH-SEED", fresh_seed().encode())
    return files | _schema(settings_shape(registry.kinds()), "playaids", "settings")


def adventure_files(game: str) -> dict[str, bytes]:
    """Returns a small adventure, and settings that play it."""
    (shapes,) = (k.adventure for k in registry.kinds() if k.name == game and k.adventure)
    shape = adventure.file_shape(shapes)
    files = _starter(f"{game}-adventure") | _schema(shape, "adventure", "adventure")
    return files | {FILE_NAME: f"seed: {fresh_seed()}\n{game}: {{adventure: .}}\n".encode()}


def game_files() -> dict[str, bytes]:
    """Returns a small game, and settings that name it."""
    from playaids.loading.folder.schema import WrittenGame

    files = _starter("game") | _schema(WrittenGame, "game", "game")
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


def _starter(name: str) -> dict[str, bytes]:
    files = sorted(path for path in (STARTERS / name).rglob("*") if path.is_file())
    return {path.relative_to(STARTERS / name).as_posix(): path.read_bytes() for path in files}


def _schema(shape: type[Any], stem: str, title: str) -> dict[str, bytes]:
    text = json.dumps(settings_schema(shape, f"playaids {title}"), indent=1)
    return {f"{stem}.schema.json": f"{text}\n".encode()}
