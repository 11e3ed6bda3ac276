"""What published adventures do, which were written with no thought of us."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from playaids.loading.adventure.markdown.dialects import MONSTER
from playaids.loading.adventure.markdown.gm_notes import hide_gm_notes
from playaids.loading.adventure.markdown.groups import cells_of
from playaids.loading.adventure.markdown.key_lines import opening
from playaids.loading.adventure.markdown.outline import GROUPS, Heading, Outline, Section
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.formats.markdown_rows import UNDERLINE, unmarked
from playaids.text.stat_rows import is_description, stat_row_at


def keep_empty_sections(found: Outline, source: Source) -> None:
    """Leaves as a heading a handout, or a section such as "Items", that holds nothing."""
    hosts = {section.host for section in found.sections}
    for section in found.of_kind("handout", *GROUPS):
        if (section.kind == "handout" or section not in hosts) and not source.worded(section.rows):
            section.dissolve()


def keep_bestiaries(found: Outline, source: Source) -> None:
    """Leaves as it is a chapter of monsters that has rows of stats among its prose."""

    def has_row(heading: Heading) -> bool:  # Stats that have a line each are a monster's keys.
        first = source.filled(range(heading.end, min(heading.end + 3, len(source.shown))))[:1]
        return _has_stat_row(
            heading, source, 1 + sum(is_description(source.shown[x]) for x in first)
        )

    members = [x for x in found.of_kind("monster") if x.host and x.title == x.heading.text]
    hosts = {
        member.host
        for member in members
        if any(has_row(x) for x in (member.heading, *found.within(member)))
    }
    for member in members:
        first = next(opening(source, member.rows), None)
        if member.host in hosts and (has_row(member.heading) or not first):
            member.dissolve()


def monsters_in_scenes(found: Outline, source: Source) -> Iterator[tuple[Section, Source]]:
    """Yields a copy of each stat block, and of each heading that a row of stats follows.

    With them comes the file as their cards read it: out of its quotes, with no GM's notes.
    """
    monsters, lines = [], [*source.typed]
    for section in found.of_kind("intro", "scene"):
        own = [section.heading] if section.kind == "scene" else []
        for heading in (x for x in (*own, *found.within(section)) if _has_stat_row(x, source)):
            after = range(heading.end, len(lines))
            rows = list(takewhile(lambda row: row not in found.headings, after))
            _scores_on_a_line(lines, rows)
            monsters.append(Section("monster", heading.text, heading, None, rows))
        for row in (x for x in section.rows if source.shown[x].startswith(MONSTER)):
            after = range(row + 1, len(lines))
            rows = list(takewhile(lambda row: source.typed[row].startswith(">"), after))
            for each in rows:
                lines[each] = re.sub(r"^> ?", "", lines[each])
            _scores_on_a_line(lines, rows)
            name = unmarked(source.shown[row].removeprefix(MONSTER))
            monsters += [Section("monster", name, Heading(row, row + 1, 0, name), None, rows)]
    for monster in monsters:
        hide_gm_notes(lines, source.filled(monster.rows))
    for_cards = source.rewritten(lines)
    return ((monster, for_cards) for monster in monsters if monster.title)


def take_description(monster: Section, source: Source) -> list[int]:
    """Takes out the line in italics that stands between a monster's name and its stats."""
    rows = [x for x in source.filled(monster.rows)[:1] if is_description(source.shown[x])]
    monster.drop(rows)
    return rows


def _scores_on_a_line(lines: list[str], rows: list[int]) -> None:
    """Rewrites a table of one row, such as the six abilities, which is too wide for a card."""
    for row in rows[1:-1]:
        is_last = row + 2 > rows[-1] or "|" not in lines[row + 2]
        if is_last and "|" in lines[row] and UNDERLINE.fullmatch(lines[row]):
            labels, scores = cells_of(lines[row - 1]), cells_of(lines[row + 1])
            if len(labels) == len(scores):
                pairs = zip(labels, scores, strict=True)
                lines[row - 1 : row + 2] = ", ".join(map(" ".join, pairs)), "", ""


def _has_stat_row(heading: Heading, source: Source, most_lines: int = 3) -> bool:
    lines = (source.shown[row] for row in range(heading.end, len(source.shown)))
    return stat_row_at([*islice(filter(str.strip, lines), most_lines)]) is not None
