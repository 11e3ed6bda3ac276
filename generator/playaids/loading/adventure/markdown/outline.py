"""Parts a Markdown adventure into its sections, by their headings. It needs no game."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from textwrap import dedent
from typing import Any, NamedTuple

from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.words import KINDS, labelled, meaning
from playaids.loading.formats.markdown_rows import unmarked

GROUPS = tuple(f"{kind}s" for kind in KINDS)
SCENE_LEVEL = 2
UNSPACED = re.compile(r"^(#{2,6})(?=\w[^#]*$)")
ANCHOR = re.compile(r"\s*\{:? ?(?:[#.][^\W_][^{}]*|-)\}$")
NUMBERED = re.compile(r"^\w+ \d+\w?: ")
NO_TITLE = re.compile(r"\n|: |\||[.!?,;:]$")
"""What shows that a line above --- is the end of a text, and was not meant as a heading."""


class Heading(NamedTuple):
    row: int
    end: int
    level: int
    text: str


class Fence(NamedTuple):
    end: int
    name: str
    text: str


@dataclass(eq=False)
class Section:
    kind: str
    """One of KINDS or GROUPS, or else "intro" or "scene"."""
    title: str
    heading: Heading
    host: "Section | None" = None
    """The scene or group that it stands in."""
    rows: list[int] = field(default_factory=list)
    """Its lines, less its heading and the sections inside it."""

    @property
    def row(self) -> int:
        return self.heading.row

    def drop(self, rows: Iterable[int]) -> None:
        if taken := set(rows):
            self.rows = [row for row in self.rows if row not in taken]

    def dissolve(self) -> None:
        """Makes it prose again: part of its host, or else a scene."""
        if self.host:
            self.host.rows += [*range(self.row, self.heading.end), *self.rows]
        self.kind, self.title = "" if self.host else "scene", self.heading.text


class Outline(NamedTuple):
    sections: list[Section]
    """The first is the introduction, whose title is blank if there is no # heading."""
    headings: dict[int, Heading]
    fences: dict[int, Fence]
    """Like the headings, by their first rows."""

    def of_kind(self, *kinds: str) -> list[Section]:
        return [section for section in self.sections if section.kind in kinds]

    def within(self, section: Section) -> list[Heading]:
        """Returns a section's subheadings."""
        return [self.headings[row] for row in section.rows if row in self.headings]


def outline(source: Source) -> Outline:
    headings, fences = _blocks(source)
    source.code = {row for start, fence in fences.items() for row in range(start, fence.end)}
    intro = Section("intro", "", Heading(0, 0, SCENE_LEVEL, ""))
    sections, top, current, row = [intro], intro, intro, 0
    for heading in headings.values():
        current.rows += range(row, heading.row)
        row, level = heading.row, heading.level
        kind, title = labelled(heading.text)
        is_inside = level > (top.heading.level if top.kind in GROUPS else SCENE_LEVEL)
        if level == 1 and not (kind or intro.title) and len(sections) == 1:
            intro.title, intro.heading = title, heading
        elif _is_text_of(current, heading, kind, source):
            continue
        elif is_inside and not kind and top.kind not in GROUPS:
            current = top
            continue
        else:
            if is_inside:
                current = Section(kind or top.kind.removesuffix("s"), title, heading, top)
            else:
                top = current = Section(kind or meaning(title, *GROUPS) or "scene", title, heading)
            sections.append(current)
        source.detach(row)
        row = heading.end
    current.rows += range(row, len(source.typed))
    return Outline(sections, headings, fences)


def _is_text_of(section: Section, heading: Heading, kind: str, source: Source) -> bool:
    """Tells whether it is a subheading of a monster or the like, or a handout's headline."""
    is_handout = section.kind == "handout"
    if kind and (kind == "handout" or not is_handout):  # A table in a handout is for the players.
        return False
    if is_handout and heading.level == 1 and not (kind or source.filled(section.rows)):
        return True
    is_deeper = heading.level > max(section.heading.level, SCENE_LEVEL)
    return section.kind in KINDS and is_deeper


def _blocks(source: Source) -> tuple[dict[int, Heading], dict[int, Fence]]:
    tokens = _tokens("\n".join(UNSPACED.sub(r"\1 ", line) for line in source.shown))
    headings, fences, has_hashes = {}, {}, any(token.markup == "##" for token in tokens)
    for at, token in enumerate(tokens):
        if token.type == "fence":
            # Not the token's content, in which a map's row of walls was spaced as a heading.
            row, end = token.map
            rows = source.shown[row + 1 : end][: token.content.count("\n")]
            text = dedent("".join(f"{line}\n" for line in rows))
            fences[row] = Fence(end, token.info.strip(), text)
        elif token.type == "heading_open" and not token.level:
            typed, (row, end) = tokens[at + 1].content, token.map
            is_text = has_hashes or NO_TITLE.search(labelled(NUMBERED.sub("", typed))[1])
            if token.markup != "-" or not is_text:
                text = " ".join(unmarked(ANCHOR.sub("", typed)).split())
                if text and "![" not in typed and "<img" not in typed:
                    headings[row] = Heading(row, end, int(token.tag[1]), text)
    return headings, fences


@lru_cache(maxsize=2)
def _tokens(text: str) -> tuple[Any, ...]:
    # Several steps outline a file, and most leave its text as it was.
    return tuple(_parser().parse(text))


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
    parser.parse("a")  # It compiles its rules on first use, which threads must not share.
    return parser
