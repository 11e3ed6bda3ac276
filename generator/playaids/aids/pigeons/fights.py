"""An adventure's fights for tonight's flock: their chances, and what a GM should make of them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from math import floor, inf
from typing import NamedTuple

from playaids.loading.pigeons.adventure import Item, Loaded, Staged
from playaids.loading.pigeons.game import Pigeons
from playaids.loading.pigeons.stored_outlooks import stored_outlooks
from playaids.rules.pigeons import forecast
from playaids.rules.pigeons.encounter import Encounter, Fighter, Foe, Use
from playaids.rules.pigeons.forecast import Outlook
from playaids.rules.pigeons.scaling import Difficulty

PAGE_TURNS = 150_000
"""The most turns that a build plays, which is what its time depends on."""
MOST_REMEMBERED = 256
MOST_NAMED = 8
SAFE, FAIR, HOPELESS = Fraction(9, 10), Fraction(1, 4), Fraction(1, 2)
OnProgress = Callable[[str, float], None]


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
    """By the scene's number. One that was not worked out is missing."""
    assumptions: list[str]
    unplayed: list[str]


def plans(game: Pigeons) -> list[Plan]:
    party = tuple(Fighter(each.pigeon, each.health or 0) for each in game.flock)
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


class _OutOfTurns(Exception):
    """A build has played all that it may."""


_remembered: dict[tuple[str, int], tuple[Outlook, int]] = {}
"""Outlooks and the turns that they took, since a front end asks for one night many times over."""


def _outlooks(
    game: Pigeons, planned: Sequence[Plan], turns: float, progress: OnProgress
) -> dict[int, Outlook]:
    """Returns those that are stored or can be played in so many turns, by their place."""
    stored = {} if game.own_words else stored_outlooks()
    names = [fingerprint(game, plan) for plan in planned]
    found = {at: stored[name] for at, name in enumerate(names) if name in stored}
    # From the end, so that the finale is the last to go without, and before its replay.
    waiting = [at for at in range(len(planned)) if at not in found]
    waiting.sort(key=lambda at: -planned[at].number)
    words = game.words.every() if waiting else frozenset()
    done = taken = 0

    def spend(more: int, share: float) -> None:
        nonlocal taken
        taken += more
        if taken > turns:
            raise _OutOfTurns
        progress("forecast", (done + share) / len(waiting))

    with suppress(_OutOfTurns):
        for at in waiting:
            key, before = (names[at], hash(words)), taken
            if known := _remembered.get(key):
                # It costs the same, so that a page does not depend on what was built before.
                spend(known[1], 1)
            else:
                played = forecast.outlook(
                    game.rules, words, planned[at].encounter, after_each=spend
                )
                if len(_remembered) >= MOST_REMEMBERED:
                    _remembered.clear()
                known = _remembered[key] = played, taken - before
            found[at], done = known[0], done + 1
    return found


def play_night(
    game: Pigeons, turns: float = inf, progress: OnProgress = lambda work, share: None
) -> Night:
    """Works out each fight. One that would take more turns than are left gets no chances."""
    planned = plans(game)
    fights: dict[int, Chances] = {}
    for at, outlook in sorted(_outlooks(game, planned, turns, progress).items()):
        plan, win = planned[at], {"low": outlook.low, "high": outlook.high}
        if not plan.without:
            fights[plan.number] = Chances(
                outlook, verdict(outlook, game.settings.difficulty), win, None
            )
        elif plan.number in fights:
            lacking: dict[str, object] = {"items": plan.without, **win}
            fights[plan.number] = fights[plan.number]._replace(without_items=lacking)
    unplayed = list(_unplayed(game.adventure, len(game.flock)))
    left_out = f"Not played: {'; '.join([*unplayed, 'whatever only the text says'])}."
    sampled = f"Chance alone may put a figure out by {forecast.POINTS} in 100."
    return Night(fights, [*forecast.ASSUMED, left_out, *[sampled] * bool(fights)], unplayed)


def verdict(outlook: Outlook, difficulty: Difficulty = "normal") -> str:
    """The one line that a GM can act on."""
    if outlook.is_harmless:
        return "It cannot be won: the flock deals no damage. Check the map and your house rules."
    if outlook.low >= SAFE:
        return f"A safe fight: even careless players win {often(outlook.low)}."
    low, high = often(outlook.low), often(outlook.high)
    odds = f"careless players win {low}, and careful ones {high.replace(' times', '')}"
    odds = f"careless or careful, players win {low}" if low == high else odds
    if outlook.high < HOPELESS:
        ease = "Play on normal" if difficulty == "hard" else "Weaken a foe"
        return f"Too hard: {odds}. {ease}, or add tools."
    if outlook.low < FAIR:
        return f"A hard fight: {odds}. Remind them to lay their best tiles."
    return f"A fair fight: {odds}. Run it as written."


def often(chance: Fraction) -> str:
    """The chance in words, to the nearest tenth."""
    tenths = floor(10 * chance + Fraction(1, 2))
    ends = {0: "almost never", 1: "about 1 time in 10", 10: "almost always"}
    return ends.get(tenths, f"about {tenths} times in 10")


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
