"""Asks about a field that could be dealt in two ways, with the line that gives each."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from playaids.loading.folder.formulas import Formulas
from playaids.loading.folder.game import NAME_FIELD, Field
from playaids.loading.folder.schema import WrittenField
from playaids.loading.folder.table_rows import NAME_TABLES
from playaids.loading.formats.nodes import place_of
from playaids.loading.tables import Table, key_of
from playaids.problems import Advice, Choice, Keys, quoted
from playaids.rules.characters import BRACES


def ask_about_blanks(formulas: Formulas, name: str, text: str, *, can_fill: bool) -> None:
    """Asks whether the curly brackets in this text of the field's table are to print."""
    blank = next(BRACES.finditer(text))[0]
    answers: list[tuple[str, Keys]] = [(f"Print {quoted(text)} as typed", {"fill": False})]
    message = f"{name} would print the curly brackets in {quoted(text)}, at {place_of(text)}"
    if can_fill:
        answers.insert(0, (f"Print what {blank} gives on each card", {"fill": True}))
    else:
        message += ". To be filled in, they must hold dice, a rules value or a field above it"
    _ask(formulas, name, message, answers)


def ask_about_split_rows(
    formulas: Formulas, fields: Sequence[Field], tables: Mapping[str, Table]
) -> None:
    """Asks about each field that is dealt from another column of an earlier field's rows."""
    dealt = {
        each.name: tables[each.table]
        for each in fields
        if each.table and each.table not in NAME_TABLES and not each.is_list
    }
    lines = {name: [x.place for x in table.sources if x.row] for name, table in dealt.items()}
    asked = set()
    for first, second in combinations(dealt, 2):
        written = formulas.written[second]
        if second in asked or written.apart or written.where or NAME_FIELD in (first, second):
            continue
        ours, theirs = (dealt[name].readings[0].columns for name in (first, second))
        shared = {*lines[first]} & {*lines[second]}
        if not (ours and theirs and ours != theirs and shared):
            continue
        shorter, longer = sorted((lines[first], lines[second]), key=len)
        if len(shorter) < len(longer) and longer[: len(shorter)] == shorter:
            continue  # Columns that end on different lines are separate lists.
        asked.add(second)
        file = dealt[second].readings[0].place.file.name
        together: Keys = {"table": "", "text": f"{{{first}.{key_of(theirs[-1])}}}"}
        answers: list[tuple[str, Keys]] = [
            (f"Give each {first} the {second} of its own row", together),
            (f"Give any {first} any {second}", {"apart": True}),
        ]
        message = f"{first} and {second} would be dealt apart, from different rows of {file}"
        _ask(formulas, second, message, answers)


def _ask(formulas: Formulas, name: str, message: str, answers: Sequence[tuple[str, Keys]]) -> None:
    choices = [Choice(keys, label, _line(formulas, name, keys)) for label, keys in answers]
    fix = f"Replace {name} with {'one of these' if choices[1:] else 'this'}."
    fix += "".join(f"\n  {each.label}:\n    {each.paste}" for each in choices)
    place = formulas.decoder.key_places[f"character.{name}"]
    formulas.report.error(place, message, Advice(fix, choices=choices))


def _line(formulas: Formulas, name: str, keys: Keys) -> str:
    """The field as it is written, with these keys."""
    written, unset = formulas.written[name], vars(WrittenField())
    typed = vars(replace(written, fill=None) if "text" in keys else written) | keys
    given = {key: value for key, value in typed.items() if value != unset[key]}
    condition = formulas.ifs.get(name)
    return f"{name}: {_as_yaml(given | ({'if': condition} if condition else {}))}"


def _as_yaml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_as_yaml(k)}: {_as_yaml(x)}" for k, x in value.items()) + "}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    is_plain = re.fullmatch(r"\w[\w .+<=>()*/-]*", str(value))
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)
