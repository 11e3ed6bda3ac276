"""Checks the arguments of the Python interface, so that a wrong one is an InputError."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from playaids.problems import UsageError, quoted

Progress = Callable[[str, float], None]
"""Told what is being made, and what share of all the work is done."""


def wrong(name: str, value: object, fix: str) -> UsageError:
    return UsageError(f"{name} cannot be {quoted(repr(value))}", fix)


def path_of(name: str, value: object) -> Path:
    """Returns the path that an argument names. A first ~ is the home folder."""
    with suppress(UnicodeError):
        if isinstance(value, str | bytes | os.PathLike) and b"\0" not in os.fsencode(value):
            # Path.expanduser raises for a name such as ~draft, which is nobody's home.
            return Path(os.path.expanduser(os.fsdecode(value)))  # noqa: PTH111
    raise wrong(name, value, "Give the path of a file or folder.")


def names_of(aids: Iterable[object]) -> list[str]:
    """Returns the names of aids, which may have been given as a list."""
    names: list[str] = []
    for given in aids:
        is_list = isinstance(given, Iterable) and not isinstance(given, str | bytes)
        each: list[Any] = list(given) if is_list else [given]  # type: ignore[call-overload]
        each = [os.fsdecode(name) if isinstance(name, os.PathLike) else name for name in each]
        if not (each and all(isinstance(name, str) for name in each)):
            raise wrong("an aid", given, 'Give names such as "calibration", or nothing for all.')
        names += each
    return names


def progress_of(value: Progress | None) -> Progress:
    """Returns what to tell of progress."""
    if value is not None and not callable(value):
        raise wrong("progress", value, "Give a function of the work and the share that is done.")
    return value or (lambda work, share: None)
