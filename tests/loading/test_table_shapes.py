"""A known table, written in many shapes, is read rightly or with advice that makes it right."""

import json
import random
from collections import Counter
from math import gcd

import pytest

from tests.loading.test_dice_tables import load

WORDS = ["eel wife", "Łucja's aunt", "reeve", "mole catcher", "Tanner", "ale taster", "dyer"]
LISTS = ("list", "bullets", "rolls")
SHEETS = ("csv", "tsv", "pipes")
NESTED = ("yaml list", "yaml weights", "json list", "json weights", "json rolls")
EXTRAS = ("title", "note", "total", "second table", "text column", "number column")
SUFFIXES = {"csv": "csv", "tsv": "tsv", "pipes": "md", "yaml": "yaml", "json": "json"}


def known(rng, form):
    """Entries with their weights, which fill a die."""
    entries = rng.sample(WORDS, rng.randint(3, 6))
    if form.endswith(("list", "bullets")):
        return dict.fromkeys(entries, 1)
    sides = rng.choice([8, 12, 20, 100])
    ends = [0, *sorted(rng.sample(range(1, sides), len(entries) - 1)), sides]
    return {entry: ends[at + 1] - ends[at] for at, entry in enumerate(entries)}


def rolls(table):
    last = 0
    for entry, weight in table.items():
        first, last = last + 1, last + weight
        yield (f"{first}-{last}" if weight > 1 else str(last)), entry


def list_lines(rng, form, table, extra):
    bullet = rng.choice(["- ", "* ", "• "]) if form == "bullets" else ""
    lines = [f"{roll} {x}" for roll, x in rolls(table)] if form == "rolls" else table
    total = [f"Total: {sum(table.values())}"] if extra == "total" else []
    return [bullet + line for line in lines] + total


def sheet_lines(rng, form, table, extra, heading="Occupation"):
    total = sum(table.values())
    if rng.random() < 0.5:
        rows, foot = [[f"d{total}", heading], *map(list, rolls(table))], ["Total", str(len(table))]
    else:
        rows = [[heading, rng.choice(["Qty", "Copies"])], *([x, str(table[x])] for x in table)]
        foot = ["Total", str(total)]
    if extra == "text column":
        rows = [
            [*row, rng.choice(["poor", "rich"]) if n else "Notes"] for n, row in enumerate(rows)
        ]
    if extra == "number column":
        rows = [[*row, str(rng.randint(1, 9)) if n else "Wage"] for n, row in enumerate(rows)]
    if extra == "total":
        rows.append(foot)
    if form == "pipes":
        return [f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:])]
    return [("," if form == "csv" else "\t").join(row) for row in rows]


def nested_text(form, table, extra):
    data = {"list": list(table), "weights": table, "rolls": dict(rolls(table))}[form.split()[1]]
    if form.startswith("json"):
        beside = {"title": {"title": "Village folk"}, "second table": {"sky": ["rain", "fog"]}}
        return json.dumps({**beside[extra], "occupations": data} if extra else data, indent=1)
    lines = [f"- {x}" if data is not table else f"{x}: {table[x]}" for x in table]
    if extra:
        beside = "title: Village folk" if extra == "title" else "sky: [rain, fog]"
        lines = [beside, "occupations:", *(f"  {line}" for line in lines)]
    return "\n".join(lines)


def written(rng, form, table, extra):
    if form in NESTED:
        return nested_text(form, table, extra)
    write = list_lines if form in LISTS else sheet_lines
    lines = write(rng, form, table, extra)
    if extra == "title":
        lines = [rng.choice(["Village folk", "Who lives here?"]), "", *lines]
    if extra == "note":
        lines += ["", "Roll again if the mill has burned."]
    if extra == "second table":
        sky = {"rain": 3, "fog": 1}
        more = write(rng, form, sky, "") if form in LISTS else write(rng, form, sky, "", "Sky")
        lines += ["", *(["Sky:"] if form in LISTS else []), *more]
    return "\n".join(lines) + "\n"


def lowest(weights):
    return {entry: weight // gcd(*weights.values()) for entry, weight in weights.items()}


def read(file, text, keys):
    table, problems = load(file, text, "occupations", json.dumps(keys)[1:-1])
    weights = Counter()
    for entry, weight in zip(table.entries, table.weights, strict=True) if table else ():
        weights[entry] += weight
    return lowest(weights), problems


def can_be_settled(file, text, right, keys, steps=3):
    """Whether following the messages' choices ends in the right table and silence."""
    table, problems = read(file, text, keys)
    if not problems or not steps:
        return not problems and table == right
    choices = (keys | choice for problem in problems for choice in problem.choices)
    return any(can_be_settled(file, text, right, x, steps - 1) for x in choices if x != keys)


def has_shape(form, extra):
    if form in NESTED:
        return extra in ("", "title", "second table")
    if form == "list":  # Any other line of a bare list is an entry as typed, which is plain.
        return extra in ("", "second table")
    return form in SHEETS or "column" not in extra


@pytest.mark.parametrize(
    ("form", "extra"),
    [(x, y) for x in (*LISTS, *SHEETS, *NESTED) for y in ("", *EXTRAS) if has_shape(x, y)],
)
def test_a_table_is_right_or_the_advice_makes_it_so(form, extra):
    rng = random.Random(f"{form} {extra}")
    file = f"t.{SUFFIXES.get(form.split()[0], 'txt')}"
    for _ in range(6):
        table = known(rng, form)
        text = written(rng, form, table, extra)
        if extra in ("", "text column"):
            assert read(file, text, {}) == (lowest(table), []), text
        else:
            assert can_be_settled(file, text, lowest(table), {}), (text, read(file, text, {}))


@pytest.mark.parametrize("weight", ["null", '"N/A"'])
def test_one_bad_weight_in_a_mapping_is_named(weight):
    table, (problem,) = load("t.json", f'{{"reeve": 3,\n"dyer": {weight},\n"cook": 1}}')
    assert (table, problem.place.line) == (None, 2)
    assert problem.message == '"dyer" has no number for its weight'
