from argparse import Namespace
from fractions import Fraction

from playaids.cli.flags import UsageError, within
from playaids.cli.messages import print_json
from playaids.cli.opening import open_project
from playaids.loading.peasants.game import Peasants
from playaids.problems import Report, one_of, quoted
from playaids.rules.chance import percent
from playaids.rules.peasants import luck, odds, pregens
from playaids.rules.peasants.book import Rules
from playaids.rules.peasants.rolls import nearest_elder_die, net_edge

EDGES = {0: "", 1: ", with advantage", -1: ", with disadvantage"}


def run(arguments: Namespace, report: Report) -> None:
    rules = open_project(arguments, report).game(Peasants).rules
    {"stat": _stat, "luck": _luck, "death": _death}[arguments.kind](arguments, rules)


def _answer(arguments: Namespace, question: str, answer: Fraction, **parts: Fraction) -> None:
    if arguments.json:
        steps = {name: str(part) for name, part in parts.items()}
        print_json({"chance": str(answer), "percent": percent(answer), **steps})
        return
    print(f"{question}: {answer} ({percent(answer)})")
    for name, part in parts.items():
        print(f"  {name.replace('_', ' ')}: {part} ({percent(part)})")


def _edge(arguments: Namespace, rules: Rules) -> int:
    return net_edge(rules, arguments.advantage, arguments.disadvantage)


def _die(arguments: Namespace, rules: Rules) -> int:
    dice = {f"d{size}": size for size in rules.rolls.elder_dice}
    if arguments.die is None:
        return nearest_elder_die(rules, rules.rolls.die)
    name = f"d{arguments.die.strip().lower().removeprefix('1d').removeprefix('d')}"
    if name not in dice:
        raise UsageError(f"--die cannot be {quoted(arguments.die)}. Use {one_of(dice)}.")
    return dice[name]


def _stat(arguments: Namespace, rules: Rules) -> None:
    # The Leader directs the mob with this roll against Lucky, which has the widest range.
    allowed = (min(rules.stats.min, rules.luck.floor), max(rules.stats.max, rules.luck.cap))
    stat, edge = within("the stat", arguments.number, allowed), _edge(arguments, rules)
    question = f"Passing on {stat} or less on a d{rules.rolls.die}{EDGES[edge]}"
    _answer(arguments, question, odds.stat_passes(rules, stat, edge))


def _luck(arguments: Namespace, rules: Rules) -> None:
    lucky = within("Lucky", arguments.number, (rules.luck.floor, rules.luck.cap))
    die, edge = _die(arguments, rules), _edge(arguments, rules)
    question = f"A d{die} going badly for Lucky {lucky}{EDGES[edge]}"
    _answer(arguments, question, odds.lucky_roll_is_bad(lucky, die, edge))


def _death(arguments: Namespace, rules: Rules) -> None:
    typical, die = pregens.typical_stat(rules), _die(arguments, rules)
    typed_lucky = arguments.lucky or luck.within_limits(rules, typical)
    lucky = within("--lucky", typed_lucky, (rules.luck.floor, rules.luck.cap))
    value = within("--av", arguments.av, (0, rules.armor.best))
    stat = within("--stat", arguments.stat or typical, pregens.stat_range(rules))
    steps = odds.one_attack(rules, die, lucky, value, stat)
    question = f"One d{die} attack killing at Lucky {lucky}, AV {value}, last chance on {stat}"
    _answer(arguments, question, steps.death, **steps._asdict())
