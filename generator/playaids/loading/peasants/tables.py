"""The peasants' six tables, and the words that GMs head them with."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from playaids.loading import bundled
from playaids.loading.formats.text_file import read_bytes
from playaids.loading.peasants.settings import TableSettings
from playaids.loading.tables import Table, TableShape, load_table
from playaids.problems import Place, Problem, Report
from playaids.rules.peasants.pregens import Gear

SYNONYMS: Mapping[str, tuple[str, ...]] = {
    "names": ("first name", "given name", "forename", "first"),
    "bynames": ("last name", "surname", "family name", "epithet", "nickname", "last"),
    "looks": ("appearance", "feature", "physical feature"),
    "traits": ("personality", "quirk", "character trait"),
    "occupations": ("job", "trade", "profession", "career", "background"),
    "gear": ("equipment",),
}
KINDS_OF_PEOPLE = (
    *("male", "female", "men", "women", "boys", "girls", "masculine", "feminine"),
    *("children", "neutral", "unisex"),
)


def shape_of(name: str) -> TableShape:
    others = {other: words for other, words in SYNONYMS.items() if other != name}
    if name != "names":
        others["names"] += tuple(f"{kind} names" for kind in KINDS_OF_PEOPLE)
    return TableShape(
        name,
        entry=Gear if name == "gear" else str,
        synonyms=SYNONYMS[name],
        groups=KINDS_OF_PEOPLE if name == "names" else (),
        neighbours=[word for other, words in others.items() for word in (other, *words)],
        defaults={"kind": "plain"} if name == "gear" else {},
        weighted=name not in ("names", "bynames"),
    )


@lru_cache(maxsize=2 * len(SYNONYMS))
def _our_table(path: Path, _content: bytes) -> tuple[Table, tuple[Problem, ...]]:
    """Loads one of our own tables, once for each content that its file has."""
    report = Report()
    return load_table(None, shape_of(path.stem), report, path), tuple(report.problems)


def load_tables(
    folder: Path, settings: TableSettings, report: Report
) -> Mapping[str, Table] | None:
    loaded = {}
    for name in SYNONYMS:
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
    return loaded if len(loaded) == len(SYNONYMS) else None
