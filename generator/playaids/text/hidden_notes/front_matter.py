"""Tells front matter, which is a YAML mapping between --- lines, from a text between two rules."""

import re
from collections.abc import Collection, Sequence

import yaml

from playaids.text.hidden_notes.lines import Cut, Line, Unclosed

KEY = re.compile(r"[a-z_][\w-]*:(\s|$)")
"""A key as programs write them, and as no sentence starts."""


def without_front_matter(
    typed: Sequence[str], starts: Collection[int]
) -> tuple[list[Line], list[Cut], list[Unclosed]]:
    kept, cuts, unclosed = dict(enumerate(typed)), [], []
    for start in starts:
        first = _next_filled(typed, start)
        if first + 1 >= len(typed) or typed[first].lstrip("\ufeff").rstrip() != "---":
            continue
        ends = (at for at in range(first + 1, len(typed)) if typed[at].rstrip() in ("---", "..."))
        end = next(ends, len(typed))
        inside = "\n".join(typed[first + 1 : end]).strip("\n")
        # A slip in front matter, such as a second colon, must not put it on the page.
        if KEY.match(inside) or (end < len(typed) and _is_mapping(inside)):
            cuts.append(Cut(first, "front matter", inside))
            for at in range(start, _next_filled(typed, end + 1)):
                kept.pop(at, None)
            if end == len(typed):
                fix = "End it with a line of ---. For a rule, type ***."
                unclosed.append(Unclosed(first, "this front matter is never closed", fix))
        elif end in kept and typed[end - 1].strip() and typed[end].startswith("-"):
            kept[first] = kept[end] = "***"  # Under a line of text, --- would make it a heading.
    return [Line(*each) for each in kept.items()], cuts, unclosed


def _next_filled(lines: Sequence[str], start: int) -> int:
    return next((at for at in range(start, len(lines)) if lines[at].strip()), len(lines))


def _is_mapping(text: str) -> bool:
    try:
        events = yaml.parse(text, yaml.SafeLoader)
        nodes = [each for each in events if isinstance(each, yaml.NodeEvent)]
    except yaml.YAMLError:
        return all(re.match(r"[\w -]+:(\s|$)|\s|- |$", line) for line in text.split("\n"))
    return isinstance(nodes[0], yaml.MappingStartEvent) if nodes else not text.strip()
