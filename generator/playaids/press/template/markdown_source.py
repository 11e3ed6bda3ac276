"""Reads the lines of a <markdown>, each with the place where it was typed."""

import re

from playaids.press.template.search_path import Folders
from playaids.press.template.source_map import Mixed
from playaids.press.template.xml_tree import Element
from playaids.problems import InputError, Located, Place, Problem, derived
from playaids.text.hidden_notes import Abridged, line_place, shown_lines

NEWLINE = re.compile(r"\r\n?|\n")


def lines_of(element: Element, folders: Folders) -> tuple[list[str], list[Problem]]:
    """Returns the lines that its reader may see, and the errors."""
    typed, starts = _typed(element, folders)
    lines, _, unclosed = shown_lines(typed, starts, for_gm=element.attrs.get("reader") == "gm")
    return [derived(text, typed[at]) for at, text in lines], [
        Problem(getattr(typed[at], "place", None), message, fix) for at, message, fix in unclosed
    ]


def _typed(element: Element, folders: Folders) -> tuple[list[str], set[int]]:
    """Returns the lines, and those at which a text starts that may have front matter."""
    typed = next((each for each in element.content if isinstance(each, str)), "")
    if "src" not in element.attrs:
        return _inline(typed, element.source)
    if typed.strip():
        message = "this <markdown> has both a src and a text"
        raise InputError(Problem(element.source, message, "Keep one, or use two <markdown>."))
    path = folders.named_file(element.attrs["src"], element.source)
    lines = NEWLINE.split(folders.read_text(path))
    return [Located.at(Place(path, number), line) for number, line in enumerate(lines, 1)], {0}


def _inline(typed: str, source: Place | None) -> tuple[list[str], set[int]]:
    """Returns the lines typed in the tag, less the template's indent. A user's keep theirs."""
    lines = typed.split("\n")
    owners: dict[int, Located] = {}
    brought: set[int] = set()
    starts, searched = {0}, 0
    for part in typed.parts if isinstance(typed, Mixed) else ():
        own = NEWLINE.split(part)
        found = typed.find("\n".join(own), searched)
        if found < 0:
            owners = dict.fromkeys(range(len(lines)), part) | owners
            continue
        searched = found + len("\n".join(own))
        first = typed.count("\n", 0, found)
        brought.update(range(first + 1, first + len(own)))
        if not isinstance(part.place, Abridged):
            starts.add(first)
        elif not typed[:found].strip():
            starts.discard(0)
        for offset in range(len(own)):
            owners[first + offset] = part.at(line_place(part.place, offset), "")
    indents = [
        len(line) - len(line.lstrip(" \t"))
        for index, line in enumerate(lines)
        if index and index not in brought and line.strip()
    ]
    margin = re.compile(rf"^[ \t]{{0,{min(indents, default=0)}}}")

    def placed(index: int, line: str) -> str:
        if index not in brought:
            line = margin.sub("", line) if index else line.lstrip(" \t")
        if index in owners:
            return owners[index].at(owners[index].place, line)
        return Located.at(_below(source, 0 if owners else index), line) if source else line

    return [placed(index, line) for index, line in enumerate(lines)], starts


def _below(place: Place, lines: int) -> Place:
    return Place(place.file, (place.line or 1) + lines)
