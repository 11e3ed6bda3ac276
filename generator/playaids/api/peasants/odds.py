"""The exact odds of a peasant's rolls."""

from fractions import Fraction

from playaids.api.answers import Answer
from playaids.api.options import within
from playaids.api.plain import plain
from playaids.loading.peasants.game import Peasants
from playaids.problems import Report, UsageError, one_of, quoted
from playaids.rules.chance import percent
from playaids.rules.peasants import luck, odds, pregens
from playaids.rules.peasants.book import Rules
from playaids.rules.peasants.rolls import nearest_elder_die, net_edge

EDGES = {0: "", 1: ", with advantage", -1: ", with disadvantage"}
Number = int | str


def of_stat(
    game: Peasants, _: Report, stat: Number, *, advantage: bool = False, disadvantage: bool = False
) -> Answer:
    """Returns the chance to pass a roll."""
    rules, edge = game.rules, net_edge(game.rules, advantage, disadvantage)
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
    rules, edge = game.rules, net_edge(game.rules, advantage, disadvantage)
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
