"""Opens the project for a command: a flag beats the settings file, which beats the default."""

import os
from argparse import Namespace
from pathlib import Path

from playaids import registry
from playaids.checks.project import check_everything, check_rules
from playaids.cli.flags import UsageError
from playaids.loading import bundled
from playaids.loading.decoding.annotations import FileRef, Seed
from playaids.loading.project import Project, load_project
from playaids.loading.settings import FILE_NAME
from playaids.problems import InputError, Place, Report

OVERRIDES = (
    *("seed", "paper", "templates", "duplex", "back_offset", "bleed", "color"),
    *("card_size", "large_print"),
    *("players", "difficulty", "count", "first"),
    *("title", "adventure", "cards", "skip", "groups"),
)
"""The flags that beat a setting of the same name."""


def config_of(arguments: Namespace) -> Path | None:
    default = Path(FILE_NAME)
    return arguments.config or (default if os.path.lexists(default) else None)


def _warn_of_misnamed_settings(arguments: Namespace, report: Report) -> None:
    misnamed = [Path(name) for name in ("playaids.yml", f"{FILE_NAME}.txt", "playaids.txt")]
    for path in filter(Path.is_file, [] if config_of(arguments) else misnamed):
        report.warn(Place(path), "this file is not read", f"Rename it to {FILE_NAME}.")


def load_and_check(arguments: Namespace, report: Report, *, for_paper: bool) -> Project | None:
    """What is bound for paper must pass the worked examples too."""
    _warn_of_misnamed_settings(arguments, report)
    flags = {name: getattr(arguments, name, None) for name in OVERRIDES}
    flags["game_flags"] = arguments.games
    content = arguments.content or bundled.CONTENT
    if folder := flags.get("templates"):
        if not folder.is_dir():
            raise UsageError(f"--templates: there is no folder {folder}")
        flags["templates"] = FileRef(folder, Place(folder))
    seed = getattr(arguments, "spare_seed", None) or fresh_seed()
    project = load_project(registry.kinds(), content, config_of(arguments), report, flags, seed)
    if project:
        (check_everything if for_paper else check_rules)(project, report)
    return project


def open_project(arguments: Namespace, report: Report, *, for_paper: bool = False) -> Project:
    project = load_and_check(arguments, report, for_paper=for_paper)
    if project is None or not report.ok:
        raise InputError
    for flag, name in (("--from", "first"), ("--cards", "cards"), ("--skip", "skip")):
        if getattr(arguments, name, None) and not project.settings.seed:
            raise UsageError(f"{flag} needs the deck's seed, which is on every card: add --seed S")
    return project


def fresh_seed() -> Seed:
    return Seed(str(100_000 + int.from_bytes(os.urandom(4), "big") % 900_000))


def open_leniently(arguments: Namespace, report: Report) -> Project:
    """For a command that only names things. Mistakes can wait for the build."""
    flags = {"game_flags": arguments.games}
    for content, config in (
        (arguments.content or bundled.CONTENT, config_of(arguments)),
        (bundled.CONTENT, None),
    ):
        found = Report()
        project = load_project(registry.kinds(), content, config, found, flags)
        if not found.ok and arguments.command == "list":
            fix = "`playaids check` shows them."
            report.warn(None, "your files have mistakes, so aids may be missing here", fix)
        if project:
            return project
    raise InputError(*found.problems)
