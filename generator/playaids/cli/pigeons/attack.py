"""Prints an attack's working."""

from argparse import Namespace

from playaids.cli.messages import answered
from playaids.cli.opening import open_project
from playaids.problems import Report


def run(arguments: Namespace, report: Report) -> None:
    how = {name: getattr(arguments, name) for name in ("grit", "diagonal", "tools", "miss", "word")}
    answer = open_project(arguments, report).attack(arguments.tiles, **how)
    if answered(answer, arguments, report):
        return
    width = max(len(label) for label, _ in answer.working)
    for label, total in answer.working:
        print(f"{label:<{width}}  = {total}")
    print(f"Damage: {answer['damage']}", *answer.notes, sep="\n")
