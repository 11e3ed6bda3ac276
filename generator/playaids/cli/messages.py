"""Shows results on stdout and problems on stderr."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from playaids.problems import InputError, Place, Problem, Report

MOST_SHOWN = 100
WIDEST_EXCERPT = 100


def print_json(value: Any) -> None:
    import json

    print(json.dumps(value, indent=2, ensure_ascii=False))


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def in_order(report: Report) -> list[Problem]:
    """By file and line, each once."""
    problems = list(dict.fromkeys(report.problems))
    files = {file: n for n, file in enumerate({p.place and p.place.file: 0 for p in problems})}
    return sorted(
        problems,
        key=lambda p: (files[p.place and p.place.file], (p.place.line or 0) if p.place else 0),
    )


def show_problems(report: Report) -> None:
    problems = in_order(report)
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
