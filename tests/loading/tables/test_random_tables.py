"""A known table, in any shape, language and encoding, is dealt rightly or asks a fair question."""

import json
import random
from collections import Counter
from itertools import product
from typing import NamedTuple

import pytest

from tests.loading.tables.asking import pack, read


class Language(NamedTuple):
    entries: str
    heading: str
    die: str
    to: str
    total: str
    title: str
    note: str
    code_page: str = "cp1252"


# fmt: off
LANGUAGES = {
    "en": Language("eel wife,Zoë's aunt,reeve,mole catcher,Tanner,ale taster,dyer", "Occupation",
                   "d", "to", "Total", "Village folk", "Roll again if the mill has burned down."),
    "de": Language("Müller,Bäcker,Vogt,alter Jäger,Gerber,Köhler,Schäferin", "Beruf", "W", "bis",
                   "Summe", "Leute im Dorf", "Würfle noch einmal, wenn die Mühle brennt."),
    "es": Language("leñador,herrero,capellán,pastor de cabras,albañil,tejedora,peón", "Oficio", "d",
                   "a", "Total", "Gente del pueblo", "Tira otra vez si el molino se ha quemado."),
    "fr": Language("meunière,bûcheron,curé,garde champêtre,maçon,berger,pêcheur", "Métier", "D",
                   "à", "Total", "Gens du village", "Relancez le dé si le moulin a déjà brûlé."),
    "it": Language("mugnaio,fabbro,podestà,guardiano di oche,sarta,oste,pescatore", "Mestiere", "d",
                   "a", "Totale", "Gente del borgo", "Tira di nuovo se il mulino è già bruciato."),
    "pt": Language("moleiro,tecelão,capitão,pastor de cabras,caçador,ferreiro,médica", "Profissão",
                   "d", "a", "Total", "Gente da aldeia", "Role de novo se o moinho já não existe."),
    "pl": Language("młynarz,cieśla,żebrak,stary wójt,gęsiarka,łowczy,sołtys", "Zawód", "k", "do",
                   "Razem", "Ludzie ze wsi", "Rzuć jeszcze raz, jeśli młyn już spłonął.", "cp1250"),
}
# fmt: on
LISTS = ("list", "bullets", "numbers", "rolls", "rolls after", "percentages")
SHEETS = ("csv", "semicolons", "tsv", "pipes")
NESTED = ("yaml list", "yaml weights", "yaml rolls", "json list", "json weights", "json rolls")
SUFFIXES = {"csv": "csv", "semicolons": "csv", "tsv": "tsv", "pipes": "md"}
SEPARATORS = {"csv": ",", "semicolons": ";", "tsv": "\t"}
HARMLESS = ("", "text column", "comments")
LIGHT = ("title", "notes above", "total")
HEAVY = ("note below", "note between", "second table", "number column")


class Known(NamedTuple):
    """A table's rows, as entry, first roll and last roll, and the dice that they fill."""

    rows: list
    count: int
    sides: int

    @property
    def weights(self):
        throws = Counter(map(sum, product(range(1, self.sides + 1), repeat=self.count)))
        return {x: sum(throws[n] for n in range(low, high + 1)) for x, low, high in self.rows}


def known(rng, entries, shape):
    if shape.endswith(("list", "bullets", "numbers")):
        return Known([(x, n, n) for n, x in enumerate(entries, 1)], 1, len(entries))
    count, sides = rng.choice([(1, 8), (1, 12), (1, 20), (1, 100), (2, 6)])
    if shape == "percentages" or (count == 2 and shape not in ("rolls", *SHEETS)):
        count, sides = 1, 100
    ends = sorted(rng.sample(range(count, count * sides), len(entries) - 1))
    ends = [count - 1, *ends, count * sides]
    return Known([(x, ends[n] + 1, ends[n + 1]) for n, x in enumerate(entries)], count, sides)


def rolls(rng, table, words):
    dash = rng.choice(["-", "-", "–", f" {words.to} "])
    padded = table.sides == 100 and rng.random() < 0.5
    for entry, *ends in table.rows:
        yield dash.join(f"{n % 100:02}" if padded else str(n) for n in sorted(set(ends))), entry


def dice(table, words):
    return f"{table.count if table.count > 1 else ''}{words.die}{table.sides}"


def list_lines(rng, shape, table, words, clutter):
    if shape == "rolls":
        gap = rng.choice([" ", ": ", "\t", "  "])
        headed = table.count > 1 or rng.random() < 0.3
        lines = [f"{dice(table, words)} {words.heading}"] * headed
        lines += [roll + gap + entry for roll, entry in rolls(rng, table, words)]
    elif shape == "rolls after":
        lines = [f"{entry} ({roll})" for roll, entry in rolls(rng, table, words)]
    elif shape == "percentages":
        lines = [f"{weight}% {entry}" for entry, weight in table.weights.items()]
    else:
        marks = {"list": [""], "bullets": ["- ", "* ", "• "], "numbers": ["{}. ", "{}) ", "{} "]}
        mark = rng.choice(marks[shape])
        lines = [mark.format(n) + entry for entry, n, _ in table.rows]
    return lines + [f"{words.total}: {sum(table.weights.values())}"] * (clutter == "total")


