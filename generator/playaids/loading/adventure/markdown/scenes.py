"""What a scene has besides its keys: its number, its map, and the tables that it links to."""

import re
from collections.abc import Sequence
from itertools import count

from playaids.loading.adventure.markdown.key_lines import BULLET
from playaids.loading.adventure.markdown.links import links_in, slug
from playaids.loading.adventure.markdown.outline import GROUPS, Outline, Section
from playaids.loading.adventure.markdown.records import Fields
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.words import labelled, meaning, pattern
from playaids.loading.formats.nodes import Excerpt, Items, Scalar, items_of

_NUMBER = r"[A-Z]?\d{1,3}(?:[.-]\d{1,2})?[a-zA-Z]?"


def numbered(found: Outline, *, is_plain: bool) -> tuple[list[str], list[str]]:
    """Returns the scenes' titles and numbers. Where the GM has numbered any, we number none."""
    own = re.compile(
        rf"(?:(?P<word>(?i:{pattern('scene')})) |[#(])?(?P<number>{_NUMBER}|[IVX]{{1,4}}(?=[.:)]))"
        r"(?:(?P<mark>[.:)]+ | ?[-–—] )| |$)(?P<title>.*)"
    )
    scenes, counted = found.of_kind("scene"), count(1)
    titles = [scene.title for scene in scenes]
    ours = ["" if _is_aside(title) else str(next(counted)) for title in titles]
    if is_plain:
        rooms = [x for each in found.headings.values() if (x := own.match(each.text))]
        is_numbered = len(rooms) > 1 or any(x["mark"] or x["word"] for x in rooms)
        is_numbered |= sum(bool(re.search(r" \d{1,3}[a-z]?$", title)) for title in titles) > 1
        has_chapters = any(scene.heading.level == 1 for scene in scenes)
        return titles, [""] * len(titles) if is_numbered or has_chapters else ours
    # In "3 Wise Men" the number is a word of the title, unless the scenes count up.
    matches = [x if x and x["title"] else None for x in map(own.match, titles)]
    is_counted = sum(map(bool, matches)) > 1 or bool(
        matches and matches[0] and "1 " in titles[0][:2]
    )
    matches = [x if x and (is_counted or x["mark"] or x["word"]) else None for x in matches]
    if not any(matches):
        return titles, ours
    titles = [x["title"] if x else title for x, title in zip(matches, titles, strict=True)]
    return titles, [x["number"] if x else "" for x in matches]


def _is_aside(title: str) -> bool:
    """Tells whether a scene is only prose that stood among monsters, tables or the like."""
    return bool(labelled(title)[0] or meaning(title, *GROUPS))


def take_map(scene: Section, found: Outline, source: Source) -> Fields:
    """Takes out the fenced block named map. Its place is the fence, as YAML's is the "map: |"."""
    for row in scene.rows:
        if not (fence := found.fences.get(row)):
            continue
        lines = [line.rstrip() for line in fence.text.split("\n")]
        is_spaced = all(re.fullmatch(r"(?:\S(?: \S)*)?", line) for line in lines)
        text = fence.text.replace(" ", "") if is_spaced else fence.text
        if meaning(fence.name, "map") or (not fence.name and _is_a_map(text)):
            scene.drop(range(row, fence.end))
            return {"map": source.scalar(row, text)}
    return {}


def _is_a_map(text: str) -> bool:
    """Tells a block with no name by its even rows, its open ground and where the players start."""
    rows = text.split()
    is_grid = len(rows) == text.count("\n") > 1 and len(set(map(len, rows))) == 1
    return is_grid and "P" in text and text.count(".") > len(rows)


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
    held: dict[Section | None, list[str]] = {}
    for table in tables:
        held.setdefault(table.host, []).append(table.title)
    listed = (each for _, fields in scenes for each in items_of(fields.get("tables")))
    placed = {each.text for each in listed if isinstance(each, Scalar)}
    for scene, fields in scenes:
        if "tables" in fields and not items_of(fields["tables"]):
            continue
        links = links_in("\n".join(source.shown[row] for row in scene.rows))
        linked = [anchors.get(slug(x.to.split("#")[-1])) for x in links if "://" not in x.to]
        names = [x for x in dict.fromkeys([*held.get(scene, ()), *linked]) if x and x not in placed]
        placed.update(names)
        if more := [source.scalar(scene.row, name) for name in names]:
            fields["tables"] = Items(more[0].place, [*items_of(fields.get("tables")), *more])
