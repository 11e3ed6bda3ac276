"""The names that a formula may use."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from playaids.rules.formulas.syntax import Formula

Known = Mapping[str, int | bool]
"""Fields that are already rolled, and variables. Only the outermost formula sees a variable."""

NOTHING: Known = MappingProxyType({})


class Definition(NamedTuple):
    parameters: tuple[str, ...]
    body: Formula


@dataclass(frozen=True)
class Scope:
    """The names in reach. A bare one is the first it can be: parameter, field, value, formula."""

    values: Mapping[str, int | bool] = field(default_factory=dict)
    formulas: Mapping[str, Definition] = field(default_factory=dict)
    fields: Mapping[str, Formula] = field(default_factory=dict)


def uses(formula: Formula, scope: Scope) -> set[str]:
    """The formulas and values that it mentions, itself or through formulas and fields."""
    found: set[str] = set()
    fields: set[str] = set()
    called: set[str] = set()
    waiting = [Definition((), formula)]
    while waiting:
        parameters, body = waiting.pop()
        for node in (each for each in body.root.walk() if each.kind in ("name", "call")):
            name, bare = node.token.text, node.kind == "name"
            if bare and (name in parameters or name in fields):
                continue
            if bare and name in scope.fields:
                fields.add(name)
                waiting.append(Definition((), scope.fields[name]))
            elif bare and name in scope.values:
                found.add(name)
            elif name in scope.formulas and name not in called:
                called.add(name)
                waiting.append(scope.formulas[name])
    return found | called
