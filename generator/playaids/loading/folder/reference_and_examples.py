"""Reads the reference entries and the worked examples of a folder's game."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from math import prod
from typing import Any

from playaids.loading.decoding import scalars
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.examples import Example
from playaids.loading.folder.formulas import Formulas
from playaids.loading.folder.game import RESULT, Entry, Scene
from playaids.loading.folder.outcomes import read_outcomes
from playaids.loading.folder.rulebook import Number, kind_of
from playaids.loading.folder.schema import WrittenEntry, WrittenExample
from playaids.loading.formats.nodes import Node, Scalar, bare, filled_items, place_of
from playaids.problems import Place, Report, derived, did_you_mean, quoted
from playaids.rules.formulas.rows import plain, row_key
from playaids.rules.formulas.syntax import NO_ROW, Draw, Formula, Scope, uses
from playaids.text.hidden_notes import line_place

RANGE = re.compile(r"([+\-−]?\d{1,6})\s*(?:[-–—]|\.\.|to)\s*([+\-−]?\d{1,6})")
QUOTED_KEY = re.compile(r"\{\s*([^\W\d][\w.-]*)\s*\}")
MOST_VALUES = 100
MOST_CASES = 400
MOST_ENTRIES = 100


def read_reference(node: Node | None, formulas: Formulas, keys: Collection[str]) -> list[Entry]:
    report, entries = formulas.report, list[Entry]()
    for item in filled_items(node):
        decoder = Decoder(report)
        if len(entries) == MOST_ENTRIES:
            message = f"the reference is over the limit of {MOST_ENTRIES} entries"
            report.error(item.place, message, "Use fewer.")
            break
        if (written := decoder.decode(item, WrittenEntry, "reference")) is None:
            continue
        variables = {
            name: _values(values, name, decoder)
            for name, values in (getattr(written, "for") or {}).items()
            if formulas.is_usable(name, values.place, "a variable")
        }
        if variables and not written.odds:
            report.error(item.place, '"for" has no odds to vary', "Add odds: and a formula.")
        elif len(variables) > 2 or prod(map(len, variables.values())) > MOST_CASES:
            fix = f"Use one or two variables, with at most {MOST_CASES} pairs of values."
            report.error(decoder.key_places["reference.for"], "this table of odds is too big", fix)
        odds = formulas.parsed(written.odds) if written.odds else None
        if odds is not None and formulas.check(odds, variables) and odds.text == written.odds:
            for name in variables:
                if not _varies(odds, name, formulas.scope):
                    message = f'these odds do not use "{name}", so each value would print the same'
                    fix = "Use it in the formula, or take it out of for."
                    report.error(decoder.key_places["reference.for"], message, fix)
        for text in (written.title, written.text):
            check_quotes(text, keys, report)
        outcomes = read_outcomes(written.outcomes or {}, decoder)
        if outcomes and not written.odds:
            fix = "Add odds: and a formula."
            report.error(outcomes[0].place, '"outcomes" has no odds to name', fix)
        entries.append(Entry(written.title, written.text, odds, variables, outcomes))
    return entries


def unescape_keys(markdown: str) -> str:
    """Drops the backslash that some editors save before each underscore of a {key}."""
    text = re.sub(r"\{[\w\\.-]+\}", lambda found: found[0].replace("\\_", "_"), markdown)
    return derived(text, markdown)


def check_quotes(text: str, keys: Collection[str], report: Report) -> None:
    """Reports each {key} in the text that is no rules value."""
    for found in QUOTED_KEY.finditer(text):
        if (key := found[1]) not in keys:
            start, line = place_of(text), text.count("\n", 0, found.start())
            fix = did_you_mean(key, keys, by_last_part=True)
            fix += "Put a key from rules between the braces."
            message = f'there is no rules value "{key}" to quote'
            report.error(start and line_place(start, line), message, fix)


def _varies(odds: Formula, name: str, scope: Scope) -> bool:
    """Whether the odds use a variable. Only one named after a field reaches other formulas."""
    if name in scope.fields:
        fields = {key: each for key, each in scope.fields.items() if key != name}
        return name in uses(odds, replace(scope, values={name: 0}, fields=fields))
    return name in uses(odds, Scope({name: 0}))


def _values(node: Node, name: str, decoder: Decoder) -> Sequence[int]:
    values: Sequence[int] | None
    if isinstance(node, Scalar) and (ends := RANGE.fullmatch(bare(node.text))):
        first, last = map(scalars.whole, ends.groups())
        values = range(first, last + 1) if first <= last else range(first, last - 1, -1)
    else:
        values = decoder.decode(node, tuple[Number, ...], name)
    if values is not None and not 0 < len(values) <= MOST_VALUES:
        fix = f"Give 1 to {MOST_VALUES}, as a range such as 3-18 or a list such as [0, 2, 4]."
        decoder.report.error(node.place, f"{name} has {len(values):,} values", fix)
        return ()
    return tuple(dict.fromkeys(values or ()))


def read_examples(nodes: Sequence[Node | None], formulas: Formulas) -> dict[str, Example]:
    report, examples = formulas.report, dict[str, Example]()
    for item in (item for node in nodes for item in filled_items(node)):
        decoder = Decoder(report)
        if (written := decoder.decode(item, WrittenExample, "example")) is None:
            continue
        formula, given = formulas.parsed(written.formula), {}
        formulas.check(formula, written.given.keys() - formulas.draws)
        for name, typed in written.given.items():
            place = decoder.places[f"example.given.{name}"]
            if draw := formulas.draws.get(name):
                given[row_key(name)] = _row(draw, typed, place, report)
                continue
            given[name] = _outcome(typed, name, place, report)
            if name not in formulas.rolled:
                fix = f"{did_you_mean(name, formulas.rolled)}Name a field that has a formula."
                report.error(place, f"{quoted(name)} cannot be given", fix)
        place = decoder.places["example.expect"]
        expect = Scalar(place, str(_outcome(written.expect, "expect", place, report)).lower())
        if written.name in examples:
            first = examples[written.name].place
            message = f'the example at {first} is also named "{written.name}"'
            report.error(item.place, message, "Rename one of them.")
        scene = Scene(formula, written.dice, given)
        example = Example(written.name, written.story, scene, {RESULT: expect}, {}, {}, item.place)
        examples.setdefault(written.name, example)
    return examples


def _row(draw: Draw, typed: str, place: Place, report: Report) -> int:
    """The one row that has this entry."""
    found = [at for at, row in enumerate(draw.rows) if plain(row.entry) == plain(typed)]
    if draw.rows and len(found) != 1:
        message = f"{draw.name} has {len(found) or 'no'} rows for {quoted(typed)}"
        fix = "" if found else did_you_mean(typed, [row.entry for row in draw.rows])
        report.error(place, message, f"{fix}Name an entry that stands in one row of its table.")
    return found[0] if found else NO_ROW


def _outcome(typed: str, key: str, place: Place, report: Report) -> Any:
    if (kind := kind_of(typed)) is str:
        fix = "Use a whole number, true or false."
        report.error(place, f"{key} cannot be {quoted(typed)}", fix)
        return 0
    return scalars.switch(typed) if kind is bool else scalars.whole(typed)
