"""What stops a page from being printed."""

from pathlib import Path
from typing import NamedTuple


class Source(NamedTuple):
    file: Path
    line: int | None = None


class Fault(NamedTuple):
    """`texts` and `character` let the caller trace a fault back to the user's own words."""

    source: Source | None
    message: str
    fix: str
    texts: tuple[str, ...] = ()
    character: str = ""


class PressError(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("; ".join(fault.message for fault in faults))
        self.faults = faults


def excerpt(text: str, most: int = 50) -> str:
    return f'"{text[:most]}..."' if len(text) > most else f'"{text}"'
