import io
import re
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
EXACT_NUMBER = r"0|[1-9]\d{0,10}"
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
CONVERTED = rf"true|false|(?=.*\d)(?:{MONTH}|[ap]m|[\d .,:/%$€£()e+-]){{1,40}}"
"""Text that Excel would open as a number, a date or a truth value."""


def run(arguments: Namespace, report: Report) -> None:
    if arguments.cards and (arguments.count or arguments.first):
        raise UsageError("--cards names the cards, so leave out N and --from.")
    arguments.count = arguments.count or 1
    project = open_project(arguments, report, for_paper=bool(arguments.pdf))
    game = _rolled(project)
    game.warn_if_names_run_out(arguments.count)
    if arguments.pdf:
        _print_cards(arguments, project, f"{game.name}-deck", report)
    records = game.records(arguments.count)
    if arguments.format == "text":
        print("\n".join(map(game.describe, records)))
    else:
        writers: dict[str, Writer] = {
            "json": print_json,
            "csv": _csv,
            "excel": _excel,
            "yaml": _yaml,
        }
        writers[arguments.format](records)


def _rolled(project: Project) -> DealingGame[Any, Any]:
    """Of several that --game names, the first that has characters."""
    for name in project.featured or project.games:
        if isinstance(game := project.games[name], DealingGame) and game.has_characters:
            return game
    raise UsageError(f"{project.featured[0]} has no characters to roll.")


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
    _write_rows(records, _no_formula, "\n")


def _excel(records: Sequence[Record]) -> None:
    """Without a byte-order mark, Excel reads UTF-8 in the system's old code page."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")  # Windows would add a second CR to each line.
    sys.stdout.write("\ufeff")
    _write_rows(records, _unconverted, "\r\n")


def _no_formula(text: str) -> str:
    return f"'{text}" if text.startswith(FORMULA_STARTS) else text


def _unconverted(text: str) -> str:
    """Quotes alone do not stop Excel from opening 007 as 7, or 1-2 as a date."""
    text = _no_formula(text)
    changes = re.fullmatch(CONVERTED, text, re.IGNORECASE) and not re.fullmatch(EXACT_NUMBER, text)
    return f'="{text}"' if changes else text


def _write_rows(records: Sequence[Record], guarded: Callable[[str], str], line_end: str) -> None:
    import csv

    def as_text(cell: object) -> object:
        return guarded(cell) if isinstance(cell, str) else cell

    rows = list(map(_flat, records))
    writer = csv.writer(sys.stdout, lineterminator=line_end)
    writer.writerow(rows[0])
    writer.writerows(map(as_text, row.values()) for row in rows)


def _yaml(records: Sequence[Record]) -> None:
    """Indented to stand under `characters:` as it is."""
    text = yaml.safe_dump(
        plain(records), allow_unicode=True, sort_keys=False, default_flow_style=None
    )
    print(indent(text, "    "), end="")
