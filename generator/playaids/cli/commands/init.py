import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from playaids import registry
from playaids.cli.opening import fresh_seed
from playaids.cli.saving import save_new
from playaids.loading.adventure import file_shape
from playaids.loading.decoding.json_schema import settings_schema
from playaids.loading.settings import FILE_NAME, settings_shape
from playaids.problems import Report

STARTERS = Path(__file__).parent.parent / "starter"


def run(arguments: Namespace, report: Report) -> None:
    folder: Path = arguments.folder
    there = "" if folder == Path() else " in that folder"
    kinds = registry.kinds()
    if game := arguments.adventure_for:
        (shapes,) = (kind.adventure for kind in kinds if kind.name == game and kind.adventure)
        files = _starter(f"{game}-adventure")
        files["adventure.schema.json"] = _schema(file_shape(shapes), "playaids adventure")
        if not (folder / FILE_NAME).exists():
            files[FILE_NAME] = f"seed: {fresh_seed()}\n{game}: {{adventure: .}}\n".encode()
        flag = "" if FILE_NAME in files else " --adventure ."
        advice = f'Edit adventure.yaml, then run "playaids build {game}-adventure{flag}"{there}.'
    elif arguments.new_game:
        from playaids.loading.folder.schema import WrittenGame

        files = _starter("game")
        files["game.schema.json"] = _schema(WrittenGame, "playaids game")
        if not (folder / FILE_NAME).exists():
            files[FILE_NAME] = f"seed: {fresh_seed()}\ngames: [.]\n".encode()
        advice = f'Edit game.yaml, then run "playaids build --game ."{there}.'
    else:
        files = _starter("settings")
        files[FILE_NAME] = files[FILE_NAME].replace(b"FRESH-SEED", fresh_seed().encode())
        files["playaids.schema.json"] = _schema(settings_shape(kinds), "playaids settings")
        advice = f'Edit {FILE_NAME}, then run "playaids build"{there}.'
    placed = {folder / name: data for name, data in files.items()}
    save_new(placed, "Choose another folder, or move it away.")
    print(*(f"Wrote {path}" for path in placed), advice, sep="\n")


def _starter(name: str) -> dict[str, bytes]:
    files = sorted(path for path in (STARTERS / name).rglob("*") if path.is_file())
    return {path.relative_to(STARTERS / name).as_posix(): path.read_bytes() for path in files}


def _schema(shape: type[Any], title: str) -> bytes:
    return json.dumps(settings_schema(shape, title), indent=1).encode() + b"\n"
