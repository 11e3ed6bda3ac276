"""What a scene has besides its keys: its number, its map, and the tables that it links to."""

import re
from collections.abc import Sequence

from playaids.loading.adventure.markdown.key_lines import BULLET
from playaids.loading.adventure.markdown.links import links_in, slug
from playaids.loading.adventure.markdown.outline import Outline, Section
from playaids.loading.adventure.markdown.records import Fields
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.words import labelled, meaning, pattern
from playaids.loading.formats.nodes import Excerpt, Items, Scalar, items_of

_NUMBER = r"[A-Z]?\d{1,3}(?:[.-]\d{1,2})?[a-zA-Z]?"


def numbered(
    scenes: Sequence[Section], found: Outline, *, is_plain: bool
) -> tuple[list[str], list[str]]:
    """Returns the scenes' titles and numbers. Where the GM has numbered any, we number none."""
    own = re.compile(
        rf"(?:(?P<word>(?i:{pattern('scene')})) |[#(])?(?P<number>{_NUMBER}|[IVX]{{1,4}}(?=[.:)]))"
        r"(?:(?P<mark>[.:)]+ | ?[-–—] )| |$)(?P<title>.*)"
    )
    titles = [scene.title for scene in scenes]
    if is_plain:
        rooms = [x for each in found.headings.values() if (x := own.match(each.text))]
        is_numbered = len(rooms) > 1 or any(x["mark"] or x["word"] for x in rooms)
        is_numbered |= any(scene.heading.level == 1 for scene in scenes)
        counted = iter(range(1, len(scenes) + 1))
        return titles, ["" if is_numbered or _is_aside(x) else str(next(counted)) for x in scenes]
    # In "3 Wise Men" the number is a word of the title, unless this is the third scene.
    matches = [
        x if x and x["title"] and (x["mark"] or x["word"] or x["number"] == str(at)) else None
        for at, x in enumerate(map(own.match, titles), 1)
    ]
    if not any(matches):
        counted = iter(range(1, len(scenes) + 1))
        return titles, ["" if _is_aside(x) else str(next(counted)) for x in scenes]
    titles = [x["title"] if x else title for x, title in zip(matches, titles, strict=True)]
    return titles, [x["number"] if x else "" for x in matches]


def _is_aside(scene: Section) -> bool:
    """Tells whether it is only the prose that stood around a table."""
    return labelled(scene.title)[0] == "table"


def take_map(scene: Section, found: Outline, source: Source) -> Fields:
    """Takes out the fenced block named map. Its place is the fence, as YAML's is the "map: |"."""
    for row in scene.rows:
        if (fence := found.fences.get(row)) and meaning(fence.name, "map"):
            scene.drop(range(row, fence.end))
            return {"map": source.scalar(row, fence.text)}
    return {}


def clock_steps(section: Section, source: Source) -> Items | None:
    """Returns the steps of a section that holds a list and nothing else."""
    text, steps = source.excerpt(section.rows, section.row), list[Excerpt]()
    for row, line in enumerate(text.text.split("\n"), (text.place.line or 1) - 1):
        if (bullet := BULLET.match(line)) and not line[0].isspace():
            steps.append(Excerpt(source.place(row), line[bullet.end() :].strip()))
        elif steps and (line[:1].isspace() or source.typed[row - 1].strip() or not line):
            steps[-1] = steps[-1]._replace(text=f"{steps[-1].text}\n{line.strip()}")
        elif source.shown[row].strip():
            return None
    return Items(text.place, [x._replace(text=x.text.strip()) for x in steps]) if steps else None


def place_tables(
    scenes: Sequence[tuple[Section, Fields]], tables: Sequence[Section], source: Source
) -> None:
    """Puts each table that no scene names beside the first that holds it or links to it."""
    anchors = {slug(text): x.title for x in tables for text in (x.title, x.heading.text)}
    held: dict[int, list[str]] = {}
    for table in tables:
        held.setdefault(id(table.host), []).append(table.title)
    listed = (each for _, fields in scenes for each in items_of(fields.get("tables")))
    placed = {each.text for each in listed if isinstance(each, Scalar)}
    for scene, fields in scenes:
        links = links_in("\n".join(source.shown[row] for row in scene.rows))
        linked = [anchors.get(slug(x.to.split("#")[-1])) for x in links if "://" not in x.to]
        own = [*held.get(id(scene), ()), *linked, _is_aside(scene) and labelled(scene.title)[1]]
        names = [x for x in dict.fromkeys(own) if x and slug(x) in anchors and x not in placed]
        placed.update(names)
        if names:
            more = [source.scalar(scene.row, name) for name in names]
            fields["tables"] = Items(more[0].place, [*items_of(fields.get("tables")), *more])
