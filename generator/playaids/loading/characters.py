"""`characters:` in a game's settings: a list, or a table file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from playaids.loading.aid_data import load_rows
from playaids.loading.game import Request
from playaids.rules.values import Between

S = TypeVar("S")


def load_settings(
    request: Request, kind: type[S], character: type[Any], ranges: Mapping[str, Between]
) -> S:
    """The game's settings, with `characters` read into a tuple."""
    settings: Any = request.settings(kind, ranges)
    rows = []
    if settings.characters:
        with request.report.collecting():
            rows = load_rows(settings.characters, "characters", character, request.report, ranges)
    loaded: S = replace(settings, characters=tuple(rows))
    return loaded
