"""A Markdown adventure to the nodes of its YAML. Whatever is not recognised stays as prose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from playaids.loading.adventure.markdown.dice_tables import take_table
from playaids.loading.adventure.markdown.front_matter import front_keys
from playaids.loading.adventure.markdown.groups import linked_files, tables_in, take_rows
from playaids.loading.adventure.markdown.key_lines import opening
from playaids.loading.adventure.markdown.links import is_only_a_link, picture_file
from playaids.loading.adventure.markdown.outline import GROUPS, Heading, Section, outline
from playaids.loading.adventure.markdown.records import (
    Fields,
    Records,
    add_text,
    keys_of,
    promoted,
    record,
)
from playaids.loading.adventure.markdown.scenes import (
    clock_steps,
    numbered,
    place_tables,
    take_map,
)
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.values import Known
from playaids.loading.adventure.markdown.words import Names, meaning
from playaids.loading.adventure.shapes import AdventureShapes, Handout
from playaids.loading.formats.nodes import Excerpt, Items, Node, Pairs, Scalar, folded
from playaids.loading.formats.text_file import read_text
from playaids.problems import Report
from playaids.text.stat_rows import is_stat_row


def read_markdown(
    file: Path, shapes: AdventureShapes, our_monsters: Sequence[str], report: Report
) -> tuple[Pairs, list[str]]:
    """Returns the adventure's nodes, and the number to print before each scene."""
    source = Source(read_text(file, report), file)
    for row, message, fix in source.unclosed:
        report.error(source.place(row), message, fix)
    return _Reader(source, shapes, our_monsters, report).read()


