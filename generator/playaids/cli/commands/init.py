from argparse import Namespace
from pathlib import Path

from playaids.api import starting
from playaids.api.saving import save_new
from playaids.loading.settings import FILE_NAME
from playaids.problems import Report


def run(arguments: Namespace, report: Report) -> None:
    folder: Path = arguments.folder
    start, has_settings = arguments.adventure_for, (folder / FILE_NAME).exists()
    if start:
        files, edit = starting.adventure_files(start), starting.ADVENTURE_FILE
        then = f" {edit}"
    elif arguments.new_game:
        files, edit, then = starting.game_files(), "game.yaml", " --game ."
    else:
        files, edit, then = starting.settings_files(), FILE_NAME, ""
    if has_settings and edit != FILE_NAME:
        del files[FILE_NAME]
    for path in save_new(folder, files, "Choose another folder, or move it away."):
        print(f"Wrote {path}")
    print(f'Edit {edit}, then run "playaids build{then}"{" in that folder" * (folder != Path())}.')
