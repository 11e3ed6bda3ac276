import re
from collections import Counter
from functools import cache, partial
from itertools import takewhile

from playaids.aids.adventure import adventure_context, handouts_by_size
from playaids.aids.catalog import Context
from playaids.aids.pigeons import maps
from playaids.aids.pigeons.fights import PAGE_TURNS, Chances, often, play_night
from playaids.aids.pigeons.figures import pigeon_tokens
from playaids.aids.pigeons.monsters import icon_for
from playaids.loading.pigeons.adventure import FittedMonster, Loaded, Monster, Staged
from playaids.loading.pigeons.game import Pigeons
from playaids.problems import derived
from playaids.rules.pigeons import attack, odds, scaling

PLAIN_WORDS = r"((?:(?!~~|==|\{\{)[^\n#*_`\[\\<&])+)$"
HEADLINES = re.compile(rf"\s*# +{PLAIN_WORDS}(?:\s*## +{PLAIN_WORDS})?", re.M)
"""An opening `#` heading of plain words, and the `##` under it."""
SHORT_OPENING = 1000
"""Characters that leave room on the first page for a fight."""
LONG_STRETCH = 2000
"""Characters that are too many to share a fight's page."""
NOT_WORKED_OUT = (
    "Not worked out: this adventure is too long to play while printing. For this fight\u2019s "
    "chances, run “playaids forecast” with the same adventure, players and difficulty."
)


def context(game: Pigeons) -> Context:
    adventure: Loaded = game.adventure
    common = adventure_context(game)
    pigeons, night = game.flock, play_night(game, PAGE_TURNS)
    health = sum(each.health or 0 for each in pigeons)
    typical_sum = cache(partial(odds.typical_sum, game.rules))
    most: Counter[Monster] = Counter()
    for scene in adventure.scenes:
        for monster, count in Counter(scene.foes).items():
            most[monster] = max(most[monster], count)
    monsters, used = {}, 0
    for monster in dict.fromkeys((*most, *adventure.monsters)):
        monsters[monster] = vars(monster) | {
            "icon": icon_for(monster.name),
            "typical": attack.plain_damage(game.rules, typical_sum(monster.tiles), monster.grit),
            "tokens": list(range(used + 1, used + most[monster] + 1)),
        }
        used += most[monster]
    unprinted = {table["name"]: table for table in common["tables"]}
    scenes = [
        {
            "number": number,
            "label": adventure.numbers[number - 1],
            "title": scene.title,
            "text": scene.text,
            "picture": scene.picture,
            "in_one_column": bool(scene.picture and not scene.street),
            "tables": [unprinted.pop(name) for name in scene.tables if name in unprinted],
            "table_names": scene.tables,
            "rounds": scene.rounds,
            **_chances(night.fights.get(number), scene),
            **_stage(scene, monsters),
        }
        for number, scene in enumerate(adventure.scenes, 1)
    ]
    streets = [scene.street for scene in adventure.scenes if scene.street]
    handouts = [vars(each) | _front_page(each.text) for each in adventure.handouts]
    return common | {
        "scenes": scenes,
        "spreads": _spreads(adventure, scenes),
        "other_tables": list(unprinted.values()),
        "monsters": list(monsters.values()),
        "items": [vars(item) | {"icon": icon_for(item.name)} for item in adventure.items],
        "handouts": handouts,
        **handouts_by_size(handouts),
        "foe_tokens": used,
        "pigeon_tokens": pigeon_tokens(game),
        "tool_tokens": max((len(street.tools) for street in streets), default=0),
        "flock": {"names": [each.name for each in pigeons], "health": health},
        "fit": _fit(game, list(monsters)),
        "assumed": night.assumptions,
        "often": often,
        "assumptions": night.assumptions,
    }


def _fit(game: Pigeons, monsters: list[Monster]) -> Context | None:
    """The table in which to look up toughness by the flock's punch, if any monster needs it."""
    fitted = [each for each in monsters if isinstance(each, FittedMonster)]
    if not fitted:
        return None
    sizing = game.sizing
    return {
        "punch": scaling.punch([each.pigeon for each in game.flock]),
        "band": sizing.band,
        "from": [0, *(band.punch * sizing.players for band in game.suggestions.bands[1:])],
        "monsters": [{"name": each.name, "toughness": each.toughness_by_band} for each in fitted],
    }


def _chances(fight: Chances | None, scene: Staged) -> Context:
    if fight is None:
        return dict.fromkeys(Chances._fields) | {"verdict": NOT_WORKED_OUT if scene.foes else None}
    return fight._asdict() | ({"outlook": None} if fight.outlook.is_harmless else {})


def _front_page(text: str) -> Context:
    """Splits headlines from story. Blank lines stand in, so that a problem names the right line."""
    found = HEADLINES.match(text)
    if not found:
        return {"headline": "", "subhead": "", "story": text}
    story = "\n" * found[0].count("\n") + text[found.end() :]
    parts = {"headline": found[1], "subhead": found[2] or "", "story": story}
    return {name: derived(part, text) for name, part in parts.items()}


def _spreads(adventure: Loaded, scenes: list[Context]) -> list[list[Context]]:
    """Groups scenes so that each fight starts a page, and the GM seldom turns one during it.

    A long stretch with no map starts a page too, so that only a fight's pages track turns.
    """
    spreads: list[list[Context]] = [[]]
    is_taken, written = bool(adventure.picture), len(adventure.intro)
    for at, scene in enumerate(scenes):
        if scene["map"]:
            starts_a_page = is_taken or written > SHORT_OPENING
        else:
            follows_a_map = at > 0 and scenes[at - 1]["map"]
            stretch = takewhile(lambda each: not each["map"], scenes[at:] if follows_a_map else [])
            starts_a_page = sum(len(each["text"]) for each in stretch) > LONG_STRETCH
        if starts_a_page:
            spreads.append([])
        spreads[-1].append(scene)
        is_taken |= bool(scene["map"] or scene["picture"])
        written += len(scene["text"])
    return spreads


def _stage(scene: Staged, monsters: dict[Monster, Context]) -> Context:
    """A scene's map and foes. A monster's tokens serve again in every scene that it is in."""
    if scene.street is None:
        return {"map": None, "monsters": []}
    tokens: dict[Monster, list[int]] = {}
    foes, squares = [], {}
    for (x, y), monster in zip(scene.street.foes, scene.foes, strict=True):
        placed = tokens.setdefault(monster, [])
        placed.append(monsters[monster]["tokens"][len(placed)])
        foes.append((x, y, placed[-1]))
        squares[placed[-1]] = maps.square_name(x, y)
    return {
        "map": maps.drawing(scene.street),
        "panels": partial(maps.panels, scene.street),
        "foes": foes,
        "monsters": [
            monsters[monster] | {"tokens": placed, "squares": squares}
            for monster, placed in tokens.items()
        ],
    }
