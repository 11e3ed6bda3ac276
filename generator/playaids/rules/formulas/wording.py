"""Pieces of messages. The rules cannot import `problems`, which knows about files."""

from collections.abc import Iterable

_MOST_SHOWN = 60


def quoted(text: str) -> str:
    shown = repr(text[:_MOST_SHOWN])[1:-1]
    return f'"{shown}..."' if len(text) > _MOST_SHOWN else f'"{shown}"'


def suggestion(typed: str, names: Iterable[str]) -> str:
    """The nearest name. A rules value is also found by the last part of its key."""
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in names}
    spellings = {key.rpartition(".")[2]: name for key, name in by_lower.items()} | by_lower
    close = get_close_matches(typed.lower(), spellings, n=1)
    return f'Did you mean "{spellings[close[0]]}"? ' if close else ""
