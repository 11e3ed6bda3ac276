from argparse import Namespace
from collections import Counter
from fractions import Fraction
from textwrap import indent

import yaml

from playaids.cli.chart import chart
from playaids.cli.messages import print_json
from playaids.cli.plain import plain
from playaids.cli.progress import ProgressBar
from playaids.loading.game import load_file
from playaids.loading.peasants.game import Peasants
from playaids.problems import InputError, Report
from playaids.rules import chance
from playaids.rules.peasants import forecast, mob
from playaids.rules.peasants.forecast import Assumptions


def run(game: Peasants, arguments: Namespace, report: Report) -> None:
    rules, table, seed = game.rules, game.settings, game.session.seed
    assumed: Assumptions | None = game.assumptions
    if arguments.assumptions:
        assumed = load_file(arguments.assumptions, Assumptions, report, assumed)
    if assumed is None or not report.ok:
        raise InputError
    deaths: Counter[int] = Counter()
    with ProgressBar(in_logs=True) as progress:
        for night, dead in enumerate(forecast.nights(rules, assumed, table.players, seed)):
            deaths[dead] += 1
            progress("forecast", night / assumed.nights)
    spread = {dead: Fraction(count, assumed.nights) for dead, count in sorted(deaths.items())}
    sizes = {
        level: mob.starting_size(rules, table.players, level) for level in rules.mob.per_player
    }
    holds = {level: forecast.mob_holds(deaths, size) for level, size in sizes.items()}
    if arguments.json:
        print_json(
            {
                "seed": seed,
                "players": table.players,
                "difficulty": table.difficulty,
                "chance": str(holds[table.difficulty].chance),
                "mean": str(chance.mean(spread)),
                "distribution": {str(dead): str(share) for dead, share in spread.items()},
                "holds": {
                    level: {"mob": sizes[level], "chance": str(share), "low": low, "high": high}
                    for level, (share, low, high) in holds.items()
                },
                "assumptions": plain(assumed),
            }
        )
        return
    print(f"Players: {table.players}. Nights simulated: {assumed.nights:,}. Seed: {seed}.\n")
    print(f"Deaths in a night, if replacements never ran out (median {chance.median(spread)}):")
    chart(spread, sampled=True)
    print("\nChance that the mob replaces every death (sampling error: the 95% interval):")
    for level, estimate in holds.items():
        share, low, high = (chance.percent(Fraction(each), sampled=True) for each in estimate)
        yours = "  <- your difficulty" if level == table.difficulty else ""
        print(f"  {level:<6}  mob of {sizes[level]:<3} {share:>4}  ({low} to {high}){yours}")
    print("\nAssumed, and easily worth a factor of two. Override them with --assumptions FILE:")
    print(indent(yaml.safe_dump(plain(assumed), sort_keys=False, default_flow_style=None), "  "))
