from argparse import Namespace
from fractions import Fraction

from playaids.cli.chart import bars, chart
from playaids.cli.flags import UsageError
from playaids.cli.messages import print_json
from playaids.cli.opening import open_project
from playaids.loading.folder.game import FolderGame
from playaids.loading.project import Project
from playaids.problems import Located, Report
from playaids.rules import chance
from playaids.rules.chance import Distribution
from playaids.rules.formulas import FormulaError, Scope, check, is_chance, odds, parse

LONGEST_FRACTION = 40
SHOWN_AROUND_A_MISTAKE = 36


def run(arguments: Namespace, report: Report) -> None:
    games = _games(open_project(arguments, report))
    scope, advice = games[0].scope if len(games) == 1 else Scope(), ""
    try:
        formula = parse(arguments.formula)
        if len(games) > 1 and check(formula, scope):
            advice = "\nTo use the names of one of your games, choose it with --game DIR."
        spread = odds(formula, scope)
    except FormulaError as error:
        raise UsageError(_pointed_at(error) + advice) from None
    show = _show_chance if is_chance(formula, scope) else _show_number
    show(formula.text, spread, as_json=arguments.json)


def _games(project: Project) -> list[FolderGame]:
    named = [project.games[name] for name in project.featured or project.games]
    return [game for game in named if isinstance(game, FolderGame)]


def _show_chance(text: str, spread: Distribution, *, as_json: bool) -> None:
    share = spread.get(True, Fraction(0))
    if as_json:
        print_json({"chance": str(share)})
        return
    print(text)
    print(f"Chance {_exactly(share, chance.percent(share))}")
    bars({"yes": share, "no": 1 - share})


def _show_number(text: str, spread: Distribution, *, as_json: bool) -> None:
    mean = chance.mean(spread)
    if as_json:
        shares = {str(outcome): str(share) for outcome, share in spread.items()}
        print_json({"mean": str(mean), "distribution": shares})
        return
    average = mean if mean.denominator == 1 else _exactly(mean, f"{float(mean):.2f}")
    print(text)
    print(f"Mean {average}, median {chance.median(spread)}, from {min(spread)} to {max(spread)}")
    chart(spread)


def _exactly(fraction: Fraction, rounded: str) -> str:
    if len(str(fraction)) > LONGEST_FRACTION:
        return f"{rounded} (--json has the exact fraction)"
    return f"{fraction} ({rounded})"


def _pointed_at(error: FormulaError) -> str:
    """The mistake may lie in one of the game's formulas, and not in the one that was typed."""
    text, position = error.formula, (error.column or 1) - 1
    line = "".join(char if char.isprintable() else " " for char in text)
    before, after = line[:position], line[position:]
    if len(before) > SHOWN_AROUND_A_MISTAKE:
        before = f"...{before[-SHOWN_AROUND_A_MISTAKE:]}"
    if len(after) > SHOWN_AROUND_A_MISTAKE:
        after = f"{after[:SHOWN_AROUND_A_MISTAKE]}..."
    where = f"{text.place}: " if isinstance(text, Located) else f"column {position + 1}: "
    return f"{where}{error.message}\n  {before}{after}\n  {' ' * len(before)}^\n{error.fix}"
