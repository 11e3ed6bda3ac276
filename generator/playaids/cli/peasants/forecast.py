from argparse import Namespace
from collections.abc import Iterator
from fractions import Fraction
from textwrap import fill, indent

import yaml

from playaids.cli.chart import chart
from playaids.cli.messages import print_json
from playaids.cli.plain import plain
from playaids.cli.progress import ProgressBar
from playaids.loading.game import load_file
from playaids.loading.peasants.adventure import Loaded
from playaids.loading.peasants.game import Peasants
from playaids.problems import InputError, Report
from playaids.rules import chance
from playaids.rules.peasants import forecast, mob
from playaids.rules.peasants.forecast import Assumptions

HOW_SCENES_ARE_PLAYED = (
    "Every scene is played once, in order, and nobody talks a way out or uses what they find. "
    "The peasants attack the weakest foe first. An unkillable foe is left alone, and attacks for "
    "all of its scene's rounds. Each attack and each hazard falls on one peasant at random. "
    "Hazards come after the fight, and a share of foes for each player is rounded up."
)


def run(game: Peasants, arguments: Namespace, report: Report) -> None:
    rules, table, seed = game.rules, game.settings, game.session.seed
    assumed: Assumptions | None = game.assumptions
    if arguments.assumptions:
        assumed = load_file(arguments.assumptions, Assumptions, report, assumed)
    if assumed is None or not report.ok:
        raise InputError
    story: Loaded | None = game.adventure if game.adventure_folder else None
    night = [scene.encounter for scene in story.scenes] if story else forecast.usual_night(assumed)
    played = forecast.play(rules, assumed, night, table.players, seed)
    _, deaths, by_scene = forecast.tally(_with_progress(played, assumed.nights))
    titles = [scene.written.title for scene in story.scenes] if story else []
    scenes = list(zip(titles, by_scene, strict=False))
    in_force = plain(assumed) | ({"fights": [], "hazards": []} if story else {})
    spread = {dead: Fraction(count, assumed.nights) for dead, count in sorted(deaths.items())}
    sizes = {
        level: mob.starting_size(rules, table.players, level) for level in rules.mob.per_player
    }
    holds = {level: forecast.mob_holds(deaths, size) for level, size in sizes.items()}
    if arguments.json:
        listed = [{"title": title, "deaths": str(mean)} for title, mean in scenes]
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
                "assumptions": in_force,
                **({"adventure": story.title, "scenes": listed} if story else {}),
            }
        )
        return
    print(f"Players: {table.players}. Nights simulated: {assumed.nights:,}. Seed: {seed}.\n")
    if story:
        print(f"Expected deaths in each scene of {story.title}:")
        for number, (title, mean) in enumerate(scenes, 1):
            print(f"  {float(mean):5.1f}  {number}. {title}")
        print(f"  {float(chance.mean(spread)):5.1f}  in all\n")
    print(f"Deaths in a night, if replacements never ran out (median {chance.median(spread)}):")
    chart(spread, sampled=True)
    print("\nChance that the mob replaces every death (sampling error: the 95% interval):")
    for level, estimate in holds.items():
        share, low, high = (chance.percent(Fraction(each), sampled=True) for each in estimate)
        yours = "  <- your difficulty" if level == table.difficulty else ""
        print(f"  {level:<6}  mob of {sizes[level]:<3} {share:>4}  ({low} to {high}){yours}")
    if story:
        print("\n" + fill(HOW_SCENES_ARE_PLAYED, 90))
        del in_force["fights"], in_force["hazards"]
    print("\nAssumed, and easily worth a factor of two. Override them with --assumptions FILE:")
    print(indent(yaml.safe_dump(in_force, sort_keys=False, default_flow_style=None), "  "))


def _with_progress(played: Iterator[list[int]], nights: int) -> Iterator[list[int]]:
    with ProgressBar(in_logs=True) as progress:
        for number, night in enumerate(played):
            yield night
            progress("forecast", number / nights)
