"""All the checks of one run."""

from collections.abc import Mapping
from typing import Any

from playaids.checks.examples import check_examples
from playaids.checks.invariants import check_conflicts, check_notes
from playaids.loading.game import Game
from playaids.loading.project import Project
from playaids.problems import Place, Report
from playaids.rules.peasants import scenes as peasant_scenes
from playaids.rules.pigeons import scenes as pigeon_scenes


def check_rules(project: Project, report: Report) -> None:
    """Enough for a command that prints nothing on paper."""
    for game in project.games.values():
        check_conflicts(game, report)


def check_everything(project: Project, report: Report) -> None:
    check_rules(project, report)
    peasants, pigeons = project.peasants, project.pigeons
    for game in project.games.values():
        check_notes(game, report)
    _check_printed_examples(peasants, peasant_scenes.ON_QUICKSTART, report)
    _check_printed_examples(pigeons, pigeon_scenes.ON_QUICKSTART, report)
    check_examples(peasants, lambda scene, rules: scene.work(rules), report)
    with report.collecting():
        check_examples(pigeons, lambda scene, rules: scene.work(rules, pigeons.words), report)


def _check_printed_examples(game: Game[Any], printed: Mapping[str, type], report: Report) -> None:
    for name, kind in printed.items():
        example = game.examples.get(name)
        if not (example and isinstance(example.scene, kind)) or "refused" in example.expect:
            report.error(
                example.place if example else Place(game.folder / "examples.yaml"),
                f'the quick-start needs a playable example named "{name}"',
                f'Keep one with that name and the scene "{kind.__name__.lower()}".',
            )
