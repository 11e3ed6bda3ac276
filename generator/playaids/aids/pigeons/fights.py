"""An adventure's fights for tonight's flock: their chances, and what a GM should make of them."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import ceil, floor, sqrt
from typing import NamedTuple

from playaids.aids.pigeons.figures import flock
from playaids.loading.pigeons.adventure import Item, Loaded, Staged
from playaids.loading.pigeons.game import Pigeons
from playaids.loading.pigeons.stored_outlooks import stored_outlooks
from playaids.rules.pigeons import forecast
from playaids.rules.pigeons.encounter import Encounter, Fighter, Foe, Use
from playaids.rules.pigeons.forecast import Outlook

PAGE_TURNS, FORECAST_TURNS = 10_000, 45_000
"""The turns that are played for a whole adventure, which is what the time depends on."""
MOST_NAMED = 8
SAFE, FAIR, HOPELESS = Fraction(9, 10), Fraction(1, 4), Fraction(1, 2)


class Plan(NamedTuple):
    """A fight to play. The last is played twice: once without the latest items to be won."""

    number: int
    encounter: Encounter
    without: tuple[str, ...] = ()


class Chances(NamedTuple):
    outlook: Outlook
    verdict: str
    win: dict[str, Fraction]
    without_items: dict[str, object] | None
    """The `items` left out, and the `low` and `high` chances then."""


class Night(NamedTuple):
    fights: dict[int, Chances]
    """By the scene's number."""
    assumptions: list[str]
    unplayed: list[str]


def plans(game: Pigeons) -> list[Plan]:
    party = tuple(Fighter(each.pigeon, each.health or 0) for each in flock(game))
    found, lacking = list[Plan](), list[Plan]()
    earlier, latest = list[Item](), list[Item]()
    for number, scene in enumerate(game.adventure.scenes, 1):
        if scene.foes:
            found.append(Plan(number, _encounter(scene, party, earlier + latest)))
            names = tuple(item.name for item in latest)
            lacking = [Plan(number, _encounter(scene, party, earlier), names)] if names else []
        if given := [item for item in scene.gives if item.effect]:
            earlier, latest = earlier + latest, given
    return found + lacking


def fingerprint(game: Pigeons, plan: Plan) -> str:
    return forecast.fingerprint(game.rules, game.published_words.checksum, plan.encounter)


def play_night(
    game: Pigeons, turns: int, progress: Callable[[str, float], None] | None = None
) -> Night:
    """Plays each fight, unless one just like it is stored, in about so many turns in all."""
    planned, stored = plans(game), {} if game.own_words else stored_outlooks()
    known = [stored.get(fingerprint(game, plan)) for plan in planned]
    words = game.words.every() if None in known else frozenset()
    fights: dict[int, Chances] = {}
    fewest = []
    for at, (plan, outlook) in enumerate(zip(planned, known, strict=True)):
        if outlook is None:
            share = turns // known.count(None)
            outlook = forecast.outlook(game.rules, words, plan.encounter, turns=share)
            if progress:
                progress("forecast", (at + 1) / len(planned))
        fewest += [each.fights for each in outlook]
        win = {"low": outlook.low, "high": outlook.high}
        if plan.without:
            lacking: dict[str, object] = {"items": plan.without, **win}
            fights[plan.number] = fights[plan.number]._replace(without_items=lacking)
        else:
            fights[plan.number] = Chances(outlook, verdict(outlook), win, None)
    unplayed = list(_unplayed(game.adventure, len(flock(game))))
    left_out = f"Not played: {'; '.join([*unplayed, 'whatever only the text says'])}."
    sampled = [_sampling(min(fewest))] if fewest else []
    return Night(fights, [*forecast.ASSUMED, left_out, *sampled], unplayed)


def verdict(outlook: Outlook) -> str:
    """The one line that a GM can act on."""
    if outlook.is_harmless:
        return "It cannot be won: the flock deals no damage. Check the map and your house rules."
    if outlook.low >= SAFE:
        return f"A safe fight: even careless players win {often(outlook.low)}."
    low, high = often(outlook.low), often(outlook.high)
    odds = f"careless players win {low}, and careful ones {high.replace(' times', '')}"
    odds = f"careless or careful, players win {low}" if low == high else odds
    if outlook.high < HOPELESS:
        return f"Too hard: {odds}. Weaken a foe, or add tools."
    if outlook.low < FAIR:
        return f"A hard fight: {odds}. Remind them to lay their best tiles."
    return f"A fair fight: {odds}. Run it as written."


def often(chance: Fraction) -> str:
    """The chance in words, to the nearest tenth."""
    tenths = floor(10 * chance + Fraction(1, 2))
    ends = {0: "almost never", 1: "about 1 time in 10", 10: "almost always"}
    return ends.get(tenths, f"about {tenths} times in 10")


def _sampling(fights: int) -> str:
    # Two standard errors at even odds, where they are widest.
    points = ceil(100 / sqrt(fights))
    return (
        f"Each fight was played at least {fights:,} times each way, so a chance may be out by "
        f"{points} in 100. Our guesses about the players matter too."
    )


def _encounter(scene: Staged, party: tuple[Fighter, ...], items: Sequence[Item]) -> Encounter:
    assert scene.street
    foes = (
        Foe(
            *(square, each.toughness, each.tiles, each.grit, each.move),
            target=each.target or "nearest",
            waits=each.waits,
            is_boss=each == scene.boss,
            is_bodyguard=each.bodyguard and scene.boss not in (None, each),
            hates_words=each.hates_words,
        )
        for square, each in zip(scene.street.foes, scene.foes, strict=True)
    )
    uses = tuple(Use(item.effect, item.heals) for item in items if item.effect)
    return Encounter(scene.street, tuple(foes), party, uses, scene.rounds, scene.escape)


def _unplayed(adventure: Loaded, players: int) -> Iterator[str]:
    """Names what may bear on a fight, but has no keys that the forecast can play."""
    fights = [scene for scene in adventure.scenes if scene.foes]
    given = {item.name for scene in adventure.scenes for item in scene.gives if item.effect}
    kinds = {
        "item": [item.name for item in adventure.items if item.name not in given],
        "table": [name for scene in fights for name in scene.tables],
        "habit": [
            foe.name for scene in fights for foe in scene.foes if foe.habit and not foe.target
        ],
    }
    for scene in fights:
        street = scene.street
        if street and street.columns * street.rows - len(street.walls) - len(street.foes) < players:
            yield f"the pigeons who have no room on the map of “{scene.title}”"
    for kind, found in kinds.items():
        if names := [f"“{name}”" for name in dict.fromkeys(found)]:
            more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
            label = f"the {kind}{'s' * (len(names) > 1)}{' of' * (kind == 'habit')}"
            yield f"{label} {', '.join(names[:MOST_NAMED])}{more}"
