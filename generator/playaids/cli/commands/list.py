from argparse import Namespace

from playaids.cli.messages import print_json
from playaids.cli.opening import open_leniently
from playaids.problems import Report


def run(arguments: Namespace, report: Report) -> None:
    aids = open_leniently(arguments, report).aids.values()
    if arguments.json:
        print_json([{"name": aid.name, "game": aid.game, "summary": aid.summary} for aid in aids])
        return
    width = max(len(aid.name) for aid in aids)
    for aid in aids:
        print(f"{aid.name:<{width}}  {aid.summary}".rstrip())
