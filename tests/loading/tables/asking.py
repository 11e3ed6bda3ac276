"""Reads a file as a table, giving what it deals or the question that it raises."""

import json
from collections import Counter
from contextlib import nullcontext
from math import gcd
from pathlib import Path
from typing import NamedTuple

from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.languages import reading_in
from playaids.loading.peasants.tables import shape_of
from playaids.loading.tables import load_table
from playaids.problems import Report
from tests.support import write


def pack(entries):
    """Each entry with its weight in lowest terms, in order. A list's entries weigh 1 each."""
    weights = Counter(entries)
    return [(entry, weight // gcd(*weights.values())) for entry, weight in weights.items()]


def added_up(pairs):
    weights = Counter()
    for entry, weight in pairs:
        weights[str(getattr(entry, "name", entry))] += weight
    return pack(+weights)


class Reading(NamedTuple):
    file: str
    name: str
    keys: dict
    language: str
    table: object
    problems: list

    @property
    def dealt(self):
        """The pack that is dealt, or None if an error stops the deal."""
        if self.table is None or any(problem.severity == "error" for problem in self.problems):
            return None
        return added_up(zip(self.table.entries, self.table.weights, strict=True))

    @property
    def doubts(self):
        """Every problem but the warning that gear has no kind."""
        return [
            problem
            for problem in self.problems
            if not (
                self.name == "gear" and problem.severity == "warning" and "plain" in str(problem)
            )
        ]

    @property
    def sure(self):
        return self.table is not None and not self.doubts

    @property
    def choices(self):
        """The answers to its question, or none if it asks nothing."""
        errors = [problem for problem in self.problems if problem.severity == "error"]
        return [choice for problem in errors for choice in problem.previews]

    def taking(self, choice):
        return read_again(self.file, self.name, self.keys | choice.keys, self.language)

    def answers(self):
        """What each choice deals, of those that end the questions."""
        return [taken.dealt for taken in map(self.taking, self.choices) if taken.sure]


def setting(file, keys):
    return json.dumps({"file": file, **keys}, ensure_ascii=False) if keys else file


def read_again(file, name, keys, language=""):
    write("setting.yaml", setting(file, keys))
    report, table = Report(), None
    with reading_in(language) if language else nullcontext(), report.collecting():
        table = load_table(read_yaml(Path("setting.yaml"), report), shape_of(name), report)
    return Reading(file, name, keys, language, table, report.problems)


def read(file, content, name="occupations", language="", **keys):
    write(file, content)
    return read_again(file, name, keys, language)
