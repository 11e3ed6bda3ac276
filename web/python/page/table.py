"""What is asked during play: attacks, the next character, and each player's own pages."""

from typing import Any

import playaids
from page.calls import SETTINGS, Request
from page.wording import JARGON, with_titles
from playaids.aids.pigeons.sheet import for_the_party
from playaids.hidden_notes import for_players
from playaids.loading.pigeons.game import Pigeons
from playaids.loading.project import LoadedProject
from playaids.problems import InputError, Place
from playaids.rules.pigeons import turn

ON_WHOLE_SHEETS = {"paper": "a4", "duplex": "none", "bleed": 0, "booklet": False}
"""Cards are shown here whatever is being printed."""
PIGEONS_KEYS = ("name", "grit", "hustle", "street_smarts", "health", "one_liner")


def attack(request: Request, tiles: str, **how: Any) -> dict[str, Any]:
    """Scores the tiles, if there are any. Also gives the range of GRIT."""
    project = request.load()
    game = next(each for each in _loaded(project).games.values() if isinstance(each, Pigeons))
    grits = turn.stat_range(game.rules)
    if not tiles.strip():
        return {"grits": grits}
    answer = project.attack(tiles, **how)
    notes = [with_titles(each) for each in answer.notes if not JARGON.search(with_titles(each))]
    return {"grits": grits, "scored": {**answer, "working": answer.working, "notes": notes}}


def party(request: Request, game: str) -> dict[str, Any]:
    """Lists whom the kit gives to players: on sheets, and on cards. Also gives the next card."""
    project = request.load(**ON_WHOLE_SHEETS)
    if isinstance(loaded := _loaded(project).games[game], Pigeons):
        filled = for_the_party(loaded)["characters"]
        return {
            "sheets": [{key: each[key] for key in PIGEONS_KEYS} for each in filled],
            "cards": [],
        }
    names = {aid["name"] for aid in project.aids()}
    dealers = [name for name in (f"{game}-kit", f"{game}-deck") if name in names]
    pieces = project.build(dealers[0]).aids[0].pieces if dealers else ()
    numbers = [int(each.name[5:]) for each in pieces if each.name.removeprefix("card ").isdigit()]
    own = project.understood()["settings"][game]["characters"] if f"{game}-kit" in names else []
    return {
        "sheets": [each | {"picture": None} for each in own],
        "cards": request.load(game=game, cards=numbers, from_=None).roll() if numbers else [],
        "last": max(numbers, default=0) if dealers else None,
    }


def next_card(request: Request, game: str, last: int, place: int) -> dict[str, Any]:
    """Deals the card that comes so many places after the last, less those left out or held."""
    dealer: Any = _loaded(request.load(game=game, from_=last + 1)).games[game]
    number = dealer.session.card_numbers(place, dealer.held_cards())[-1]
    project = request.load(game=game, cards=[number], from_=None, **ON_WHOLE_SHEETS)
    return pages(request, f"{game}-deck", project) | {"who": project.roll()[0]}


def pages(request: Request, aid: str, project: Any = None) -> dict[str, Any]:
    """Builds an aid, and says where each different piece of it lies."""
    result = (project or request.load()).build(aid)
    made = result.aids[0]
    pieces = {each.name: each._asdict() for each in made.pieces if each.kind != "blank"}
    return {"pdf": result.files[made.file], "pieces": list(pieces.values())}


def player(request: Request, game: str, aid: str) -> dict[str, Any]:
    """Builds a player's own card or sheet, and gives their character as it was read."""
    project = request.load()
    characters = project.understood()["settings"][game]["characters"]
    return pages(request, aid, project) | {"who": characters[0] if characters else None}


def shown(request: Request, texts: list[str]) -> dict[str, Any]:
    """Gives texts for a player's link, less their notes and secrets."""
    results = [for_players(text, Place(SETTINGS)) for text in texts]
    if errors := [error for _, errors in results for error in errors]:
        raise InputError(*errors)
    return {"texts": [text for text, _ in results]}


def _loaded(project: playaids.Project) -> LoadedProject:
    return project._sound()[0]
