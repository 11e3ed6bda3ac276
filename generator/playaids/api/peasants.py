"""What can be asked of Peasants & Pitchforks: the odds of its rolls, and how a night will go."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from playaids.api.answers import Answer, plain, shares
from playaids.api.options import switch, within
from playaids.loading.formats.nodes import Node, Pairs, place_of
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.game import load_file
from playaids.loading.peasants.adventure import Loaded
from playaids.loading.peasants.game import Peasants
from playaids.problems import Advice, Choice, InputError, Report, UsageError, one_of, quoted
from playaids.rules import chance
from playaids.rules.chance import percent
from playaids.rules.peasants import forecast, luck, mob, odds, pregens
from playaids.rules.peasants.book import Rules
from playaids.rules.peasants.forecast import Assumptions
from playaids.rules.peasants.night import Played
from playaids.rules.peasants.rolls import nearest_elder_die, net_edge

EDGES = {0: "", 1: ", with advantage", -1: ", with disadvantage"}
Number = int | str
TURNS_TO_PLAY = 600_000
"""A long night is played fewer times, so that nobody waits, unless the GM asks for a number."""
HOW_SCENES_ARE_PLAYED = (
    "A scene is won if its foes fall or its own rounds are survived, with the mob still standing. "
    "Any other fight is run from after max_rounds, and lost. "
    "Every scene is played once, in order, and nobody talks a way out or uses what they find. "
    "The peasants attack the weakest foe first. An unkillable foe is left alone, and attacks for "
    "all of its scene's rounds. Each attack and each hazard falls on one peasant at random. "
    "Hazards come after the fight, and a share of foes for each player is rounded up."
)


def of_stat(
    game: Peasants, _: Report, stat: Number, *, advantage: bool = False, disadvantage: bool = False
) -> Answer:
    """Returns the chance to pass a roll."""
    rules, edge = game.rules, _edge(game.rules, advantage, disadvantage)
    # The Leader directs the mob with this roll against Lucky, which has the widest range.
    allowed = (min(rules.stats.min, rules.luck.floor), max(rules.stats.max, rules.luck.cap))
    stat = within("the stat", stat, allowed)
    question = f"Passing on {stat} or less on a d{rules.rolls.die}{EDGES[edge]}"
    return _answer(question, odds.stat_passes(rules, stat, edge))


def of_luck(
    game: Peasants,
    _: Report,
    lucky: Number,
    *,
    die: Number | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Answer:
    """Returns the chance that the Elder's roll is bad."""
    rules, edge = game.rules, _edge(game.rules, advantage, disadvantage)
    lucky, die = within("Lucky", lucky, (rules.luck.floor, rules.luck.cap)), _die(die, rules)
    question = f"A d{die} going badly for Lucky {lucky}{EDGES[edge]}"
    return _answer(question, odds.lucky_roll_is_bad(lucky, die, edge))


def of_death(
    game: Peasants,
    _: Report,
    *,
    die: Number | None = None,
    lucky: Number | None = None,
    av: Number = 0,
    stat: Number | None = None,
) -> Answer:
    """Returns the chance that one attack kills, and that of each step on the way."""
    rules = game.rules
    typical, die = pregens.typical_stat(rules), _die(die, rules)
    lucky = luck.within_limits(rules, typical) if lucky is None else lucky
    lucky = within("--lucky", lucky, (rules.luck.floor, rules.luck.cap))
    av = within("--av", av, (0, rules.armor.best))
    stat = within("--stat", typical if stat is None else stat, pregens.stat_range(rules))
    steps = odds.one_attack(rules, die, lucky, av, stat)
    question = f"One d{die} attack killing at Lucky {lucky}, AV {av}, last chance on {stat}"
    return _answer(question, steps.death, **steps._asdict())


def _edge(rules: Rules, advantage: object, disadvantage: object) -> int:
    return net_edge(rules, switch("advantage", advantage), switch("disadvantage", disadvantage))


def _answer(question: str, chance: Fraction, **steps: Fraction) -> Answer:
    return Answer(plain({"chance": chance, "percent": percent(chance), **steps})).noting(question)


def _die(typed: Number | None, rules: Rules) -> int:
    dice = {f"d{size}": size for size in rules.rolls.elder_dice}
    if typed is None:
        return nearest_elder_die(rules, rules.rolls.die)
    name = f"d{str(typed).strip().lower().removeprefix('1d').removeprefix('d')}"
    if name not in dice:
        raise UsageError(f"--die cannot be {quoted(str(typed))}", f"Use {one_of(dice)}.")
    return dice[name]


