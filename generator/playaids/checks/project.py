"""All the checks of one run."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from playaids.checks.examples import check_examples
from playaids.checks.invariants import check_conflicts, check_notes
from playaids.loading.file_access import Record, recording
from playaids.loading.formats.text_file import read_bytes
from playaids.loading.game import DealingGame, Game
from playaids.loading.project import LoadedProject
from playaids.problems import Place, Problem, Report

if TYPE_CHECKING:
    from playaids.loading.folder.game import FolderGame


def check_rules(project: LoadedProject, report: Report) -> None:
    """Checks that the rules hold together, which is enough when nothing is to be printed."""
    for game in project.games.values():
        check_conflicts(game, report)


def check_for_paper(project: LoadedProject, read: Record) -> list[Problem]:
    """Checks the notes and worked examples, unless files with the same bytes have passed."""
    report, passes = Report(), _passes(frozenset(read.items()))
    with Report().collecting():
        earlier = passes[0]
        if earlier is not None and all(hash(read_bytes(p)) == was for p, was in earlier.items()):
            return []
    with recording() as also_read:
        _check_games(project, report)
    passes[:] = [None if report.problems else also_read]
    return report.problems


@lru_cache(maxsize=32)
def _passes(read: frozenset[tuple[Path, int | None]]) -> list[Record | None]:
    """Returns the place that holds what else was read when these files last passed."""
    return [None]


def _check_games(project: LoadedProject, report: Report) -> None:
    for game in project.games.values():
        if game.is_annotated:
            check_notes(game, report)
        _check_quickstart_examples(game, report)
        with report.collecting():
            check_examples(game, game.work, report)
        if game.folder in project.game_folders:
            from playaids.checks.folder_games import check_every_roll

            check_every_roll(cast("FolderGame", game), report)


def advise(project: LoadedProject, report: Report) -> None:
    """Gives the warnings that `check` shows, and that would be noise in a build."""
    for game in project.games.values():
        if isinstance(game, DealingGame):
            report.problems += game.short_of_names()
        if game.folder in project.game_folders:
            from playaids.checks.folder_games import warn_of_unproven

            warn_of_unproven(cast("FolderGame", game), report)


def _check_quickstart_examples(game: Game[Any, Any], report: Report) -> None:
    for name, kind in game.on_quickstart.items():
        example = game.examples.get(name)
        if not (example and isinstance(example.scene, kind)) or "refused" in example.expect:
            report.error(
                example.place if example else Place(game.folder / "examples.yaml"),
                f'the quick-start needs a playable example named "{name}"',
                f'Keep one with that name and the scene "{kind.__name__.lower()}".',
            )
