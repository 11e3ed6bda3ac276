"""Dice formulas, with one meaning for seeded rolls, scripted faces and exact odds.

Text becomes `tokens`, then a `syntax` tree, then `terms`, in which every name has been looked up.
`rolling` and `exact` both work on those terms.
"""

from playaids.rules.formulas.division_by_zero import divides_by_zero
from playaids.rules.formulas.exact import odds
from playaids.rules.formulas.expanding import check, is_chance
from playaids.rules.formulas.parsing import parse, parse_heading
from playaids.rules.formulas.rolling import roll
from playaids.rules.formulas.scope import Definition, Scope, uses
from playaids.rules.formulas.syntax import Formula, FormulaError

__all__ = [
    "Definition",
    "Formula",
    "FormulaError",
    "Scope",
    "check",
    "divides_by_zero",
    "is_chance",
    "odds",
    "parse",
    "parse_heading",
    "roll",
    "uses",
]
