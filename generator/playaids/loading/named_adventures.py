"""Finds the adventures that the flags and settings name, and the game that each is for."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from playaids.loading.adventure import find_adventure, game_of, named_game
from playaids.loading.adventure.finding import file_of, is_markdown
from playaids.loading.formats.nodes import Node, Pairs, Scalar, folded, is_null
from playaids.problems import InputError, Located, Place, Problem, Report, did_you_mean

NO_GAME = ""


class Owners(NamedTuple):
    """The games that an adventure may name, and the one that it is for if it names none."""

    games: list[str]
    otherwise: str = NO_GAME

    def of(self, adventure: Path) -> str:
        if not (named := named_game(adventure)):
            return self.otherwise
        is_near = folded(named) in map(folded, self.games) or did_you_mean(named, self.games)
        if self.otherwise == NO_GAME and is_markdown(file_of(adventure)) and not is_near:
            return NO_GAME  # Such as "game: Cairn".
        try:
            return game_of(adventure, self.games)
        except InputError as error:
            more = "For a game in a folder, add --game DIR. For any other, leave the line out."
            raise InputError(*(x._replace(fix=f"{x.fix} {more}") for x in error.problems)) from None


def named_adventures(
    owners: Owners, given: Sequence[str], sections: Mapping[str, Node | None], report: Report
) -> dict[str, Path]:
    """Returns each game's adventure: the first that is `given` for it, or else its section's."""
    named: dict[str, Path] = {}
    for each in given:
        with report.collecting():
            path = find_adventure(each, each.place if isinstance(each, Located) else None)
            named.setdefault(owners.of(path), path)
    for game, section in sections.items():
        typed = section.get("adventure") if isinstance(section, Pairs) else None
        if game not in named and isinstance(typed, Scalar) and not is_null(typed):
            with report.collecting():
                named[game] = _adventure_for(game, typed.text, typed.place, owners)
    return named


def _adventure_for(game: str, typed: str, place: Place, owners: Owners) -> Path:
    path = find_adventure(typed, place)
    if (its := owners._replace(otherwise=game).of(path)) != game:
        message = f"this adventure is for the {its}"
        raise InputError(Problem(place, message, f'Name it under "{its}:".'))
    return path
