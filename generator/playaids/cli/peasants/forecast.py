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
        print(f"The chance of winning each scene of {answer['adventure']}, and its deaths:")
        for scene in answer["scenes"]:
            title = f"{scene['label']}. {scene['title']}".removeprefix(". ")
            print(_scene(scene["win"], scene["deaths"], title))
        print(_scene(answer["win"], answer["mean"], "in all") + "\n")
    print(f"Deaths in a night, if replacements never ran out (median {median(spread)}):")
    chart(spread, sampled=True)
    print("\nChance of winning, and that the mob replaces every death (with its 95% interval):")
    for level, holds in answer["holds"].items():
        figures = (holds[key] for key in ("win", "chance", "low", "high"))
        win, share, low, high = (percent(Fraction(each), sampled=True) for each in figures)
        yours = "  <- your difficulty" if level == answer["difficulty"] else ""
        lasts = f"mob of {holds['mob']:<3} {share:>4}  ({low} to {high})"
        print(f"  {level:<6}  win {win:>4}   {lasts}{yours}")
    for note in answer.notes:
        print("\n" + fill(note, 90))
    print("\nAssumed, and easily worth a factor of two. Override them with --assumptions FILE:")
    print(indent(yaml.safe_dump(assumed, sort_keys=False, default_flow_style=None), "  "))


def _scene(win: str, deaths: str, name: str) -> str:
    return f"  {percent(Fraction(win), sampled=True):>4}  {float(Fraction(deaths)):5.1f}  {name}"
