"""Who sits down to a game, for a front end that runs the table."""

from typing import Any

from playaids.aids.game_variables import newcomers, party
from playaids.api.answers import Answer, plain
from playaids.loading.formats.nodes import place_of
from playaids.loading.game import Game


def party_of(game: Game[Any, Any]) -> Answer:
    """Returns the characters on the kit's sheets, each as the settings would take it."""
    handed_out = game.ready_made()[: newcomers(game)]
    characters = [_record(each) for each in (*party(game), *handed_out)]
    seeds = (None, game.session.seed)
    held = {who["card"] for who in characters if who.get("card") and who.get("seed") in seeds}
    return Answer(
        characters=characters,
        without=newcomers(game) - len(handed_out),
        passed_over=sorted(held | game.session.skip),
        attack=plain(game.attack_ranges()),
    )


def _record(who: Any) -> dict[str, Any]:
    """A picture's path starts from the file that names it, which a record no longer knows."""
    record: dict[str, Any] = plain(who)
    if (picture := getattr(who, "picture", "")) and (place := place_of(picture)):
        name = picture.replace("\\", "/")
        beside = place.file.parent / name
        record["picture"] = beside.as_posix() if beside.is_file() else name
    return record
