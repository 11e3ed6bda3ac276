"""The plain dress: an adventure for no game, or for a game in a folder."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from playaids.aids.adventure import dice_table, story_of
from playaids.aids.catalog import COMMON, Compute, Context
from playaids.loading.adventure import Adventure
from playaids.loading.formats.nodes import folded, place_of
from playaids.problems import derived
from playaids.text.fixed_words import FixedWords

if TYPE_CHECKING:
    from playaids.loading.adventure.plain import Stat

HEADING = re.compile(r"^ {0,3}(#{1,4})[ \t]", re.MULTILINE)
MARKUP = re.compile(r"[!-/:-@\[-`{-~]")
PICTURE = re.compile(r"!\[|<img\b", re.IGNORECASE)
MOST_CONTENTS = 70
"""A list of contents goes as deep as it can with no more entries than this."""
FIGURE = re.compile(r"[+\u2212-]?\d{0,3}[dDwW]?\d{1,3}[%+']?")
"""A stat such as 12, +3 or 2d6, which a card sets large."""


def context(adventure: Adventure[Any, Any, Any], words: FixedWords) -> Context:
    words = words.in_language(adventure.language)
    tables = {
        folded(name): dice_table(name, table, words) for name, table in adventure.tables.items()
    }
    in_place = {place_of(each.name) for each in adventure.monsters if each.in_scene}
    scenes = [
        vars(scene)
        | {"number": number, "tables": [tables[folded(x)] for x in scene.tables]}
        | {"picture_as_text": _as_markdown(scene.picture)}
        | {"is_monster": place_of(scene.title) in in_place}
        for number, scene in zip(adventure.numbers, adventure.scenes, strict=True)
    ]
    beside = {folded(name) for scene in adventure.scenes for name in scene.tables}
    monsters = [vars(each) | {"stats": _in_runs(each.stats)} for each in adventure.monsters]
    return {
        **words.variables(),
        "adventure": story_of(adventure),
        "scenes": scenes,
        "monsters": monsters,
        "other_monsters": [each for each in monsters if not each["in_scene"]],
        "items": [vars(each) | {"stats": _in_runs(each.stats)} for each in adventure.items],
        "tables": list(tables.values()),
        "other_tables": [table for name, table in tables.items() if name not in beside],
        "handouts": [
            vars(each) | {"has_picture": bool(each.picture or PICTURE.search(each.text))}
            for each in adventure.handouts
        ],
        "literal": literal,
        "contents_depth": _contents_depth(adventure),
    }


def literal(text: str) -> str:
    """Returns Markdown that prints as this text. Only in Markdown does a very long word break."""
    return derived(MARKUP.sub(r"\\\g<0>", text), text)


def _as_markdown(picture: str) -> str:
    """A picture in Markdown is sized like those in the text: never too tall, and never blurred."""
    path = literal(picture.replace("\\", "/"))
    return picture and derived(f"![](<{path}>)", picture)


def _in_runs(stats: Sequence["Stat"]) -> list[Context]:
    """Groups neighbouring stats, as typed, by whether each is a label and a bare figure."""
    runs = groupby(stats, lambda stat: bool(stat.label and FIGURE.fullmatch(stat.value.strip())))
    return [
        {"are_figures": are_figures, "stats": [{"label": x.label, "value": x.value} for x in run]}
        for are_figures, run in runs
    ]


def _contents_depth(adventure: Adventure[Any, Any, Any]) -> int:
    levels = [len(marks) for scene in adventure.scenes for marks in HEADING.findall(scene.text)]
    levels += [scene.level for scene in adventure.scenes]
    levels += [3 for monster in adventure.monsters if not monster.in_scene]
    levels += [3] * (len({item.name for item in adventure.items}) + len(adventure.tables))
    return next((n for n in (4, 3) if sum(each <= n for each in levels) <= MOST_CONTENTS), 2)


COMPUTATIONS: dict[str, Compute] = {COMMON: lambda given: context(given.content, given.words)}
