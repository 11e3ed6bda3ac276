"""Starts, recognizes and checks a GM's own files."""

from pathlib import Path
from typing import Any

import playaids
from page.calls import Request, listed


def start(request: Request, kind: str, game: str = "") -> dict[str, Any]:
    """Returns the text of the files that start an adventure, a game or an aid."""
    files = playaids.starter(kind, game)
    # The schemas are for editors that read them, and ours does not.
    texts = {path: data.decode() for path, data in files.items() if ".schema." not in path}
    return {"files": {path: _without_schema(text) for path, text in texts.items()}}


def _without_schema(text: str) -> str:
    return text.partition("\n")[2] if text.startswith("# yaml-language-server") else text


def settings(request: Request) -> dict[str, Any]:
    """Returns settings for a folder that has none, which name the game or adventure in it."""
    return {"text": playaids.settings_for(".")}


def subject(request: Request, aid: str) -> dict[str, Any]:
    """Returns the game and aid to show: this aid if it exists, or else what the folder is about."""
    draft = request.draft()
    games, aids = draft.games(), {each["name"]: each for each in draft.aids()}
    if draft.errors and aid not in aids:
        raise playaids.InputError(*draft.errors)
    names = [game["name"] for game in games]
    own_games = [game["name"] for game in games if not game["is_ours"]]
    played = {game["name"]: game["adventure"].resolve() for game in games if game["adventure"]}
    likely = [
        aid,
        "adventure",
        *(f"{name}-kit" for name in own_games),
        *(name for name, each in aids.items() if each["game"] in own_games),
        *(f"{name}-adventure" for name in played if played[name].is_relative_to(Path.cwd())),
        *(name for name, each in aids.items() if each["in_settings"]),
        *(f"{name}-kit" for name in [*played, *names]),
    ]
    shown = next(name for name in likely if name in aids)
    game = aids[shown]["game"] or [*own_games, *played, *names][0]
    return {"game": game, "aid": "" if shown == f"{game}-kit" else shown}


def check(request: Request) -> dict[str, Any]:
    """Returns all that the `check` command finds."""
    return {"problems": listed(request.load().check())}


def templates(request: Request) -> dict[str, Any]:
    """Lists what can be copied: the aids that use a template of ours, then the other templates."""
    draft = request.draft()
    names = draft.templates()
    aids = {aid["name"]: aid["template"] for aid in draft.aids() if aid["template"] in names}
    return {"aids": [*aids], "others": [name for name in names if name not in aids.values()]}


def template(request: Request, name: str) -> dict[str, Any]:
    """Returns one of our templates, and the path in a templates folder that overrides it."""
    ((path, data),) = request.draft().template(name).items()
    return {"path": path, "text": data.decode()}


def texts(request: Request, path: str) -> dict[str, Any]:
    """Returns a file's text, or if its encoding is in doubt, each text that it may be."""
    return {"texts": playaids.possible_texts(path)}
