"""Starts, recognizes and checks a GM's own files."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from page.calls import SETTINGS, Request, listed
from playaids import InputError, registry
from playaids.api import starting
from playaids.api.opening import open_files, open_leniently
from playaids.loading import adventure, bundled
from playaids.loading.folder import schema
from playaids.loading.formats.text_file import UnsureEncoding, read_text
from playaids.problems import Report

AID = {
    SETTINGS.name: """\
aids:
  rumours:
    summary: Rumours, on cards
    template: rumours.xml
    data: {rumours: rumours.csv}
""",
    "rumours.csv": """\
Teller,Text
The miller,The wheel turned **backwards** last night.
A goose,Nobody has seen the baron eat.
The sexton,There is one more grave than there was.
""",
    "rumours.xml": """\
<document title="Rumours">
  <cut stock="poker">
    {# One card for each row of rumours.csv. #}
    {% for rumour in rumours %}
    <card name="{{ rumour.teller }}" pad="6" gap="4" align="center" justify="center">
      <text font="gothic" size="20">{{ rumour.teller }}</text>
      <icon name="flourish" height="4"/>
      <markdown size="13">{{ rumour.text }}</markdown>
    </card>
    {% endfor %}
  </cut>
</document>
""",
}


def start(request: Request, kind: str, game: str = "") -> dict[str, Any]:
    """Returns the text of the files that start an adventure, a game or an aid."""
    if kind == "aid":
        return {"files": AID}
    files = starting.adventure_files(game) if kind == "adventure" else starting.game_files()
    # The schemas are for editors that read them, and ours does not.
    texts = {path: data.decode() for path, data in files.items() if ".schema." not in path}
    return {"files": {path: _without_schema(text) for path, text in texts.items()}}


def _without_schema(text: str) -> str:
    return text.partition("\n")[2] if text.startswith("# yaml-language-server") else text


def settings(request: Request) -> dict[str, Any]:
    """Returns settings for a folder that has none, which name the game or adventure in it."""
    text = ""
    if Path(schema.FILE_NAME).is_file():
        text = "games: [.]\n"
    elif Path(adventure.FILE_NAME).is_file():
        try:
            game = adventure.game_of(Path(), [*registry.GAMES])
        except InputError:
            game = next(iter(registry.GAMES))  # The build reports the mistake, at its line.
        text = f"{game}: {{adventure: .}}\n"
    return {"text": text}


def subject(request: Request, aid: str) -> dict[str, Any]:
    """Returns the game and aid to show: this aid if it exists, or else what the folder is about."""
    report = Report()
    project = open_files(_settings_file(), {}, "", report)
    if not project or (aid not in project.aids and not report.ok):
        raise InputError(*report.in_order())
    aids, games = project.aids, project.games
    own_games = [name for name in games if name not in registry.GAMES]
    played = [name for name, game in games.items() if game.adventure_folder]
    here = Path.cwd()
    folders = {name: (games[name].adventure_folder or here).resolve() for name in played}
    likely = [
        aid,
        *(name for name, each in aids.items() if each.game in own_games),
        *(f"{name}-adventure" for name in played if folders[name].is_relative_to(here)),
        *(name.lower() for name in project.settings.aids),
        *(f"{name}-kit" for name in [*played, *games]),
    ]
    shown = next(aids[name] for name in likely if name in aids)
    game = shown.game or [*own_games, *played, *games][0]
    return {"game": game, "aid": "" if shown.name == f"{game}-kit" else shown.name}


def check(request: Request) -> dict[str, Any]:
    """Returns all that the `check` command finds."""
    return {"problems": listed(request.load().check())}


def templates(request: Request) -> dict[str, Any]:
    """Lists what can be copied: the aids that use a template of ours, then the other templates."""
    names = bundled.template_names()
    project = open_leniently(_settings_file(), {}, Report())
    aids = {aid.name: aid.template for aid in project.aids.values() if aid.template in names}
    return {"aids": [*aids], "others": [name for name in names if name not in aids.values()]}


def template(request: Request, name: str) -> dict[str, Any]:
    """Returns one of our templates, and the path in a templates folder that overrides it."""
    project = open_leniently(_settings_file(), {}, Report())
    ((path, data),) = starting.template_copy(project, name).items()
    return {"path": path, "text": data.decode()}


def texts(request: Request, path: str) -> dict[str, Any]:
    """Returns a file's text, or if its encoding is in doubt, each text that it may be."""
    try:
        return {"texts": [{"text": read_text(Path(path), Report())}]}
    except UnsureEncoding as doubt:
        found, line = [], doubt.problems[0].line or 1
        for encoding in doubt.encodings:
            with suppress(InputError):
                text = read_text(Path(path), Report(), encoding=encoding)
                found.append({"text": text, "sample": text.split("\n")[line - 1]})
        if not found:
            raise
        return {"texts": found}


def _settings_file() -> Path | None:
    return SETTINGS if SETTINGS.exists() else None
