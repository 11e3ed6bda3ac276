"""Checks the text in a <stack> against what lies behind it, once the layers are placed."""

from collections.abc import Iterator, Sequence

from playaids.press.model.colours import hard_to_read
from playaids.press.model.display_list import Bounds, Group
from playaids.problems import Problem

BROAD_LINE = 3
"""The weight from which a line could be meant as a ground."""

Patch = tuple[Bounds, str | None]
"""An area and its ink. A picture or an icon has no one ink."""


def unreadable(layers: Sequence[tuple[float, float, Group]], behind: Patch) -> Iterator[Problem]:
    """Yields a problem for each text that a lower layer makes hard to read."""
    under = [behind]
    for x, y, layer in layers:
        groups = list(layer.walk(x, y))
        own = [patch for placed in groups for patch in _patches(*placed)]
        for across, down, group in groups:
            for text in group.texts:
                left, top, right, bottom = text.bounds.moved(across, down)
                middle = Bounds(*((left + right) / 2, (top + bottom) / 2) * 2)
                if text.string.isspace() or any(area.holds(middle) for area, _ in own):
                    continue  # Text on a fill in its own layer was checked when it was set.
                ground = next((ink for area, ink in reversed(under) if area.holds(middle)), None)
                if problem := hard_to_read(text.string, text.ink, ground, text.source):
                    yield problem
        under += own


def _patches(x: float, y: float, group: Group) -> Iterator[Patch]:
    for shape in group.shapes:
        if shape.fill or shape.weight >= BROAD_LINE:
            yield shape.bounds.moved(x, y), shape.fill
    for picture in group.pictures:
        yield picture.bounds.moved(x, y), None
