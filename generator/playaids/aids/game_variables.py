"""How templates quote the rules, so that no number is typed and every change is marked."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from playaids.aids.catalog import Context
from playaids.loading.game import Game
from playaids.rules.values import Value, lies_under, show

HOUSE_RULE = "†"
OUR_RULING = "*"
READERS_OF_A_COPY = 5


def as_text(value: Value) -> str:
    return "½" if value == Fraction(1, 2) else show(value)


def party(game: Game[Any, Any]) -> Sequence[Any]:
    """The characters at the table that is being dealt. They all sit at the first."""
    return game.settings.characters if game.session.group == 1 else ()


def newcomers(game: Game[Any, Any]) -> int:
    """How many players at the table being dealt have no character."""
    players: int = game.settings.players
    return max(0, players - len(party(game)))


def game_context(game: Game[Any, Any]) -> Context:
    """The variables that every template of a game has."""
    book, named = game.book, game.adventure if game.adventure_folder else None

    def known(key: str) -> str:
        if key not in book.places:
            raise LookupError(f'"{key}" is not a key of the rules files')
        return key

    def value(key: str) -> Value:
        if known(key) not in book.values:
            inside = [each for each in book.values if lies_under(each, key)]
            raise LookupError(f'"{key}" holds several values: name one, such as "{inside[0]}"')
        return book.values[key]

    def mark(*keys: str) -> str:
        wanted = [known(key) for key in keys]
        changed = any(lies_under(each, key) for key in wanted for each in book.changed)
        return HOUSE_RULE if changed else ""

    def standing(key: str) -> str:
        ours = (note for note in book.notes if note.standing in ("ruling", "switch"))
        return mark(key) or (OUR_RULING if any(note.covers(key) for note in ours) else "")

    return {
        "game": {"title": game.title, "site": game.site},
        "has_adventure": int(bool(game.adventure_folder)),
        "tonight": named and {"title": named.title, "picture": named.picture},
        "players": game.settings.players,
        "seats": game.settings.players + 1,
        "shares": -(-game.settings.players // READERS_OF_A_COPY),
        "newcomers": newcomers(game),
        "card_back": game.settings.card_back or game.session.card_back,
        "house_ruled": bool(book.changed),
        "value": value,
        "mark": mark,
        "standing": standing,
        "shown": lambda key: as_text(value(key)),
        "rule": lambda key: as_text(value(key)) + standing(key),
        "plain_rule": lambda key: as_text(value(key)) + mark(key),
    }
