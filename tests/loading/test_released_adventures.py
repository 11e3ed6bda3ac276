"""Our first two adventures give one content, as the released YAML and as Markdown."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from zipfile import ZipFile

import pytest

from playaids.loading.adventure import our_adventures, read_adventure
from playaids.loading.formats.nodes import Pairs
from playaids.loading.peasants import adventure as peasants
from playaids.loading.pigeons import adventure as pigeons
from playaids.problems import Report

RELEASED = Path(__file__).with_name("formats") / "3.zip"
ADDED_SINCE = {"fits_flock"}
PARTS = ("title", "author", "picture", "intro", "monsters", "items", "scenes", "handouts")


def plain(value):
    """Drops what the file's layout decides: a text's last line break, and a subheading's level."""
    if isinstance(value, str):
        return re.sub(r"(?m)^### (?=\w)", "## ", value.rstrip("\n"))
    if isinstance(value, Pairs):
        return [(key.text, each.text) for key, each in value.pairs]
    if is_dataclass(value):
        names = {each.name for each in fields(value)} - ADDED_SINCE
        return {name: plain(getattr(value, name)) for name in names}
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, tuple) else value


def content_of(folder, shapes):
    report = Report()
    adventure = read_adventure(folder, shapes, report)
    assert report.problems == []
    content = {part: plain(getattr(adventure, part)) for part in PARTS}
    extras = {x.name: plain(getattr(adventure.extras, x.name)) for x in fields(shapes.extras)}
    tables = [(name, table.entries) for name, table in adventure.tables.items()]
    return content | extras | {"tables": tables}


@pytest.mark.parametrize(
    ("game", "name", "shapes"),
    [
        ("peasants", "scarecrow-gives-notice", peasants.SHAPES),
        ("pigeons", "the-big-schmear", pigeons.SHAPES),
    ],
)
def test_the_released_yaml_gives_what_our_markdown_does(game, name, shapes):
    folder = f"content/{game}/adventures/{name}"
    with ZipFile(RELEASED) as archive:
        archive.extractall(members=[x for x in archive.namelist() if x.startswith(folder)])
    assert Path(folder, "adventure.yaml").is_file()
    assert (our_adventures()[name] / "adventure.md").is_file()
    assert content_of(Path(folder), shapes) == content_of(our_adventures()[name], shapes)
