import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from textwrap import indent
from typing import Any

import yaml

from playaids.cli.flags import UsageError
from playaids.cli.messages import print_json, say
from playaids.cli.opening import open_project
from playaids.cli.plain import plain
from playaids.loading.game import DealingGame
from playaids.loading.project import Project
from playaids.problems import Report

Record = dict[str, Any]
Writer = Callable[[Sequence[Record]], None]

FORMULA_STARTS = ("=", "+", "-", "@")


def run(arguments: Namespace, report: Report) -> None:
    project = open_project(arguments, report, for_paper=bool(arguments.pdf))
    game = next(game for game in project.games.values() if isinstance(game, DealingGame))
    game.warn_if_names_run_out(arguments.count)
    if arguments.pdf:
        _print_cards(arguments, project, f"{game.name}-deck", report)
    records = game.records(arguments.count)
    if arguments.format == "text":
        print("\n".join(map(game.describe, records)))
    else:
        writers: dict[str, Writer] = {"json": print_json, "csv": _csv, "yaml": _yaml}
        writers[arguments.format](records)


def _print_cards(arguments: Namespace, project: Project, deck: str, report: Report) -> None:
    from playaids.cli.building import build_all, describe, paper_line
    from playaids.cli.saving import save_all

    if arguments.pdf.suffix.lower() != ".pdf" and arguments.pdf.is_file():
        raise UsageError(f"--pdf would overwrite {arguments.pdf}. Name a file that ends in .pdf.")
    if deck not in project.aids:
        raise UsageError(f"--pdf needs the aid {deck}, which the game's manifest does not list.")
    (built,) = build_all([project.aids[deck]], project, arguments, report)
    save_all({arguments.pdf: built.pdf})
    say(f"{arguments.pdf} {describe(built)}")
    say(paper_line(project))


def _flat(record: Record) -> Record:
    """A part's name takes the part's own column, and each of its other values gets one."""
    flat: Record = {}
    for key, value in record.items():
        parts = value if isinstance(value, dict) else {"name": value}
        flat |= {key if part == "name" else f"{key}_{part}": each for part, each in parts.items()}
    return flat


def _csv(records: Sequence[Record]) -> None:
    import csv

    def as_text(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell

    rows = list(map(_flat, records))
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(rows[0])
    writer.writerows(map(as_text, row.values()) for row in rows)


def _yaml(records: Sequence[Record]) -> None:
    """Indented to stand under `characters:` as it is."""
    text = yaml.safe_dump(
        plain(records), allow_unicode=True, sort_keys=False, default_flow_style=None
    )
    print(indent(text, "    "), end="")
