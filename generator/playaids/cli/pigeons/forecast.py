"""Prints the pigeons' forecast."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from playaids.api.answers import Answer
from playaids.rules.chance import percent


def show(answer: Answer) -> None:
    health = answer["health"]
    print(answer.headline)
    for fight in answer["fights"]:
        foes = ", ".join(f"{name} x {count}" for name, count in fight["foes"].items())
        title = f"{fight['label']}. {fight['title']}".removeprefix(". ")
        print(f"\n{title}\n  {fight['verdict']}")
        print(f"  {foes}: {fight['toughness']} toughness")
        if fight["rounds"] is not None:
            cost = f"{fight['damage']:.0f} damage ({fight['damage'] / health:.0%} of its health)"
            print(f"  {fight['rounds']:.1f} rounds on average, and the flock takes {cost}")
            print(f"  Won: {_chances(fight['win'])}")
        if lacking := fight["without_items"]:
            print(f"  Without {' or '.join(lacking['items'])}: {_chances(lacking)}")
    names = ", ".join(each["name"] for each in answer["party"])
    night = f"{answer['adventure']} on {answer['difficulty']}"
    print(f"\n{night}, for {names}. Health in all: {health}.")
    print("Assumed:", *answer["assumptions"], sep="\n  ")


def _chances(win: Mapping[str, Any]) -> str:
    low, high = (percent(Fraction(win[end]), sampled=True) for end in ("low", "high"))
    return f"{low} if careless, {high} if careful"
