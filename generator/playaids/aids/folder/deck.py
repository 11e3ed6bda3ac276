from collections.abc import Sequence
from functools import partial
from math import ceil

from playaids.aids.catalog import WARNINGS, Context
from playaids.aids.folder.card_plan import Filling, name_height, plan_for
from playaids.aids.folder.common import boxes, printed_fields
from playaids.aids.folder.wording import printed
from playaids.aids.worst_cases import ordinary, suspects
from playaids.loading.folder.game import NAME_FIELD, FolderGame
from playaids.problems import Located, Problem

LARGEST_CARD = (130, 190)
"""No larger one is advised, in millimetres."""
FEWER = "Mark some fields hidden, or shorten the longest table entries"


def context(game: FolderGame) -> Context:
    warnings = game.short_of_names()
    return _variables(game, game.records(game.settings.count), warnings) | {WARNINGS: warnings}


def _variables(game: FolderGame, characters: list[Context], warnings: list[Problem]) -> Context:
    return {
        "characters": characters,
        "card_plan": partial(_card_plan, game, warnings),
        "modifiers": _modifiers,
        "warn_too_long": partial(_warn_too_long, game, warnings),
    }


def _modifiers(box: Context, who: Context) -> str:
    """The numbers that share the box, each in brackets."""
    figures = [(printed(who[x["name"]], signed=x["signed"]), x["mark"]) for x in box["shares_with"]]
    return "".join(f"\xa0({figure}{mark})" for figure, mark in figures if figure)


def _card_plan(
    game: FolderGame,
    warnings: list[Problem],
    characters: Sequence[Context],
    size: tuple[float, float],
    least_zoom: float,
) -> Context:
    """The deck's layout and what each card says. Warns of characters that need a second card."""
    filling = _filling(game, characters)
    plan = plan_for(filling, size, least_zoom)
    cards = [
        {"who": who, "name": name, "name_height": name_height(name), "texts": texts, "fits": x >= 0}
        for who, name, texts, x in zip(characters, *filling[1:], plan.spares, strict=True)
    ]
    if not plan.fits:
        too_long = [who for who, spare in zip(characters, plan.spares, strict=True) if spare < 0]
        _warn_too_long(game, warnings, too_long, _advice(filling, size, least_zoom))
    extras = {"has_crest": plan.has_crest, "has_notes": plan.has_notes, "cards": cards}
    return plan._asdict() | plan.manner._asdict() | extras


def _filling(game: FolderGame, characters: Sequence[Context]) -> Filling:
    def most_digits(field: Context) -> int:
        values = {who[field["name"]] for who in characters}
        return max((len(printed(each, signed=field["signed"])) for each in values), default=1)

    def texts_of(who: Context) -> list[tuple[str, str]]:
        texts = [(x["label"] + x["mark"], printed(who[x["name"]], game.words)) for x in others]
        return [(label, text) for label, text in texts if text]

    fields = [each for each in printed_fields(game) if each["kind"] != "number"]
    others = [each for each in fields if (each["name"], each["kind"]) != (NAME_FIELD, "text")]
    measured = []
    for box in boxes(game):
        more = sum(most_digits(each) + len(each["mark"]) + 1.6 for each in box["shares_with"])
        measured.append(box | {"digits": most_digits(box), "more_digits": more})
    names = [printed(who[NAME_FIELD]) if others != fields else "" for who in characters]
    return Filling(measured, names, [texts_of(who) for who in characters])


def _advice(filling: Filling, size: tuple[float, float], least_zoom: float) -> str:
    """Names a larger card only if one would hold everything."""
    for tenths in range(11, 40):
        width, height = (ceil(side * tenths / 10) for side in size)
        if width > LARGEST_CARD[0] or height > LARGEST_CARD[1]:
            break
        if plan_for(filling, (width, height), least_zoom).fits:
            return f"{FEWER}, or use --card-size {width}x{height}."
    return f"{FEWER}."


def _warn_too_long(
    game: FolderGame, warnings: list[Problem], characters: Sequence[Context], fix: str = f"{FEWER}."
) -> str:
    """Warns of characters that need a second card, at the longest text of the first of them."""
    if characters:
        first, others = characters[0], len(characters) - 1
        texts = [printed(first[field["name"]]) for field in printed_fields(game)]
        longest = max([game.fields[-1].name, *texts], key=len)
        who = f"card {first['card']}" + (f" and {others:,} more" if others else "")
        message = f"{game.name}-deck: {who} will probably run on to a second card"
        place = longest.place if isinstance(longest, Located) else None
        warnings.append(Problem(place, message, fix, "warning"))
    return ""


def every_entry(game: FolderGame) -> Context:
    """A card for each entry that might not fit."""
    tables = {name: texts for name, texts in game.specimens().items() if texts}
    usual = game.records(1)[0] | {name: ordinary(table) for name, table in tables.items()}
    tried = [usual | {name: each} for name, table in tables.items() for each in suspects(table)]
    return _variables(game, [usual, *tried], [])
