import io
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from playaids.api.answers import Characters
from playaids.api.project import Project
from playaids.cli.messages import ProgressBar, pages_of, print_json, say
from playaids.cli.opening import open_project
from playaids.problems import Report, UsageError

Record = dict[str, Any]
Writer = Callable[[Sequence[Record]], None]

FORMULA_STARTS = ("=", "+", "-", "@")
EXACT_NUMBER = r"0|[1-9]\d{0,10}"
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
CONVERTED = rf"true|false|(?=.*\d)(?:{MONTH}|[ap]m|[\d .,:/%$€£()e+-]){{1,40}}"
"""Text that Excel would open as a number, a date or a truth value."""


def run(arguments: Namespace, report: Report) -> None:
    if arguments.cards and (arguments.count or arguments.from_):
        raise UsageError("--cards names the cards, so leave out N and --from.")
    arguments.count = arguments.count or 1
    project = open_project(arguments, report)
    rolled = project.roll(arguments.count)
    report.problems += rolled.warnings
    if arguments.pdf:
        _print_cards(project, rolled, arguments.pdf, report)
    writers: dict[str, Writer] = {"json": print_json, "csv": _csv, "excel": _excel, "yaml": _yaml}
    if arguments.format == "text":
        print("\n".join(rolled.descriptions))
    else:
        writers[arguments.format](rolled)


def _print_cards(project: Project, rolled: Characters, path: Path, report: Report) -> None:
    from playaids.api.saving import save_file

    deck = rolled.deck
    if path.suffix.lower() != ".pdf" and path.is_file():
        raise UsageError(f"--pdf would overwrite {path}", "Name a file that ends in .pdf.")
    if all(aid["name"] != deck for aid in project.aids()):
        raise UsageError(f"--pdf needs the aid {deck}, which the game's manifest does not list.")
    with ProgressBar() as progress:
        result = project.build(deck, progress=progress)
    report.problems += result.warnings
    (made,) = result.aids
    save_file(path, result.files[made.file])
    say("\n".join([f"{path} {pages_of(made)}", *result.notes]))


def _flat(record: Record) -> Record:
    """Flattens a record: a part's name takes the part's column, and its other values get more."""
    flat: Record = {}
    for key, value in record.items():
        parts = value if isinstance(value, dict) else {"name": value}
        flat |= {key if part == "name" else f"{key}_{part}": each for part, each in parts.items()}
    return flat


def _csv(records: Sequence[Record]) -> None:
    _write_rows(records, _no_formula, "\n")


def _excel(records: Sequence[Record]) -> None:
    """Writes CSV with a byte-order mark, without which Excel would misread accents."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")  # Windows would add a second CR to each line.
    sys.stdout.write("\ufeff")
    _write_rows(records, _unconverted, "\r\n")


def _no_formula(text: str) -> str:
    return f"'{text}" if text.startswith(FORMULA_STARTS) else text


def _unconverted(text: str) -> str:
    """Guards text that Excel would change: quotes alone let 007 open as 7, and 1-2 as a date."""
    text = _no_formula(text)
    changes = re.fullmatch(CONVERTED, text, re.IGNORECASE) and not re.fullmatch(EXACT_NUMBER, text)
    return f'="{text}"' if changes else text


def _write_rows(records: Sequence[Record], guarded: Callable[[str], str], line_end: str) -> None:
    import csv

    def as_text(cell: object) -> object:
        if isinstance(cell, list):  # The last semicolon keeps a lone entry's commas whole.
            cell = "; ".join(cell) + (";" if len(cell) == 1 and "," in cell[0] else "")
        return guarded(cell) if isinstance(cell, str) else cell

    rows = list(map(_flat, records))
    writer = csv.writer(sys.stdout, lineterminator=line_end)
    writer.writerow(rows[0])
    writer.writerows(map(as_text, row.values()) for row in rows)


def _yaml(records: Sequence[Record]) -> None:
    """Writes YAML that is indented to stand under `characters:` as it is."""
    text = yaml.safe_dump(
        list(records), allow_unicode=True, sort_keys=False, default_flow_style=None
    )
    print(indent(text, "    "), end="")
