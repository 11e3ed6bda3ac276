from argparse import Namespace

from playaids import registry
from playaids.cli.opening import open_project
from playaids.loading.adventure import find_adventure
from playaids.problems import Report


def run(arguments: Namespace, report: Report) -> None:
    games = list(open_project(arguments, report).games.values())
    if arguments.adventure:
        folder = find_adventure(arguments.adventure, None)
        games = [game for game in games if game.adventure_folder == folder]
    registry.forecaster(games[0].kind)(games[0], arguments, report)
