"""What published adventures do, which were written with no thought of us."""

from collections.abc import Iterator
from itertools import takewhile

from playaids.loading.adventure.markdown.key_lines import opening
from playaids.loading.adventure.markdown.outline import GROUPS, Heading, Outline, Section
from playaids.loading.adventure.markdown.source import Source
from playaids.text.stat_rows import is_stat_row


def keep_empty_sections(found: Outline, source: Source) -> None:
    """Leaves as a heading a handout, or a section such as "Items", that holds nothing."""
    hosts = {section.host for section in found.sections}
    for section in found.of_kind("handout", *GROUPS):
        if (section.kind == "handout" or section not in hosts) and not source.worded(section.rows):
            section.dissolve()


def keep_bestiaries(found: Outline, source: Source) -> None:
    """Leaves as it is a chapter of monsters that has rows of stats among its prose."""
    members = [x for x in found.of_kind("monster") if x.host and x.title == x.heading.text]
    hosts = {
        member.host
        for member in members
        if any(_has_stat_row(x, source) for x in (member.heading, *found.within(member)))
    }
    for member in members:
        first = next(opening(source, member.rows), None)
        if member.host in hosts and (_has_stat_row(member.heading, source) or not first):
            member.dissolve()


def monsters_in_scenes(found: Outline, source: Source) -> Iterator[Section]:
    """Yields a copy of each heading that a row of stats follows, with the text under it."""
    for section in found.of_kind("intro", "scene"):
        own = [section.heading] if section.kind == "scene" else []
        for heading in (x for x in (*own, *found.within(section)) if _has_stat_row(x, source)):
            after = range(heading.end, len(source.shown))
            rows = list(takewhile(lambda row: row not in found.headings, after))
            yield Section("monster", heading.text, heading, None, rows)


def _has_stat_row(heading: Heading, source: Source) -> bool:
    lines = (source.shown[row] for row in range(heading.end, len(source.shown)))
    return is_stat_row(next(filter(str.strip, lines), ""))