class _Reader:
    def __init__(
        self, source: Source, shapes: AdventureShapes, our_monsters: Sequence[str], report: Report
    ) -> None:
        self.source, self.shapes, self.is_plain = source, shapes, shapes.is_plain
        self.outline = outline(source)
        self.sections = self.outline.sections
        if self.is_plain:
            self.dissolve_bestiaries()
            hosts = {id(section.host) for section in self.sections}
            for group in self.of_kind(*GROUPS):
                if id(group) not in hosts and not source.filled(group.rows):
                    group.dissolve()
        self.rows: dict[str, list[tuple[int, Pairs]]] = {kind: [] for kind in GROUPS}
        for group in self.of_kind("monsters", "items", "handouts"):
            rows = take_rows(group, source, report, is_plain=self.is_plain)
            self.rows[group.kind] += [(group.row, row) for row in rows]
        self.tables = list(self.read_tables())
        monsters, items = Names([*our_monsters, *self.names("monster")]), Names(self.names("item"))
        known = Known(monsters, items, Names(section.title for section, _ in self.tables))
        self.records = Records(source, known, report, is_plain=self.is_plain)

    def read(self) -> tuple[Pairs, list[str]]:
        source, shapes = self.source, self.shapes
        parts = {
            "monsters": self.parts("monster", shapes.monster),
            "items": self.parts("item", shapes.item, "qty"),
            "handouts": self.parts("handout", Handout),
        }
        for section in (*self.of_kind("table"), *self.of_kind(*GROUPS)):
            if source.excerpt(section.rows, 0).text:
                section.dissolve()
        top = self.top()
        if self.is_plain:
            parts["monsters"] += self.monsters_in_scenes()
        scenes = [(section, self.scene(section)) for section in self.of_kind("scene")]
        place_tables(scenes, [section for section, _ in self.tables], source)
        titles, numbers = numbered([x for x, _ in scenes], self.outline, is_plain=self.is_plain)
        parts["scenes"] = [
            (x.row, record(source.place(x.row), {"title": source.scalar(x.row, title), **fields}))
            for (x, fields), title in zip(scenes, titles, strict=True)
        ]
        for key, found in parts.items():
            if nodes := [node for _, node in sorted(found, key=lambda each: each[0])]:
                top[key] = Items(nodes[0].place, nodes)
        if named := [(source.scalar(x.row, x.title), node) for x, node in self.tables]:
            top["tables"] = Pairs(named[0][0].place, named)
        return record(source.place(0), top), numbers

    def of_kind(self, *kinds: str) -> list[Section]:
        return [section for section in self.sections if section.kind in kinds]

    def names(self, kind: str) -> list[str]:
        cells = (row.pairs[0][1] for _, row in self.rows[f"{kind}s"])
        listed = [cell.text for cell in cells if isinstance(cell, Scalar)]
        return [*listed, *(section.title for section in self.of_kind(kind))]

    def top(self) -> Fields:
        """Returns the keys of the whole adventure, with its title and introduction."""
        source, intro, extras = self.source, self.sections[0], keys_of(self.shapes.extras)
        keys = ("game", "language", "author", "picture", *extras)
        front = {x.text: y for x, y in front_keys(source, self.outline, ("title", *keys))}
        for key in {"picture", "map"} & {*front}:
            name = picture_file(getattr(front[key], "text", ""))
            front[key] = Scalar(front[key].place, name)
        said = {node.place.line for node in front.values()}
        intro.drop([x.row for x in opening(source, intro.rows) if x.row + 1 in said])
        fields = front | self.records.take_keys(intro, keys[2:])
        self.records.take_picture(intro, fields, anywhere=False)
        if intro.title or "title" not in fields:
            fields["title"] = source.scalar(intro.row, intro.title or source.file.stem)
        if not intro.title and "title" not in front and source.file.stem == "adventure":
            fields["title"] = source.scalar(0, source.file.resolve().parent.name or "adventure")
        for section in self.of_kind("scene") if "clock" in extras else ():
            is_clock = meaning(section.title, "clock") and "clock" not in fields
            if is_clock and (steps := clock_steps(section, source)):
                fields["clock"], section.kind = steps, "clock"
        text = source.excerpt(intro.rows, intro.row)
        if not self.is_plain:  # They are typed as ###, since a ## would start a scene.
            text = promoted(text, [(x.row, x.level) for x in self.headings_in(intro)], to=2)
        add_text(fields, "intro", text)
        return fields

    def read_tables(self) -> Iterator[tuple[Section, Node]]:
        source, names = self.source, set()
        for section in self.of_kind("table", "tables"):
            if section.kind == "tables":
                yield from self.untitled_tables(section)
            elif self.is_plain and folded(section.title) in names:
                section.dissolve()
            elif node := take_table(section, source, is_plain=self.is_plain):
                names.add(folded(section.title))
                yield replace(section), node
            else:
                section.dissolve()

    def untitled_tables(self, group: Section) -> Iterator[tuple[Section, Node]]:
        """Reads the tables right under "## Tables", named by their links or headings."""
        source = self.source
        found = [
            (link.text or Path(link.to).stem, range(row, row + 1))
            for row, link in linked_files(group, source)
            if is_only_a_link(source.shown[row].replace(link.to, ""))
        ]
        for sheet in tables_in(group, source):
            rows = range(sheet.rows[0].line - 1, sheet.rows[-1].line)
            found.append((sheet.rows[0].filled[-1], rows))
        for title, rows in found:
            section = Section("table", title, Heading(rows[0], rows[0], 0, title), group, [*rows])
            if node := take_table(section, source, is_plain=self.is_plain):
                group.drop(rows)
                yield section, node

    def parts(self, kind: str, shape: type[Any], *more: str) -> list[tuple[int, Pairs]]:
        """Returns the monsters, items or handouts, each with the row that puts it in order."""
        source, keys, is_card = self.source, keys_of(shape, *more), kind != "handout"
        name, text = "name" if is_card else "title", "habit" if "habit" in keys else "text"
        found = [
            (at, record(row.place, self.records.of_row(row, name, text, keys)))
            for at, row in self.rows[f"{kind}s"]
        ]
        keys = keys if is_card and not self.is_plain else tuple(x for x in keys if x != "text")
        for section in self.of_kind(kind):
            if self.is_plain and not is_card and not source.filled(section.rows):
                section.dissolve()
                continue
            fields = self.records.take_keys(section, keys, stats=is_card and self.is_plain)
            self.records.take_picture(section, fields, anywhere=is_card)
            if text == "habit" and isinstance(typed := fields.pop("text", None), Scalar):
                add_text(fields, text, Excerpt(*typed))
            rest = source.excerpt(section.rows, section.row)
            if not is_card:
                rest = promoted(rest, [(x.row, x.level) for x in self.headings_in(section)])
            add_text(fields, text, rest)
            title = source.scalar(section.row, section.title)
            found.append((section.row, record(title.place, {name: title, **fields})))
        return found

    def scene(self, section: Section) -> Fields:
        section.rows.sort()
        if self.is_plain:
            fields = self.records.take_keys(section, ("picture",))
            fields["level"] = self.source.scalar(section.row, str(section.heading.level))
        else:
            keys = keys_of(self.shapes.scene)
            fields = take_map(section, self.outline, self.source) if "map" in keys else {}
            unused = ("text", "map") if fields else ("text", "map", "escape", "boss")
            fields |= self.records.take_keys(section, tuple(x for x in keys if x not in unused))
            self.records.take_picture(section, fields, anywhere=False)
        add_text(fields, "text", self.source.excerpt(section.rows, section.row))
        return fields

    def headings_in(self, section: Section) -> list[Heading]:
        return [self.outline.headings[x] for x in section.rows if x in self.outline.headings]

    def has_stat_row(self, heading: Heading) -> bool:
        lines = (self.source.shown[row] for row in range(heading.end, len(self.source.shown)))
        return is_stat_row(next(filter(str.strip, lines), ""))

    def dissolve_bestiaries(self) -> None:
        """Leaves as it is a book's chapter of monsters, which has rows of stats among its prose."""
        members = [x for x in self.of_kind("monster") if x.host and x.title == x.heading.text]
        hosts = {
            id(x.host)
            for x in members
            if any(map(self.has_stat_row, [x.heading, *self.headings_in(x)]))
        }
        for section in members:
            is_keyed = any(line.label for line in opening(self.source, section.rows))
            if id(section.host) in hosts and (self.has_stat_row(section.heading) or not is_keyed):
                section.dissolve()

    def monsters_in_scenes(self) -> Iterator[tuple[int, Pairs]]:
        """Yields a monster for each heading that a row of stats follows. Its text stays put."""
        source, headings = self.source, self.outline.headings
        for section in self.of_kind("intro", "scene"):
            own = [section.heading] if section.kind == "scene" else []
            for heading in filter(self.has_stat_row, [*own, *self.headings_in(section)]):
                after = range(heading.end, len(source.shown))
                rows = list(takewhile(lambda row: row not in headings, after))
                monster = Section("monster", heading.text, heading, None, rows)
                fields = self.records.take_keys(monster, (), stats=True)
                self.records.take_picture(monster, fields, anywhere=True)
                add_text(fields, "text", source.excerpt(monster.rows, heading.row))
                name = source.scalar(heading.row, heading.text)
                fields |= {"name": name, "in_scene": name._replace(text="yes")}
                yield heading.row, record(name.place, fields)
