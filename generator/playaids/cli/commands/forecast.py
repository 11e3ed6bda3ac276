from argparse import Namespace

from playaids import registry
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
        message = f"{project.featured[0]} has no forecast here, so this is for {games[0].title}"
        report.warn(None, message, "For the chances of its rolls, use `playaids odds formula`.")
    registry.forecaster(games[0].kind)(games[0], arguments, report)
