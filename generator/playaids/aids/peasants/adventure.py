from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil, dist, floor

from playaids.aids.adventure import adventure_context, handouts_by_size
from playaids.aids.catalog import Context
from playaids.aids.game_variables import party
from playaids.aids.peasants.common import kills, mob_size
from playaids.loading.peasants.adventure import CheckedMonster, CheckedScene, Item, Loaded
from playaids.loading.peasants.game import Peasants
from playaids.rules.chance import percent
from playaids.rules.peasants import combat, forecast, pregens
from playaids.rules.peasants.book import Rules
from playaids.rules.peasants.combat import Outfit
from playaids.rules.peasants.night import Dice

SEED = "almanac"
"""The forecast's seed. It is not the deck's, so that the page reads the same in every build."""
TURNS_TO_PLAY = 50_000
MOST_TURNS = 600_000
NIGHTS = (forecast.FEWEST_NIGHTS, 500, 600, 800, 1000)
SAME_PLACE = 6
"""Scenes within so many percent of each other share a pin on the map."""


def context(game: Peasants) -> Context:
    story: Loaded = game.adventure
    rules, shared = game.rules, adventure_context(game)
    tally = _tally(game, story.scenes)
    outcomes: list[Context] = [{"win": "", "deaths": ""}] * len(story.scenes)
    if tally:
        played = zip(forecast.wins_scenes(tally, mob_size(game)), tally.by_scene, strict=True)
        outcomes = [{"win": percent(x, sampled=True), "deaths": _about(y)} for x, y in played]
    unprinted = {table["name"]: table for table in shared["tables"]}
    homes: dict[str, str] = {}
    scenes = []
    for number, (scene, outcome) in enumerate(zip(story.scenes, outcomes, strict=True), 1):
        # A table is printed once, beside the first scene that needs it.
        needed = dict.fromkeys([*scene.tables, *(m.effects for m in scene.monsters if m.effects)])
        earlier = [{"name": name, "scene": homes[name]} for name in needed if name in homes]
        tables = [unprinted.pop(name) for name in needed if name in unprinted]
        label = story.numbers[number - 1]
        homes |= {table["name"]: label or scene.written.title for table in tables}
        scenes.append(
            _scene(game, scene)
            | outcome
            | {"number": number, "label": label, "tables": tables, "earlier_tables": earlier}
        )
    is_dangerous = any(scene["is_dangerous"] for scene in scenes)
    met = {monster for scene in story.scenes for monster in scene.monsters}
    unmet = [monster for monster in story.monsters if monster not in met]
    return {
        **shared,
        "scenes": scenes,
        "keyed_map": story.extras.map,
        "map_pins": _pins(story),
        **handouts_by_size(shared["handouts"]),
        "clock": story.extras.clock,
        "monsters": every_monster(game),
        "other_monsters": [_monster(game, each) for each in unmet],
        "other_tables": list(unprinted.values()),
        "items": [_item(rules, each) for each in story.items],
        "typical_stat": pregens.typical_stat(rules),
        "forecast": _forecast(game, tally) if tally and is_dangerous else None,
        "is_too_long_to_forecast": not tally,
    }


def every_monster(game: Peasants) -> list[Context]:
    """The adventure's monsters in the order that they are met, and then any others."""
    story: Loaded = game.adventure
    met = [monster for scene in story.scenes for monster in scene.monsters]
    return [_monster(game, each) for each in dict.fromkeys((*met, *story.monsters))]


def _pins(story: Loaded) -> list[Context]:
    """Each place on the map, with the numbers of its scenes."""
    pins: dict[tuple[int, ...], list[str]] = {}
    for number, scene in zip(story.numbers, story.scenes, strict=True):
        if at := scene.written.at:
            home = next((pin for pin in pins if dist(pin, at) <= SAME_PLACE), at)
            pins.setdefault(home, []).append(number or scene.written.title)
    return [{"at": at, "numbers": numbers} for at, numbers in pins.items()]


def _tally(game: Peasants, scenes: Sequence[CheckedScene]) -> forecast.Tally | None:
    """Plays the adventure's nights, unless enough of them would hold up every build."""
    night, players = [scene.encounter for scene in scenes], game.settings.players
    turns = forecast.effort(night, game.assumptions, players)
    if turns * NIGHTS[0] > MOST_TURNS:
        return None
    affordable = TURNS_TO_PLAY // turns
    nights = max((each for each in NIGHTS if each <= affordable), default=NIGHTS[0])
    assumed = replace(game.assumptions, nights=nights)
    veterans = [who.as_veteran() for who in party(game)]
    return forecast.tally(forecast.play(game.rules, assumed, night, players, SEED, veterans))


def _forecast(game: Peasants, tally: forecast.Tally) -> Context:
    holds, assumed = forecast.mob_holds(tally.deaths, mob_size(game)), game.assumptions
    players, difficulty = game.settings.players, game.settings.difficulty
    titles = [scene.written.title for scene in game.adventure.scenes]
    win = forecast.wins_night(tally, mob_size(game))
    return {
        "headline": forecast.headline(game.rules, tally, players, difficulty, titles),
        "win": {"chance": percent(win.chance, sampled=True), **_interval(win)},
        "party": [who.name for who in party(game)[:players]],
        "nights": tally.nights,
        "deaths": _about(sum(tally.by_scene, Fraction(0))),
        "holds": percent(holds.chance, sampled=True),
        **_interval(holds),
        "assumed": vars(assumed) | {"av": combat.armor_value(game.rules, assumed.armor)},
    }


def _interval(estimate: forecast.Estimate) -> Context:
    """Its ends in whole percent, rounded outwards."""
    return {"low": floor(round(estimate.low * 100, 6)), "high": ceil(round(estimate.high * 100, 6))}


def _about(deaths: Fraction) -> str:
    """The deaths as text, no finer than a few hundred nights can tell."""
    if deaths >= 10:
        return f"{round(round(deaths), 2 - len(str(int(deaths)))):,}"
    return f"{float(deaths):.1f}" if deaths > Fraction(1, 20) else "<0.1"


def _scene(game: Peasants, scene: CheckedScene) -> Context:
    rules, (bands, hazards, rounds) = game.rules, scene.encounter
    return {
        "title": scene.written.title,
        "text": scene.written.text,
        "picture": scene.written.picture,
        "foes": [
            _monster(game, monster)
            | {
                "count": band.size(game.settings.players),
                "dice": str(band.number) if isinstance(band.number, Dice) else "",
            }
            for monster, band in zip(scene.monsters, bands, strict=True)
        ],
        "hazards": [
            {"die": die, "count": hazards.count(die), "kills": kills(rules, die)}
            for die in dict.fromkeys(hazards)
        ],
        "rounds": rounds,
        "is_dangerous": bool(bands or hazards),
    }


def _monster(game: Peasants, monster: CheckedMonster) -> Context:
    return vars(monster.written) | {
        "toughness": monster.toughness and monster.toughness.for_table(game.settings.players),
        "die": monster.die,
        "effects": monster.effects,
        "kills": kills(game.rules, monster.die),
    }


def _item(rules: Rules, item: Item) -> Context:
    if not item.armor:
        return vars(item) | {"av": None}
    if item.armor == "helmet" or item.armor == "shield":
        outfit, key = Outfit(None, item.armor == "helmet", item.armor == "shield"), item.armor
        return vars(item) | {"av": combat.armor_value(rules, outfit), "armor_key": f"armor.{key}"}
    value = combat.armor_value(rules, Outfit(item.armor))
    return vars(item) | {"av": value, "armor_key": f"armor.body.{item.armor}"}
