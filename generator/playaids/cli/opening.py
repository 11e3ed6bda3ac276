"""Opens the project for a command: a flag beats the settings file, which beats the default."""

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from playaids.checks.project import check_everything, check_rules
from playaids.cli.flags import UsageError
from playaids.loading import bundled
from playaids.loading.hints import FileRef, Seed
from playaids.loading.paper import local_paper
from playaids.loading.project import Project, load_project
from playaids.loading.settings import FILE_NAME
from playaids.problems import InputError, Place, Report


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
    project = load_project(arguments.content or bundled.CONTENT, config_of(arguments), report)
    if project:
        (check_everything if for_paper else check_rules)(project, report)
    return project


def open_project(arguments: Namespace, report: Report, *, for_paper: bool = False) -> Project:
    project = load_and_check(arguments, report, for_paper=for_paper)
    if project is None or not report.ok:
        raise InputError
    return _with_flags(project, vars(arguments))


def fresh_seed() -> Seed:
    return Seed(str(100_000 + int.from_bytes(os.urandom(4), "big") % 900_000))


def settled(project: Project, spare_seed: Seed) -> Project:
    """With a seed and a paper, whether or not the user chose them."""
    settings = project.settings
    seed, paper = settings.seed or spare_seed, settings.paper or local_paper()
    return replace(project, settings=replace(settings, seed=seed, paper=paper))


def _with_flags(project: Project, flags: dict[str, Any]) -> Project:
    def overridden(record: Any, *names: str) -> Any:
        return replace(
            record, **{name: flags[name] for name in names if flags.get(name) is not None}
        )

    settings = overridden(project.settings, "seed", "paper")
    settings = replace(
        settings,
        printer=overridden(settings.printer, "duplex", "back_offset", "bleed"),
        peasants=overridden(settings.peasants, "players", "difficulty", "count"),
        pigeons=overridden(settings.pigeons, "players"),
    )
    if folder := flags.get("templates"):
        if not folder.is_dir():
            raise UsageError(f"--templates: there is no folder {folder}")
        settings = replace(settings, templates=FileRef(folder, Place(folder)))
    if flags.get("first") and not settings.seed:
        raise UsageError("--from needs the deck's seed, which is on every card: add --seed S")
    first, fillable = flags.get("first") or 1, bool(flags.get("fillable"))
    return replace(project, settings=settings, first_card=first, fillable=fillable)
