"""Pieces of messages. They know nothing of files, so the rules can use them too."""

from collections.abc import Iterable


def quoted(text: str, most: int = 60) -> str:
    safe = "".join(char if char.isprintable() else repr(char)[1:-1] for char in text[:most])
    return f'"{safe}..."' if len(text) > most else f'"{safe}"'


def one_of(choices: Iterable[object]) -> str:
    *rest, last = map(str, choices)
    return f"{', '.join(rest)} or {last}" if rest else last


def did_you_mean(typed: str, choices: Iterable[str], *, by_last_part: bool = False) -> str:
    """`by_last_part` also finds a dotted key by what follows its last dot."""
    from difflib import get_close_matches

    spellings = {choice.lower(): choice for choice in choices}
    if by_last_part:
        spellings = {key.rpartition(".")[2]: each for key, each in spellings.items()} | spellings
    close = get_close_matches(typed.lower()[:80], spellings, n=1)
    return f'Did you mean "{spellings[close[0]]}"? ' if close else ""
