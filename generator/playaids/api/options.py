"""The options of `load`, which are also the flags of `build`, and how each value is read."""

import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypedDict

from playaids.api.arguments import path_of
from playaids.loading import limits
from playaids.loading.decoding import scalars
from playaids.problems import InputError, Problem, UsageError, did_you_mean, quoted
from playaids.rules.values import Between, Misread

PathName = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """Each may also be text, as it would be typed after its flag. None leaves it unset."""

    seed: str | int | None
    title: str | None
    players: int | str | None
    difficulty: str | None
    adventure: PathName | None
    kit: str | None
    night: int | str | None
    groups: int | str | None
    count: int | str | None
    from_: int | str | None
    skip: Iterable[int] | str | None
    cards: Iterable[int] | str | None
    paper: str | None
    language: str | None
    card_size: str | None
    design: str | None
    large_print: bool | None
    booklet: bool | None
    color: bool | None
    duplex: str | None
    back_offset: tuple[float, float] | str | None
    back_order: str | None
    bleed: float | str | None
    fillable: bool | None
    png: bool | None
    shop: str | None
    templates: PathName | None
    content: PathName | None
    game: PathName | Iterable[PathName] | None
    out: PathName | None


def _whole(low: int, high: int) -> Callable[[str], int]:
    return partial(scalars.whole, allowed=Between(low, high))


def _choice(*choices: str) -> Callable[[str], str]:
    return partial(scalars.choice, choices=choices)


def _offset(typed: str) -> tuple[float, float]:
    parts = typed.strip("[]() ").split(",")
    if len(parts) != 2:
        raise Misread("needs two numbers", "Give millimetres right and down, as in 0.5,-1.")
    right, down = (scalars.fraction(part, limits.OFFSET_MM) for part in parts)
    return float(right), float(down)


READERS: Mapping[str, Callable[[str], Any]] = {
    "seed": scalars.seed,
    "title": scalars.text,
    "players": _whole(1, limits.PLAYERS),
    "difficulty": _choice("easy", "normal", "hard"),
    "kit": _choice("full", "lean", "returning"),
    "night": _whole(1, limits.NIGHTS),
    "groups": _whole(1, limits.GROUPS),
    "count": _whole(1, limits.DECK),
    "from_": _whole(1, limits.FIRST_CARD),
    "paper": scalars.text,
    "language": scalars.language,
    "card_size": scalars.card_size,
    "design": _choice(*scalars.DESIGNS),
    "duplex": _choice("none", "long-edge", "short-edge", "fold"),
    "back_offset": _offset,
    "back_order": _choice("paired", "same", "reverse"),
    "bleed": lambda typed: float(scalars.fraction(typed, limits.BLEED_MM)),
    **dict.fromkeys(("skip", "cards"), scalars.cards),
    **dict.fromkeys(("large_print", "booklet", "color", "fillable", "png"), scalars.switch),
    **dict.fromkeys(("adventure", "shop", "game"), str),
    **{name: partial(path_of, name) for name in ("templates", "content", "out")},
}
OTHER_NAMES = {"from": "from_", "colour": "color"}


def read_options(given: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the options that are set, read as forgivingly as the values in a file."""
    options, problems = {}, list[Problem]()
    for typed, value in given.items():
        name = OTHER_NAMES.get(typed, typed)
        try:
            if texts := _texts(name, value):
                options[name] = texts if name == "game" else read(name, ",".join(texts))
        except UsageError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return options


def _texts(name: str, value: object) -> list[str]:
    if name not in READERS:
        fix = f"{did_you_mean(name, READERS)}The options are: {', '.join(READERS)}."
        raise UsageError(f"there is no option {quoted(name)}", fix)
    if not isinstance(value, Iterable) or isinstance(value, str | bytes):
        return [] if value is None else [_text(name, value)]
    if name not in ("skip", "cards", "game", "back_offset"):
        raise UsageError(f"{name} cannot be a list", "Give one value.")
    return [_text(name, each) for each in value]


def _text(name: str, value: object) -> str:
    if name in ("adventure", "game", "templates", "content", "out"):
        path_of(name, value)  # Any other value would be taken for a name, such as "True".
    if isinstance(value, float):
        return f"{value:.9f}".rstrip("0").rstrip(".")
    return os.fsdecode(value) if isinstance(value, os.PathLike | bytes) else str(value)


def read(name: str, typed: object, reader: Callable[[str], Any] | None = None) -> Any:
    """Reads one option's value, or with a `reader`, an argument's."""
    try:
        return (reader or READERS[name])(str(typed))
    except Misread as misread:
        raise UsageError(f"{name} {misread.message}", misread.fix) from None


def switch(name: str, typed: object) -> bool:
    """Reads an argument that is on or off, so that "no" is not taken for true."""
    return bool(read(name, typed or False, scalars.switch))


def within(name: str, typed: str | int, allowed: tuple[int, int]) -> int:
    """Reads a whole number whose range only the rules know."""
    return int(read(name, typed, _whole(*allowed)))


def fresh_seed() -> str:
    """Returns a new seed that is easy to retype."""
    return str(100_000 + int.from_bytes(os.urandom(4), "big") % 900_000)
