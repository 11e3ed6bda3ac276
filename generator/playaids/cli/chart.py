"""A distribution as a small bar chart."""

from fractions import Fraction

from playaids.cli.progress import bar
from playaids.rules.chance import Distribution, percent

MOST_BARS = 30


def chart(distribution: Distribution, *, sampled: bool = False) -> None:
    """A wide spread is grouped into ranges."""
    low, high = min(distribution), max(distribution)
    step = (high - low) // MOST_BARS + 1
    bars = {}
    for start in range(low, high + 1, step):
        end = min(high, start + step - 1)
        share = Fraction(sum(distribution.get(each, 0) for each in range(start, end + 1)))
        bars[str(start) if start == end else f"{start}-{end}"] = share
    tallest, width = max(bars.values()), max(map(len, bars))
    for label, share in bars.items():
        figure = percent(share, sampled=sampled)
        print(f"  {label:>{width}} {figure:>5} {bar(float(share / tallest))}".rstrip())
