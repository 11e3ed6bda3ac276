"""The peasants' six tables."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from playaids.loading import bundled
from playaids.loading.formats.text_file import read_bytes
from playaids.loading.peasants.settings import TableSettings
from playaids.loading.tables import Table, TableShape, load_table
from playaids.loading.tables.words import words
from playaids.problems import Place, Problem, Report
from playaids.rules.peasants.pregens import Gear

NAMES = ("names", "bynames", "looks", "traits", "occupations", "gear")


def shape_of(name: str) -> TableShape:
    neighbours = [word for other in NAMES if other != name for word in words(other)]
    return TableShape(
        name,
        entry=Gear if name == "gear" else str,
        synonyms=words(name),
        groups=words("people") if name == "names" else (),
        neighbours=neighbours + [f"{kind} names" for kind in words("people") if name != "names"],
        defaults={"kind": "plain"} if name == "gear" else {},
        weighted=name not in ("names", "bynames"),
        of_things=name == "gear",
    )


@lru_cache(maxsize=2 * len(NAMES))
def _our_table(path: Path, _content: bytes) -> tuple[Table, tuple[Problem, ...]]:
    """Loads one of our own tables, once for each content that its file has."""
    report = Report()
    return load_table(None, shape_of(path.stem), report, path), tuple(report.problems)


def load_tables(
    folder: Path, settings: TableSettings, report: Report
) -> Mapping[str, Table] | None:
    loaded = {}
    for name in NAMES:
        path, setting = folder / f"{name}.yaml", getattr(settings, name)
        problems_before = len(report.problems)
        with report.collecting():
            if setting is None and bundled.is_ours(path):
                table, problems = _our_table(path, read_bytes(path))
                report.problems += problems
            else:
                table = load_table(setting, shape_of(name), report, path)
            if table.entries or name == "bynames":
                loaded[name] = table
            elif all(each.severity == "warning" for each in report.problems[problems_before:]):
                place = setting.place if setting else Place(path)
                report.error(place, f"the {name} table is empty", "Give it at least one entry.")
    return loaded if len(loaded) == len(NAMES) else None
