from argparse import Namespace

from playaids.aids.catalog import catalog
from playaids.cli.messages import print_json
from playaids.problems import Report


def run(arguments: Namespace, report: Report) -> None:
    entries = catalog().values()
    if arguments.json:
        print_json([{"name": e.name, "game": e.game, "summary": e.aid.summary} for e in entries])
        return
    width = max(len(entry.name) for entry in entries)
    for entry in entries:
        print(f"{entry.name:<{width}}  {entry.aid.summary}")
