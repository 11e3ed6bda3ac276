"""Shows results on stdout, and problems and progress on stderr."""

import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

from playaids.problems import InputError, Place, Report

BAR_WIDTH = 30
QUIET_SECONDS = {"terminal": 0.5, "log": 1.0}
SECONDS_BETWEEN = {"terminal": 0.1, "log": 5.0}


if TYPE_CHECKING:
    from playaids.api.answers import Answer
    from playaids.api.result import Made

MOST_SHOWN = 100
WIDEST_EXCERPT = 100


def print_json(value: Any) -> None:
    import json

    print(json.dumps(value, indent=2, ensure_ascii=False))


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def answered(answer: "Answer", arguments: Namespace, report: Report) -> bool:
    """Passes on an answer's warnings, and prints it if JSON was asked for. Tells if it did."""
    report.problems += answer.warnings
    if arguments.json:
        print_json(answer)
    return bool(arguments.json)


def pages_of(made: "Made") -> str:
    """Says how many pages a PDF has, and how to turn them."""
    flip = f", two-sided: flip on the {made.duplex.replace('-', ' ')}"
    if last := made.fronts:
        fronts, backs = (f"1-{last}", f"{last + 1}-{made.pages}") if last > 1 else ("1", "2")
        flip = f": print {fronts} first, then {backs} on their backs"
    return f"{made.pages:>3} page{'s' * (made.pages != 1)}{flip * (made.duplex != 'none')}"


def show_problems(report: Report) -> None:
    problems = report.in_order()
    errors = [problem for problem in problems if problem.severity == "error"]
    shown = problems if len(problems) <= MOST_SHOWN else (errors or problems)[:MOST_SHOWN]
    lines: dict[Path, list[str]] = {}
    for place, message, fix, severity in shown:
        say(f"{place}: {severity}: {message}" if place else f"{severity}: {message}")
        if place and (excerpt := _excerpt(place, lines)):
            say(f"{place.line:>6} | {excerpt}")
        say("\n".join(f"  {line}" for line in fix.split("\n")))
    if len(shown) < len(problems):
        say(f"... and {len(problems) - len(shown):,} more. `playaids check --json` lists them.")
    if len(errors) > 1:
        say(f"{len(errors):,} errors.")


def _excerpt(place: Place, lines: dict[Path, list[str]]) -> str:
    if place.line and place.file not in lines:
        from playaids.loading.formats.text_file import read_text

        lines[place.file] = []
        with suppress(InputError):
            lines[place.file] = read_text(place.file, Report()).split("\n")
    if not place.line or place.line > len(lines[place.file]):
        return ""
    text = lines[place.file][place.line - 1].rstrip()
    return text if len(text) <= WIDEST_EXCERPT else f"{text[:WIDEST_EXCERPT]}..."


def bar(share: float) -> str:
    return "#" * round(share * BAR_WIDTH)


class ProgressBar:
    """Shows slow work as a bar on a terminal, and if asked, as a rare line in a log."""

    def __init__(self, *, in_logs: bool = False) -> None:
        self._medium = "terminal" if sys.stderr.isatty() else "log"
        self._next = monotonic() + QUIET_SECONDS[self._medium]
        self._drawn = 0
        if self._medium == "log" and not in_logs:
            self._next = float("inf")

    def __call__(self, work: str, share: float) -> None:
        if monotonic() < self._next:
            return
        self._next = monotonic() + SECONDS_BETWEEN[self._medium]
        if self._medium == "log":
            print(f"{work}: {share:.0%} done", file=sys.stderr, flush=True)
            return
        line = f"[{bar(share):<{BAR_WIDTH}}] {share:4.0%} {work}"
        print(f"\r{line:<{self._drawn}}", end="", file=sys.stderr, flush=True)
        self._drawn = len(line)

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        if self._drawn:
            print(f"\r{'':<{self._drawn}}\r", end="", file=sys.stderr, flush=True)
