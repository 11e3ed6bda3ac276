"""The exact odds of any dice formula."""

from fractions import Fraction

from playaids.api.answers import Answer, shares
from playaids.loading.folder.game import FolderGame
from playaids.loading.project import LoadedProject
from playaids.problems import Located, UsageError
from playaids.rules import chance
from playaids.rules.formulas.exact import odds
from playaids.rules.formulas.expanding import check, is_chance
from playaids.rules.formulas.rows import typed_formula
from playaids.rules.formulas.syntax import FormulaError, Scope

SHOWN_AROUND_A_MISTAKE = 36


def formula_odds(project: LoadedProject, typed: str) -> Answer:
    """Returns a test's `chance`, or a number's `mean` and `distribution`."""
    named = [project.games[name] for name in project.featured or project.games]
    games = [game for game in named if isinstance(game, FolderGame)]
    scope, advice = games[0].scope if len(games) == 1 else Scope(), ""
    try:
        formula = typed_formula(typed)
        if len(games) > 1 and check(formula, scope):
            advice = "\nTo use the names of one of your games, choose it with --game DIR."
        spread = odds(formula, scope)
    except FormulaError as error:
        raise UsageError(_pointed_at(error) + advice) from None
    if is_chance(formula, scope):
        return Answer(chance=str(spread.get(True, Fraction(0)))).noting(formula.text)
    return Answer(mean=str(chance.mean(spread)), distribution=shares(spread)).noting(formula.text)


def _pointed_at(error: FormulaError) -> str:
    """Shows where the mistake is, which may be in a formula of the game's."""
    text, position = error.formula, (error.column or 1) - 1
    line = "".join(char if char.isprintable() else " " for char in text)
    before, after = line[:position], line[position:]
    if len(before) > SHOWN_AROUND_A_MISTAKE:
        before = f"...{before[-SHOWN_AROUND_A_MISTAKE:]}"
    if len(after) > SHOWN_AROUND_A_MISTAKE:
        after = f"{after[:SHOWN_AROUND_A_MISTAKE]}..."
    where = f"{text.place}: " if isinstance(text, Located) else f"column {position + 1}: "
    return f"{where}{error.message}\n  {before}{after}\n  {' ' * len(before)}^\n{error.fix}"