def sheet_lines(rng, shape, table, words, clutter):
    if table.count > 1 or rng.random() < 0.6:
        rows = [[dice(table, words), words.heading], *map(list, rolls(rng, table, words))]
        foot = [words.total, str(len(table.rows))]
    else:
        rows = [[words.heading, rng.choice(["Qty", "Copies", "Weight", "Chance"])]]
        rows += [[entry, str(weight)] for entry, weight in table.weights.items()]
        foot = [words.total, str(table.sides)]
    if clutter.endswith("column"):
        text = clutter == "text column"
        head, cells = ("Notes", ["poor", "rich"]) if text else ("Wage", "23579")
        rows = [[*row, rng.choice(cells) if n else head] for n, row in enumerate(rows)]
    rows += [foot] * (clutter == "total")
    if shape == "pipes":
        return [f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:])]
    return [SEPARATORS[shape].join(row) for row in rows]


def nested_lines(rng, shape, table, words, clutter):
    weights = table.weights
    data = {"list": list(weights), "weights": weights, "rolls": dict(rolls(rng, table, words))}
    data = data[shape.split()[1]]
    beside = {"title": {"title": words.title}, "second table": {"sky": ["rain", "fog"]}}
    if shape.startswith("json"):
        whole = {**beside[clutter], "occupations": data} if clutter else data
        return json.dumps(whole, indent=1, ensure_ascii=rng.random() < 0.5).splitlines()
    lines = [f"- {x}" if isinstance(data, list) else f"{x}: {data[x]}" for x in data]
    if not clutter:
        return lines
    above = [f"{key}: {value}" for key, value in beside[clutter].items()]
    return [*above, "occupations:", *(f"  {line}" for line in lines)]


def cluttered_lines(rng, shape, table, words, clutter):
    if shape in NESTED:
        return nested_lines(rng, shape, table, words, clutter)
    write = list_lines if shape in LISTS else sheet_lines
    lines = write(rng, shape, table, words, clutter)
    note = f'"{words.note}"' if shape == "csv" and "," in words.note else words.note
    title = f"# {words.title}" if shape == "pipes" else words.title
    sky = known(rng, ["rain", "fog", "hail"], shape)
    second = write(rng, shape, sky, words._replace(heading="Sky"), "")
    return {
        "title": [title, "", *lines],
        "notes above": [*rng.choice([[], [title]]), note, "", *lines],
        "comments": [f"# {words.title}", "", *lines, "", ""],
        "note below": [*lines, "", note],
        "note between": [*lines[:-2], note, *lines[-2:]],
        "second table": [*lines, "", *["Sky:"] * (shape in LISTS), *second],
    }.get(clutter, lines)


def suits(shape, clutter):
    if shape in NESTED:
        return clutter in ("", "title", "second table")
    if shape == "pipes":  # A line of prose would end the table.
        return clutter != "note between"
    return shape in SHEETS or "column" not in clutter


def tried(shape, clutter, code):
    """Writes and reads a table. Returns the reading, the right pack, and the file to show."""
    rng, words = random.Random(f"{shape} {clutter} {code}"), LANGUAGES[code]
    table = known(rng, rng.sample(words.entries.split(","), rng.randint(4, 7)), shape)
    text = rng.choice(["\n", "\r\n"]).join(
        [*cluttered_lines(rng, shape, table, words, clutter), ""]
    )
    encoding = rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", words.code_page])
    suffix = shape.split()[0] if shape in NESTED else SUFFIXES.get(shape, "txt")
    file, data = f"t.{suffix}", text.encode(encoding)
    reading = read(file, data, language=code if encoding == words.code_page else "")
    if encoding == "cp1252" and any("encoding" in choice.keys for choice in reading.choices):
        # A short Western list can pass for another code page, which is a question of its own.
        reading = read(file, data, encoding="windows-1252")
    shown = f"\n{file} in {encoding}:\n{text}\n" + "\n".join(map(str, reading.problems))
    return reading, pack(table.weights), shown


def mixes(clutters):
    return [(x, y) for x in (*LISTS, *SHEETS, *NESTED) for y in clutters if suits(x, y)]


@pytest.mark.parametrize(("shape", "clutter"), mixes(HARMLESS))
def test_a_clean_table_is_sure(shape, clutter):
    for code in LANGUAGES:
        reading, right, shown = tried(shape, clutter, code)
        assert reading.sure, shown
        assert reading.dealt == right, shown


@pytest.mark.parametrize(("shape", "clutter"), mixes(LIGHT + HEAVY))
def test_a_cluttered_table_is_right_or_a_choice_makes_it_so(shape, clutter):
    for code in LANGUAGES:
        reading, right, shown = tried(shape, clutter, code)
        if reading.sure:
            assert reading.dealt == right, shown
        else:
            answers = reading.answers()
            assert right in answers, shown
            assert len(answers) == len(reading.choices), f"A choice asks again.{shown}"


def test_nine_in_ten_with_a_title_notes_above_or_a_total_are_sure():
    tries = [tried(*mix, code) for mix in mixes(LIGHT) for code in LANGUAGES]
    asked = [shown for reading, _, shown in tries if not reading.sure]
    assert len(asked) <= len(tries) / 10, "\n".join(asked)


@pytest.mark.parametrize("shape", [*LISTS, *SHEETS])
def test_a_code_page_with_no_language_is_right_or_a_choice_makes_it_so(shape):
    for code, words in LANGUAGES.items():
        rng = random.Random(f"{shape} {code}")
        table = known(rng, rng.sample(words.entries.split(","), 5), shape)
        text = "\r\n".join(cluttered_lines(rng, shape, table, words, ""))
        reading = read(f"t.{SUFFIXES.get(shape, 'txt')}", text.encode(words.code_page))
        assert pack(table.weights) in ([reading.dealt] if reading.sure else reading.answers()), text
