"""Which cards a kit deals: none of an earlier night's, and nobody who is already at the table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from typing import Any

from playaids.aids.catalog import Context
from playaids.aids.game_variables import newcomers
from playaids.loading import limits
from playaids.loading.game import DealingGame

# Users keep seeds, so these may not change.
WHOLE_NIGHT = 5_000
"""More cards than the most players at the most tables need."""
USUAL_NIGHT = 200
OVERFLOW = 25_000

Dealing = DealingGame[Any, Any]


def cards_of_night(night: int) -> Iterator[int]:
    """The card numbers that are kept for a night, whatever its kit's size.

    Later nights start close together, as names run out among the highest numbers.
    """
    if night == 1:
        return count(1)
    first = WHOLE_NIGHT + (night - 2) * USUAL_NIGHT + 1
    return chain(range(first, first + USUAL_NIGHT), count(OVERFLOW + (night - 2) * WHOLE_NIGHT + 1))


def for_this_table(game: Dealing, spares: int) -> Sequence[int]:
    """A card for each player with no character, and so many more."""
    end = _needed(game, spares, game.session.group)
    return game.session.cards or _for_all(game, spares)[end - newcomers(game) - spares : end]


def next_week(game: Dealing, spares: int) -> Context:
    """What a cover says to ask for: the next night, or after `--from`, the next card."""
    session = game.session
    if session.first_card is None and session.night < limits.NIGHTS:
        return {"next_week": {"option": "night", "number": session.night + 1}}
    last = max(_for_all(game, spares), default=0)
    return {"next_week": {"option": "from", "number": last + 1}}


def _needed(game: Dealing, spares: int, tables: int) -> int:
    players: int = game.settings.players
    return tables * (players + spares) - min(players, len(game.settings.characters))


def _for_all(game: Dealing, spares: int) -> list[int]:
    session, size = game.session, _needed(game, spares, game.session.groups)
    party = [who if isinstance(who, Mapping) else vars(who) for who in game.settings.characters]
    held = {who.get("card") for who in party if who.get("seed") in (None, session.seed)}
    survivors = set(map(_name, party)) - {""}

    def free(night: int) -> Iterator[int]:
        numbers = count(session.first_card) if session.first_card else cards_of_night(night)
        return (n for n in numbers if n not in session.skip and n not in held)

    def usual(night: int) -> list[int]:
        found = survivors and _named(game, free(night), size, survivors, once=False)
        return list(found or islice(free(night), size))

    if session.night == 1 or session.first_card or not game.repeats_names:
        return usual(session.night)
    # A short list of names is shuffled again and again. So pass over the names that earlier
    # nights of this size had, until too few are left.
    used, dealt = set(survivors), dict[int, str]()
    for night in range(1, session.night + 1):
        if not (dealt := _named(game, free(night), size, used)):
            used = set(survivors)
            dealt = _named(game, free(night), size, used)
        used.update(dealt.values())
    return list(dealt) or usual(session.night)


def _named(
    game: Dealing, free: Iterator[int], size: int, unwanted: set[str], *, once: bool = True
) -> dict[int, str]:
    """The first cards that have other names, with those names. It is empty if too few do."""
    found, seen = dict[int, str](), set(unwanted)
    tried = islice(free, max(USUAL_NIGHT, 2 * size))
    while cards := list(islice(tried, size - len(found))):
        for who in replace(game, session=game.session._replace(cards=cards)).records(len(cards)):
            if (name := _name(who)) not in (seen if once else unwanted):
                found[who["card"]] = name
                seen.add(name)
    return found if len(found) == size else {}


def _name(who: Mapping[str, Any]) -> str:
    """A character's name, however it was typed."""
    return " ".join(str(who.get("name") or "").replace("’", "'").casefold().split())
