from argparse import Namespace
from typing import Any

from playaids.cli.messages import in_order, print_json
from playaids.cli.opening import config_of, load_and_check
from playaids.cli.plain import plain
from playaids.cli.readings import reading_json, reading_lines
from playaids.loading.game import DealingGame
from playaids.loading.project import Project
from playaids.loading.settings import key_of
from playaids.problems import Problem, Report

ADVENTURE_PARTS = ("scenes", "monsters", "items", "tables", "handouts")


def run(arguments: Namespace, report: Report) -> None:
    project = load_and_check(arguments, report, for_paper=True)
    for game in project.games.values() if project else ():
        if isinstance(game, DealingGame):
            game.warn_if_names_run_out()
        game.advise(report)
    named = arguments.content or arguments.adventure or arguments.games
    has_own_files = named or config_of(arguments)
    if project and report.ok and has_own_files:
        from playaids.cli.building import try_all

        with report.collecting():
            try_all(project, report)
    if arguments.json:
        problems = [_problem(problem) for problem in in_order(report)]
        settings = _understood(project) if project else None
        tables = _tables(project) if project else None
        print_json({"ok": report.ok, "problems": problems, "settings": settings, "tables": tables})
    elif project and report.ok:
        for game in project.games.values():
            values, examples = len(game.book.values), len(game.examples)
            print(
                f"{game.title}: {values} rules {'value agrees' if values == 1 else 'values agree'} "
                f"with {examples} worked example{'s' * (examples != 1)}. "
                f"House rules: {len(game.book.changed)}."
            )
            for name, table in game.readings().items():
                print(*reading_lines(name, table), sep="\n")
            if game.adventure_folder:
                story = game.adventure
                counts = {key: len(getattr(story, key)) for key in ADVENTURE_PARTS}
                print(f"  {story.title}:", ", ".join(f"{key} {n}" for key, n in counts.items()))
        print(f"Settings: {config_of(arguments) or 'no file, so the defaults'}. All is well.")


def _tables(project: Project) -> dict[str, Any]:
    return {
        name: {key: reading_json(table) for key, table in game.readings().items()}
        for name, game in project.games.items()
    }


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
    understood: dict[str, Any] = plain(project.settings)
    for name, game in project.games.items():
        del understood[key_of(name)]
        understood[name] = plain(game.settings) | plain(game.understood())
    for name, entry in understood["aids"].items():
        aid = project.aids.get(name.lower())
        entry["data"] = plain(aid.data) if aid else None
    understood["house_rules"] = {}
    for name, each in project.games.items():
        for key in each.book.changed:
            *path, leaf = name, *key.split(".")
            branch = understood["house_rules"]
            for step in path:
                branch = branch.setdefault(step, {})
            branch[leaf] = plain(each.book.values[key])
    return understood
