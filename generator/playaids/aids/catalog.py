"""Finds the aids: aids/peasants/deck.py is `peasants-deck`, set by templates/peasants/deck.xml."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from playaids.loading.project import Project

Context = dict[str, Any]
"""A template's variables. GMs' own templates rely on them, so add names but never remove one."""


class Part(NamedTuple):
    """An aid inside a kit, with any variables that differ from the aid by itself."""

    aid: str
    copies: int = 1
    changes: Mapping[str, Any] = {}


class Aid(NamedTuple):
    """With `parts`, the aid is a kit, and its own template is the first page."""

    summary: str
    context: Callable[[Project], Context]
    parts: Callable[[Project], Sequence[Part]] | None = None


class Entry(NamedTuple):
    name: str
    game: str | None
    template: str
    aid: Aid


@cache
def catalog() -> dict[str, Entry]:
    folder = Path(__file__).parent
    entries = {}
    for pattern in ("*/[a-z]*.py", "[a-z]*.py"):
        for file in sorted(folder.glob(pattern)):
            steps = file.relative_to(folder).with_suffix("").parts
            module = import_module(".".join([str(__package__), *steps]))
            if hasattr(module, "AID"):
                name, game = "-".join(steps), steps[0] if len(steps) > 1 else None
                entries[name] = Entry(name, game, f"{'/'.join(steps)}.xml", module.AID)
    return entries
