"""A Markdown adventure to the nodes of its YAML. Whatever is not recognised stays as prose."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from playaids.loading.adventure.markdown import books, scenes
from playaids.loading.adventure.markdown.definitions import Definitions
from playaids.loading.adventure.markdown.dialects import in_our_dialect
from playaids.loading.adventure.markdown.dice_tables import take_tables
from playaids.loading.adventure.markdown.front_matter import take_front_keys
from playaids.loading.adventure.markdown.gm_notes import with_gm_notes_hidden
from playaids.loading.adventure.markdown.groups import take_rows
from playaids.loading.adventure.markdown.line_ends import keep_line_ends
from playaids.loading.adventure.markdown.links import with_pictures_found
from playaids.loading.adventure.markdown.outline import GROUPS, Section, outline
from playaids.loading.adventure.markdown.records import (
    Fields,
    Records,
    add_text,
    choices_of,
    keys_of,
    promoted,
    record,
)
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.values import Known
from playaids.loading.adventure.markdown.words import Names, meaning
from playaids.loading.adventure.shapes import AdventureShapes, Handout
from playaids.loading.formats.nodes import Excerpt, Items, Node, Pairs, Scalar
from playaids.loading.formats.text_file import read_text
from playaids.problems import InputError, Place, Problem, Report

Placed = tuple[int, Pairs]
"""A record, with the row that puts it in order."""


class Parsed(NamedTuple):
    node: Node
    numbers: Sequence[str]
    """What to print before each scene's title."""
    table_notes: Sequence[Excerpt]
    """The prose that stood around each table."""


def read_markdown(
    file: Path, shapes: AdventureShapes, our_monsters: Sequence[str], report: Report
) -> Parsed:
    source = Source(read_text(file, report), file)
    for row, message, fix in source.unclosed:
        report.error(source.place(row), message, fix)
    if not (source.front_matter or "".join(source.typed).strip()):
        fix = 'Write "# " and its title, then "## " and the name of each scene. Is it saved?'
        raise InputError(Problem(Place(file), "the adventure is empty", fix))
    if not source.unclosed:
        source = source.rewritten(in_our_dialect(source, outline(source), report))
        source = source.rewritten(with_gm_notes_hidden(source, outline(source)))
    return _Reader(source, shapes, our_monsters, report).read()


