"""Opens the project that a command's flags name."""

import os
from argparse import Namespace
from pathlib import Path
from typing import Any

from playaids.api.options import READERS
from playaids.api.project import Project, files_of
from playaids.loading.settings import FILE_NAME
from playaids.problems import InputError, Place, Report

MISNAMED = ("playaids.yml", f"{FILE_NAME}.txt", "playaids.txt")


def config_of(arguments: Namespace) -> Path | None:
    """Returns the settings file: the one named, or else the one in this folder."""
    default = Path(FILE_NAME)
    return arguments.config or (default if os.path.lexists(default) else None)


def options_of(arguments: Namespace) -> dict[str, Any]:
    """Returns the flags that are options of `load`."""
    return {name: getattr(arguments, name, None) for name in READERS}


def open_project(arguments: Namespace, report: Report, spare_seed: str = "") -> Project:
    """Returns the project, even with mistakes: its methods raise those that matter to them."""
    config = config_of(arguments)
    for path in filter(Path.is_file, map(Path, () if config else MISNAMED)):
        fix = f"Rename it to {FILE_NAME}, or to something else if it holds no settings."
        report.error(Place(path), "this file is not read, so no setting in it would apply", fix)
        raise InputError
    named = getattr(arguments, "aids", None) or files_of(getattr(arguments, "files", ()))
    return Project(config, options_of(arguments), spare_seed, named)
