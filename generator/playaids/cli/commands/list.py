from argparse import Namespace

from playaids.api.opening import open_leniently
from playaids.api.project import listed
from playaids.cli.messages import print_json
from playaids.cli.opening import config_of, options_of
from playaids.problems import Report


def run(arguments: Namespace, report: Report) -> None:
    aids = listed(open_leniently(config_of(arguments), options_of(arguments), report))
    if arguments.json:
        print_json(aids)
        return
    width = max(len(aid["name"]) for aid in aids)
    for aid in aids:
        print(f"{aid['name']:<{width}}  {aid['summary']}".rstrip())
