"""The buttons, pins and grids of "Write an adventure"."""

from typing import Any

from page.calls import Request


def blank(request: Request, game: str) -> dict[str, Any]:
    """Returns the text that a new adventure starts with."""
    return request.draft().blank_adventure(game)._asdict()


def outline(request: Request, path: str) -> dict[str, Any]:
    """Returns what was found in the text, and the games that it could be for."""
    draft = request.draft()
    games = [{"name": each["name"], "title": each["title"]} for each in draft.games()]
    return draft.manuscript(path).outline() | {"path": path, "games": games}


def edit(request: Request, path: str, how: str, details: dict[str, Any]) -> dict[str, Any]:
    """Returns the text after one of a manuscript's edits."""
    return dict(getattr(request.draft().manuscript(path), how)(**details)._asdict())
