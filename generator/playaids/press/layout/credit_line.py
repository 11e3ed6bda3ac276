"""Prints the credits of icons at the foot of each card, back and page that draws one.

Only layout finds out which icons are drawn. So what turns out to need a credit is laid out again,
with room for it.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from playaids.press.layout.context import NO_PADDING, Engine, Overflow, Type
from playaids.press.model.display_list import Group
from playaids.press.template.vocabulary import SMALLEST_FINE_PRINT
from playaids.press.template.xml_tree import Element
from playaids.problems import Problem

CREDIT_ROOM = "credit room"
"""The attribute of a side that has room for credits."""
GAP = 0.6
AFTER_HOST = re.compile(r"(?<=\.[a-z]{3}/)")
STYLE = {"align": "center", "leading": 1.05, "hyphens": "no"}


class Room(NamedTuple):
    """The line's distance from the sides and the foot, and the pad that it needs below."""

    side: float
    foot: float
    pad: float


def credits_on(sides: Iterable[Group | None]) -> list[str]:
    found: set[str] = set()
    seen, waiting = set[Group](), list(sides)
    while waiting:
        if (group := waiting.pop()) and group not in seen:
            seen.add(group)
            found.update(picture.credit for picture in group.pictures)
            waiting += [group.inner, *(child for _, _, child in group.children)]
    return sorted(found - {""})


def with_room(
    side: Element, credits: Sequence[str], engine: Engine, width: float, safe: float
) -> Element:
    """Returns a card, back or page with a deeper pad below, in which the credits will go."""
    if not credits:
        return side
    top, right, bottom, left = side.attrs.get("pad", NO_PADDING)
    # A card's frame may be drawn in its pad. A page has a margin to spare.
    foot = safe if side.tag == "page" else max(bottom, safe)
    inset = max(left, right, safe)
    height = _line(side, credits, engine, width - 2 * inset).height
    room = Room(inset, foot, max(bottom, foot + height + GAP))
    return side.having(pad=(top, right, room.pad, left), **{CREDIT_ROOM: room})


def keeping_room(side: Element) -> Element:
    """Returns it with the room given back, if the pad of a <layout> has taken that."""
    top, right, bottom, left = side.attrs["pad"]
    return side.having(pad=(top, right, max(bottom, side.attrs[CREDIT_ROOM].pad), left))


def credited(group: Group, side: Element, engine: Engine) -> Group:
    """Adds the credits of the side's own icons: in its room, or with none, over its foot."""
    if not (credits := credits_on([group])):
        return group
    room = side.attrs.get(CREDIT_ROOM, Room(GAP, GAP, 0))
    line = _line(side, credits, engine, group.width - 2 * room.side)
    placed = room.side, group.height - room.foot - line.height, line
    return replace(group, children=[*group.children, placed])


def _line(side: Element, credits: Sequence[str], engine: Engine, width: float) -> Group:
    ink = side.attrs.get("ink", "black") if "fill" in side.attrs else "black"
    type = Type(engine.fonts.default, SMALLEST_FINE_PRINT, fine=True, ink=ink, ground=None)
    said, br = " · ".join(credits), Element("br", {}, (), side.source)
    # On a narrow piece, an address breaks after its host, and at worst anywhere.
    at_hosts = [each for part in AFTER_HOST.split(said) for each in (br, part)][1:]
    for content in ([said], at_hosts, ["\N{SOFT HYPHEN}".join(said)]):
        with suppress(Overflow):
            return engine.lay(Element("text", STYLE, tuple(content), side.source), type, width)
    problem = Problem(side.source, "there is no room for an icon's credit", "Make it wider.")
    return Group(0, 0, problems=[problem])
