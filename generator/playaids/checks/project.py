"""All the checks of one run."""

from typing import Any

from playaids.checks.examples import check_examples
from playaids.checks.invariants import check_conflicts, check_notes
from playaids.loading.game import Game
from playaids.loading.project import Project
from playaids.problems import Place, Report


def check_rules(project: Project, report: Report) -> None:
    """Enough for a command that prints nothing on paper."""
    for game in project.games.values():
        check_conflicts(game, report)


def check_everything(project: Project, report: Report) -> None:
    check_rules(project, report)
    for game in project.games.values():
        if game.is_annotated:
            check_notes(game, report)
        _check_quickstart_examples(game, report)
        with report.collecting():
            check_examples(game, game.work, report)
        game.audit(report)


def _check_quickstart_examples(game: Game[Any, Any], report: Report) -> None:
    for name, kind in game.on_quickstart.items():
        example = game.examples.get(name)
        if not (example and isinstance(example.scene, kind)) or "refused" in example.expect:
            report.error(
                example.place if example else Place(game.folder / "examples.yaml"),
                f'the quick-start needs a playable example named "{name}"',
                f'Keep one with that name and the scene "{kind.__name__.lower()}".',
            )