def forecast_night(
    game: Peasants, report: Report, file: Path | None, progress: Callable[[str, float], None]
) -> Answer:
    """Returns the chance of winning and that the mob holds, and the spread of deaths."""
    rules, table, seed = game.rules, game.settings, game.session.seed
    assumed = load_file(file, Assumptions, report, game.assumptions) if file else game.assumptions
    if assumed is None or not report.ok:
        raise InputError
    story: Loaded | None = game.adventure if game.adventure_folder else None
    night = [scene.encounter for scene in story.scenes] if story else forecast.usual_night(assumed)
    overrides = read_yaml(file, Report()) if file else None
    if not (_given(overrides, "nights") or _given(table.forecast, "nights")):
        affordable = TURNS_TO_PLAY // forecast.effort(night, assumed, table.players)
        assumed = replace(
            assumed, nights=min(assumed.nights, max(forecast.FEWEST_NIGHTS, affordable))
        )
    _warn_of_the_unplayed(game, overrides, report)
    party = table.characters[: table.players]

    def played() -> Iterator[list[Played]]:
        veterans = [who.as_veteran() for who in party]
        nights = forecast.play(rules, assumed, night, table.players, seed, veterans)
        for number, each in enumerate(nights):
            yield each
            progress("forecast", number / assumed.nights)

    tally = forecast.tally(played())
    deaths = tally.deaths
    spread = {dead: Fraction(count, assumed.nights) for dead, count in sorted(deaths.items())}
    holds = {}
    for level in rules.mob.per_player:
        size = mob.starting_size(rules, table.players, level)
        holds[level] = {"mob": size, **forecast.mob_holds(deaths, size)._asdict()}
        holds[level]["win"] = forecast.wins_night(tally, size).chance
    found = {
        "seed": seed,
        "players": table.players,
        "difficulty": table.difficulty,
        "win": holds[table.difficulty]["win"],
        "chance": holds[table.difficulty]["chance"],
        "mean": chance.mean(spread),
        "distribution": shares(spread),
        "holds": holds,
        "assumptions": plain(assumed) | ({"fights": [], "hazards": []} if story else {}),
    }
    answer = Answer(plain(found | ({"party": [who.name for who in party]} if party else {})))
    titles = [scene.written.title for scene in story.scenes] if story else []
    verdict = forecast.headline(rules, tally, table.players, table.difficulty, titles)
    assumption = "they fight everything" if story else f"they have {len(assumed.fights)} fights"
    answer.headline = f"{verdict} This assumes that {assumption}."
    if not story:
        return answer
    wins = forecast.wins_scenes(tally, mob.starting_size(rules, table.players, table.difficulty))
    scenes = [
        {"label": label, "title": title, "deaths": mean, "win": win}
        for label, title, mean, win in zip(story.numbers, titles, tally.by_scene, wins, strict=True)
    ]
    answer.update(plain({"adventure": story.title, "scenes": scenes}))
    return answer.noting(HOW_SCENES_ARE_PLAYED)


def _given(overrides: Node | None, key: str) -> Node | None:
    return overrides.get(key) if isinstance(overrides, Pairs) else None


def _warn_of_the_unplayed(game: Peasants, overrides: Node | None, report: Report) -> None:
    """Warns of what the GM gave that the forecast leaves out."""
    party, players = game.settings.characters, game.settings.players
    if left_out := party[players:]:
        names = ", ".join(quoted(who.name) for who in left_out)
        message = f"there are more characters than players, so the forecast leaves out {names}"
        setting, count = f"{game.name}.players", len(party)
        mend = Choice({setting: count}, f"Print for {count} players")
        fix = Advice(f"Use --players {count}.", setting=setting, mends=[mend])
        report.warn(place_of(left_out[0].name), message, fix)
    for key in ("fights", "hazards"):
        if game.adventure_folder and (node := _given(overrides, key)):
            message = f'the forecast ignores "{key}", as it plays the scenes of the adventure'
            report.warn(node.place, message, "Remove it, or name no adventure.")


QUESTIONS = {
    "forecast": forecast_night,
    "odds stat": of_stat,
    "odds luck": of_luck,
    "odds death": of_death,
}
