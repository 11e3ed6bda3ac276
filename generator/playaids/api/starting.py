"""The files that start a GM's own settings, adventure or game, and copies of our templates."""

import json
from pathlib import Path
from typing import Any

from playaids import registry
from playaids.api.options import fresh_seed
from playaids.loading import bundled
from playaids.loading.adventure import file_shape
from playaids.loading.decoding.json_schema import settings_schema
from playaids.loading.project import LoadedProject
from playaids.loading.settings import FILE_NAME, settings_shape
from playaids.problems import UsageError, did_you_mean, quoted

STARTERS = Path(__file__).parent / "starter"


def settings_files() -> dict[str, bytes]:
    """Returns commented settings with a fresh seed, their JSON Schema, and a sample table."""
    files = _starter("settings")
    files[FILE_NAME] = files[FILE_NAME].replace(b"FRESH-SEED", fresh_seed().encode())
    return files | _schema(settings_shape(registry.kinds()), "playaids", "settings")


def adventure_files(game: str) -> dict[str, bytes]:
    """Returns a small adventure, and settings that play it."""
    (shapes,) = (k.adventure for k in registry.kinds() if k.name == game and k.adventure)
    files = _starter(f"{game}-adventure") | _schema(file_shape(shapes), "adventure", "adventure")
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
    for aid in project.aids.values():
        if aid.template in names:
            saved_as = aid.override or aid.template
            by_name[aid.name] = by_name[saved_as] = (aid.template, saved_as)
    name, saved_as = by_name.get(typed.replace("\\", "/"), ("", ""))
    if not name:
        fix = f"{did_you_mean(typed, by_name)}`playaids template` lists them."
        raise UsageError(f"there is no template {quoted(typed)}", fix)
    return {saved_as: (bundled.TEMPLATES / name).read_bytes()}


def _starter(name: str) -> dict[str, bytes]:
    files = sorted(path for path in (STARTERS / name).rglob("*") if path.is_file())
    return {path.relative_to(STARTERS / name).as_posix(): path.read_bytes() for path in files}


def _schema(shape: type[Any], stem: str, title: str) -> dict[str, bytes]:
    text = json.dumps(settings_schema(shape, f"playaids {title}"), indent=1)
    return {f"{stem}.schema.json": f"{text}\n".encode()}
