"""Prints an attack's working."""

from argparse import Namespace

from playaids.cli.messages import answered
from playaids.cli.opening import open_project
from playaids.problems import Report

REASONS = {
    "miss": "the last tile does not connect",
    "word": "it spells a word",
    "straight": "a straight line",
    "diagonal": "a diagonal line",
    "tool": "it covers a tool",
    "grit": "GRIT",
}


def run(arguments: Namespace, report: Report) -> None:
    how = {name: getattr(arguments, name) for name in ("grit", "diagonal", "tools", "miss", "word")}
    answer = open_project(arguments, report).attack(arguments.tiles, **how)
    if answered(answer, arguments, report):
        return
    values, steps = zip(answer["tiles"], answer["values"], strict=True), answer["steps"]
    lines = [(" + ".join(f"{letter} {value}" for letter, value in values), answer["letter_sum"])]
    lines += [(f"x {step['factor']}: {REASONS[step['reason']]}", step["total"]) for step in steps]
    if steps[-1]["total"] != str(answer["damage"]):
        lines.append(("round down", answer["damage"]))
    width = max(len(label) for label, _ in lines)
    for label, total in lines:
        print(f"{label:<{width}}  = {total}")
    print(f"Damage: {answer['damage']}", *answer.notes, sep="\n")