class _Reader:
    """Each step takes the lines that it reads out of their section, and the rest is its text."""

    def __init__(
        self, source: Source, shapes: AdventureShapes, our_monsters: Sequence[str], report: Report
    ) -> None:
        self.source, self.shapes, self.is_plain = source, shapes, shapes.is_plain
        self.outline = found = outline(source)
        self.definitions = Definitions(source, found)
        self.rows: dict[str, list[Placed]] = {kind: [] for kind in GROUPS}
        if self.is_plain:
            books.keep_empty_sections(found, source)
        for group in found.of_kind("monsters", "items", "handouts"):
            rows = take_rows(group, source, report, is_plain=self.is_plain)
            self.rows[group.kind] += [(group.row, row) for row in rows]
        self.tables = list(take_tables(found, source, is_plain=self.is_plain))
        if self.is_plain:
            books.keep_bestiaries(found, source)
        for group in found.of_kind(*GROUPS):
            if source.excerpt(group.rows, group.row).text:
                group.dissolve()
        for section in found.sections:
            section.rows.sort()
        monsters, items = Names([*our_monsters, *self.names("monster")]), Names(self.names("item"))
        known = Known(monsters, items, Names(section.title for section, _ in self.tables))
        self.records = Records(source, known, report, is_plain=self.is_plain)
        self.records.choices = {} if self.is_plain else choices_of(shapes.item)
        keep_line_ends(source)

    def read(self) -> Parsed:
        source, shapes, top = self.source, self.shapes, self.top()
        staged = [(section, self.scene(section)) for section in self.outline.of_kind("scene")]
        scenes.place_tables(staged, [section for section, _ in self.tables], source)
        titles, numbers = scenes.numbered(self.outline, is_plain=self.is_plain)
        parts = {
            "monsters": [*self.parts("monster", shapes.monster), *self.monsters_in_scenes()],
            "items": [*self.parts("item", shapes.item, "qty")],
            "handouts": [*self.parts("handout", Handout)],
            "scenes": [
                self.placed(section, "title", fields, title)
                for (section, fields), title in zip(staged, titles, strict=True)
            ],
        }
        for key, found in parts.items():
            if nodes := [node for _, node in sorted(found, key=lambda each: each[0])]:
                top[key] = Items(nodes[0].place, nodes)
        if named := [(source.scalar(x.row, x.title), node) for x, node in self.tables]:
            top["tables"] = Pairs(named[0][0].place, named)
        node = with_pictures_found(record(source.place(0), top), source.file.parent)
        return Parsed(node, numbers, [self.text(section) for section, _ in self.tables])

    def names(self, kind: str) -> list[str]:
        cells = (row.pairs[0][1] for _, row in self.rows[f"{kind}s"])
        listed = [cell.text for cell in cells if isinstance(cell, Scalar)]
        return [*listed, *(section.title for section in self.outline.of_kind(kind))]

    def text(self, section: Section) -> Excerpt:
        return self.definitions.added_to(self.source.excerpt(section.rows, section.row))

    def placed(self, section: Section, key: str, fields: Fields, name: str = "") -> Placed:
        title = self.source.scalar(section.row, name or section.title)
        return section.row, record(title.place, {key: title, **fields})

    def top(self) -> Fields:
        """Returns the keys of the whole adventure, with its title and introduction."""
        source, intro = self.source, self.outline.sections[0]
        keys = ("author", "picture", *keys_of(self.shapes.extras))
        fields = take_front_keys(source, self.outline, keys) | self.records.take_keys(intro, keys)
        self.records.take_picture(intro, fields)
        for section in self.outline.of_kind("scene") if "clock" in keys else ():
            is_clock = meaning(section.title, "clock") and "clock" not in fields
            if is_clock and (steps := scenes.clock_steps(section, source)):
                fields["clock"], section.kind = steps, "clock"
        text = self.text(intro)
        if not self.is_plain:  # They are typed as ###, since a ## would start a scene.
            text = promoted(text, self.outline.within(intro), to=2)
        add_text(fields, "intro", text)
        return fields

    def scene(self, section: Section) -> Fields:
        if self.is_plain:
            fields = self.records.take_keys(section, ("picture",))
            fields["level"] = self.source.scalar(section.row, str(section.heading.level))
        else:
            keys = keys_of(self.shapes.scene)
            fields = scenes.take_map(section, self.outline, self.source) if "map" in keys else {}
            unused = ("text", "map") if fields else ("text", "map", "escape", "boss")
            fields |= self.records.take_keys(section, tuple(x for x in keys if x not in unused))
            self.records.take_picture(section, fields)
        add_text(fields, "text", self.text(section))
        return fields

    def parts(self, kind: str, shape: type[Any], *more: str) -> Iterator[Placed]:
        """Yields the monsters, the items or the handouts."""
        keys, is_card = keys_of(shape, *more), kind != "handout"
        name, text = "name" if is_card else "title", "habit" if "habit" in keys else "text"
        for at, row in self.rows[f"{kind}s"]:
            yield at, record(row.place, self.records.of_row(row, name, text, keys))
        keys = keys if is_card and not self.is_plain else tuple(x for x in keys if x != "text")
        for section in self.outline.of_kind(kind):
            fields = self.records.take_keys(section, keys, stats=is_card and self.is_plain)
            self.records.take_picture(section, fields)
            rest = self.text(section)
            add_text(
                fields, text, rest if is_card else promoted(rest, self.outline.within(section))
            )
            yield self.placed(section, name, fields)

    def monsters_in_scenes(self) -> Iterator[Placed]:
        if not self.is_plain:
            return
        for monster, source in books.monsters_in_scenes(self.outline, self.source):
            records = Records(source, self.records.known, self.records.report, is_plain=True)
            kind = books.take_description(monster, source)
            fields = records.take_keys(monster, (), stats=True)
            records.take_picture(monster, fields)
            add_text(fields, "text", source.excerpt(kind, monster.row))
            text = source.excerpt(monster.rows, monster.row)
            add_text(fields, "text", self.definitions.added_to(text))
            fields["in_scene"] = self.source.scalar(monster.row, "yes")
            yield self.placed(monster, "name", fields)
