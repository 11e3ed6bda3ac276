from argparse import Namespace

from playaids import registry
from playaids.cli.flags import UsageError
from playaids.cli.opening import open_project
from playaids.loading.adventure import find_adventure
from playaids.problems import Report


def run(arguments: Namespace, report: Report) -> None:
    project = open_project(arguments, report)
    names = [name for name in (*project.featured, *project.games) if name in registry.GAMES]
    games = [project.games[name] for name in names]
    if arguments.adventure:
        folder = find_adventure(arguments.adventure, None)
        games = [game for game in games if game.adventure_folder == folder]
    if project.featured and games[0].name not in project.featured:
        name = project.featured[0]
        raise UsageError(f"{name} has no forecast. For its chances, use `playaids odds formula`.")
    registry.forecaster(games[0].kind)(games[0], arguments, report)
