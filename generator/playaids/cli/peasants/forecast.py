"""Prints the peasants' forecast."""

from fractions import Fraction
from textwrap import fill, indent

import yaml

from playaids.api.answers import Answer
from playaids.cli.chart import chart, distribution_of
from playaids.rules.chance import median, percent


def show(answer: Answer) -> None:
    assumed, spread = dict(answer["assumptions"]), distribution_of(answer)
    nights = f"Nights simulated: {assumed['nights']:,}"
    print(fill(answer.headline, 90) + "\n")
    print(f"Players: {answer['players']}. {nights}. Seed: {answer['seed']}.\n")
    if "party" in answer:
        print(fill(f"Played as the settings give them: {', '.join(answer['party'])}.", 90) + "\n")
    if "adventure" in answer:
        del assumed["fights"], assumed["hazards"]
        print(f"Expected deaths in each scene of {answer['adventure']}:")
        for number, scene in enumerate(answer["scenes"], 1):
            print(f"  {float(Fraction(scene['deaths'])):5.1f}  {number}. {scene['title']}")
        print(f"  {float(Fraction(answer['mean'])):5.1f}  in all\n")
    print(f"Deaths in a night, if replacements never ran out (median {median(spread)}):")
    chart(spread, sampled=True)
    print("\nChance that the mob replaces every death (sampling error: the 95% interval):")
    for level, holds in answer["holds"].items():
        figures = (holds[key] for key in ("chance", "low", "high"))
        share, low, high = (percent(Fraction(each), sampled=True) for each in figures)
        yours = "  <- your difficulty" if level == answer["difficulty"] else ""
        print(f"  {level:<6}  mob of {holds['mob']:<3} {share:>4}  ({low} to {high}){yours}")
    for note in answer.notes:
        print("\n" + fill(note, 90))
    print("\nAssumed, and easily worth a factor of two. Override them with --assumptions FILE:")
    print(indent(yaml.safe_dump(assumed, sort_keys=False, default_flow_style=None), "  "))
