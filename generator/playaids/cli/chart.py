"""A distribution as a small bar chart."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from playaids.cli.messages import bar
from playaids.rules.chance import Distribution, percent

MOST_BARS = 30


def distribution_of(answer: Mapping[str, Any]) -> Distribution:
    """Reads an answer's `distribution` back into numbers."""
    return {int(outcome): Fraction(share) for outcome, share in answer["distribution"].items()}


def chart(distribution: Distribution, *, sampled: bool = False) -> None:
    """Prints a bar for each outcome, or for each range of a wide spread."""
    low, high = min(distribution), max(distribution)
    step = (high - low) // MOST_BARS + 1
    if step > 1 and len(distribution) <= MOST_BARS and not sampled:
        bars({str(outcome): share for outcome, share in distribution.items()})
        return
    starts = range(low, high + 1, step)
    shares = [Fraction(0)] * len(starts)
    for outcome, share in distribution.items():
        shares[(outcome - low) // step] += share
    through = " to " if low < 0 else "-"
    ranges = [(start, min(high, start + step - 1)) for start in starts]
    labels = [str(start) if start == end else f"{start}{through}{end}" for start, end in ranges]
    bars(dict(zip(labels, shares, strict=True)), sampled=sampled)


def bars(shares: Mapping[str, Fraction], *, sampled: bool = False) -> None:
    tallest, width = max(shares.values()), max(map(len, shares))
    for label, share in shares.items():
        figure = percent(share, sampled=sampled)
        print(f"  {label:>{width}} {figure:>5} {bar(float(share / tallest))}".rstrip())
