from argparse import Namespace
from typing import Any

from playaids.cli.messages import in_order, print_json
from playaids.cli.opening import config_of, load_and_check
from playaids.cli.plain import plain
from playaids.loading.peasants import warn_if_names_run_out
from playaids.loading.project import Project
from playaids.problems import Problem, Report


def run(arguments: Namespace, report: Report) -> None:
    project = load_and_check(arguments, report, for_paper=True)
    if project:
        warn_if_names_run_out(project.peasants, project.settings.peasants.count, report)
    if arguments.json:
        problems = [_problem(problem) for problem in in_order(report)]
        settings = _understood(project) if project else None
        print_json({"ok": report.ok, "problems": problems, "settings": settings})
    elif project and report.ok:
        for game in project.games.values():
            print(
                f"{game.credit.title}: {len(game.book.values)} rules values agree with "
                f"{len(game.examples)} worked examples. House rules: {len(game.book.changed)}."
            )
        print(f"Settings: {config_of(arguments) or 'no file, so the defaults'}. All is well.")


def _problem(problem: Problem) -> dict[str, Any]:
    place = problem.place
    return {
        "file": place.short_file if place else None,
        "line": place.line if place else None,
        "severity": problem.severity,
        "message": f"{problem.message}. {problem.fix}",
        "fix": problem.fix,
    }


def _understood(project: Project) -> dict[str, Any]:
    """The settings, with the GM's own tables and changed rules in place of how they were given."""
    settings, game = project.settings, project.peasants
    understood: dict[str, Any] = plain(settings)
    understood["peasants"]["forecast"] = plain(game.assumptions)
    understood["peasants"]["tables"] = {
        name: entries
        for name, entries in plain(game.tables).items()
        if getattr(settings.peasants.tables, name) is not None
    }
    understood["house_rules"] = {}
    for name, each in project.games.items():
        for key in each.book.changed:
            *path, leaf = name, *key.split(".")
            branch = understood["house_rules"]
            for step in path:
                branch = branch.setdefault(step, {})
            branch[leaf] = plain(each.book.values[key])
    return understood
