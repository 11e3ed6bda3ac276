from argparse import Namespace
from fractions import Fraction

from playaids.cli.chart import bars, chart, distribution_of
from playaids.cli.messages import answered
from playaids.cli.opening import open_project
from playaids.problems import Report
from playaids.rules.chance import median, percent

DETAILS = ("advantage", "disadvantage", "die", "lucky", "av", "stat")
LONGEST_FRACTION = 40


def run(arguments: Namespace, report: Report) -> None:
    given = vars(arguments)
    details = {name: given[name] for name in DETAILS if name in given}
    answer = open_project(arguments, report).odds(arguments.kind, given.get("value"), **details)
    if answered(answer, arguments, report):
        return
    (question,) = answer.notes
    if "percent" in answer:
        print(f"{question}: {answer.pop('chance')} ({answer.pop('percent')})")
        for name, step in answer.items():
            print(f"  {name.replace('_', ' ')}: {step} ({percent(Fraction(step))})")
    elif "chance" in answer:
        share = Fraction(answer["chance"])
        print(f"{question}\nChance {_exactly(share, percent(share))}")
        bars({"yes": share, "no": 1 - share})
    else:
        spread, mean = distribution_of(answer), Fraction(answer["mean"])
        is_whole = mean.denominator == 1 and arguments.kind == "formula"
        average = mean if is_whole else _exactly(mean, f"{float(mean):.2f}")
        print(question)
        print(f"Mean {average}, median {median(spread)}, from {min(spread)} to {max(spread)}")
        chart(spread)


def _exactly(fraction: Fraction, rounded: str) -> str:
    if len(str(fraction)) > LONGEST_FRACTION:
        return f"{rounded} (--json has the exact fraction)"
    return f"{fraction} ({rounded})"
