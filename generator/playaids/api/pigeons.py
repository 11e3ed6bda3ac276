"""What can be asked of Pigeons of New York: an attack, the odds of tiles, and its fights."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from playaids.aids.pigeons.fights import Chances, play_night
from playaids.api.answers import Answer, plain, shares
from playaids.api.options import switch, within
from playaids.loading.pigeons.adventure import Staged
from playaids.loading.pigeons.game import Pigeons
from playaids.problems import Report, UsageError, quoted
from playaids.rules import chance
from playaids.rules.pigeons import attack, bag, turn
from playaids.rules.pigeons.alphabet import spelled
from playaids.rules.pigeons.odds import letter_sums

MOST_LISTED = 8
REASONS = {
    "miss": "the last tile does not connect",
    "word": "it spells a word",
    "straight": "a straight line",
    "diagonal": "a diagonal line",
    "tool": "it covers a tool",
    "grit": "GRIT",
}


def score_attack(
    game: Pigeons,
    report: Report,
    typed: str,
    grit: int | str | None,
    diagonal: bool,
    tools: int | str,
    miss: bool,
    word: bool | None,
) -> Answer:
    """Returns the damage and its working. Its notes name the house rules that bear on it."""
    rules, tiles = game.rules, _tiles(str(typed), game, report)
    working = attack.score(
        rules,
        tiles,
        within("--grit", rules.stats.min if grit is None else grit, turn.stat_range(rules)),
        connects=not switch("miss", miss),
        is_word=attack.spells_word(rules, tiles, game.words)
        if word is None
        else switch("word", word),
        diagonal=switch("diagonal", diagonal),
        tools=within("--tools (at most one a tile)", tools, (0, len(tiles))),
    )
    steps = [{key: str(value) for key, value in step._asdict().items()} for step in working.steps]
    answer = Answer(plain(working._asdict()), steps=steps)
    answer.working = list(_in_words(working))
    return answer.noting(*_in_play(game, tiles))


def _in_words(working: attack.Working) -> Iterator[tuple[str, str]]:
    values = zip(working.tiles, working.values, strict=True)
    yield " + ".join(f"{letter} {value}" for letter, value in values), str(working.letter_sum)
    for step in working.steps:
        yield f"x {step.factor}: {REASONS[step.reason]}", str(step.total)
    if working.steps[-1].total != working.damage:
        yield "round down", str(working.damage)


def odds_of_tiles(game: Pigeons, _: Report, count: int | str) -> Answer:
    """Returns the spread of the letter sum of so many tiles from a full bag."""
    count = within("the number of tiles", count, (1, len(bag.full_bag(game.rules))))
    sums = letter_sums(game.rules, count)
    middle = {"mean": str(chance.mean(sums)), "median": chance.median(sums)}
    answer = Answer(middle, min=min(sums), max=max(sums), distribution=shares(sums))
    return answer.noting(f"The letter sum of {count} from a full bag")


def _in_play(game: Pigeons, tiles: str) -> Iterator[str]:
    changed = [key for key in game.book.changed if key.startswith(("multipliers", "tiles"))]
    if len(changed) > MOST_LISTED:
        letters = game.rules.tiles.letters
        unlaid = tuple(f"tiles.letters.{each}." for each in letters if each not in tiles)
        changed = [key for key in changed if not key.startswith(unlaid)] or ["tiles.letters"]
    if changed:
        yield f"House rules in play: {', '.join(changed)}"
    if game.own_words:
        yield f"Word list: {game.words_name}"


def _tiles(typed: str, game: Pigeons, report: Report) -> str:
    known, held = bag.tile_set(game.rules), bag.letters(game.rules)
    tiles = "".join(typed.split())
    letters = "A to Z" if held == list(ascii_uppercase) else " ".join(held)
    how = f"Use the letters {letters}, and {bag.BLANK} for a blank."
    if game.own_words or any(key.startswith("tiles") for key in game.book.changed):
        tiles = spelled(tiles, held)
    tiles = "".join(letter.upper() if letter.isascii() else letter for letter in tiles)
    for letter in dict.fromkeys(tiles):
        if letter not in known:
            raise UsageError(f"{quoted(letter)} is not a tile", how)
        if letter not in (*held, bag.BLANK):
            report.warn(None, f"the house rules take {quoted(letter)} out of the bag", how)
    most = len(bag.full_bag(game.rules))
    if not 0 < len(tiles) <= most:
        raise UsageError(f"an attack has from 1 to {most} tiles", how)
    return tiles


def forecast_fights(
    game: Pigeons, report: Report, file: Path | None, progress: Callable[[str, float], None]
) -> Answer:
    """Returns the party, and the chance of winning each fight, with its length and cost."""
    if file:
        raise UsageError("the pigeons' forecast takes no --assumptions")
    adventure, pigeons = game.adventure, game.flock
    report.problems += game.adventure_warnings
    night = play_night(game, progress=progress)
    fights = [
        _fight(n, adventure.scenes[n - 1], each) | {"label": adventure.numbers[n - 1]}
        for n, each in night.fights.items()
    ]
    party = [{"name": each.name, **vars(each.pigeon), "health": each.health} for each in pigeons]
    health = sum(each.health or 0 for each in pigeons)
    about = {"adventure": adventure.title, "players": len(party), "party": party, "health": health}
    about["difficulty"] = game.settings.difficulty
    notes = {"assumptions": night.assumptions, "unplayed": night.unplayed}
    answer = Answer(plain({**about, "fights": fights, **notes}))
    answer.headline = "This adventure has no fights."
    if hardest := min(reversed(fights), key=lambda each: sum(each["win"].values()), default=None):
        answer.headline = f"The hardest scene is “{hardest['title']}”. {hardest['verdict']}"
    return answer


def _fight(number: int, scene: Staged, chances: Chances) -> dict[str, Any]:
    outlook = chances.outlook
    return {
        "scene": number,
        "title": scene.title,
        "foes": dict(Counter(foe.name for foe in scene.foes)),
        "toughness": sum(foe.toughness for foe in scene.foes),
        "rounds": None if outlook.is_harmless else round(outlook.rounds, 4),
        "damage": None if outlook.is_harmless else round(outlook.damage, 4),
        "win": chances.win,
        "without_items": chances.without_items,
        "verdict": chances.verdict,
    }


FORECAST_IGNORES = {"seed": "Leave it out. The fights are always played with the same dice."}
QUESTIONS = {"forecast": forecast_fights, "attack": score_attack, "odds tiles": odds_of_tiles}
