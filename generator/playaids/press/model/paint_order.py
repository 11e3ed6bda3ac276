"""A side's marks one by one, in the order in which they are painted."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playaids.press.model.display_list import Bounds, Group, Picture, Shape, Text


class Layer(NamedTuple):
    """One mark, measured from x and y, in units of `scale`."""

    mark: Shape | Picture | Text
    x: float = 0
    y: float = 0
    scale: float = 1

    @property
    def bounds(self) -> Bounds:
        left, top, right, bottom = (side * self.scale for side in self.mark.bounds)
        edges = (left, top, right, bottom) if self.scale > 0 else (right, bottom, left, top)
        return Bounds(*edges).moved(self.x, self.y)


def layers(group: Group, x: float = 0, y: float = 0, scale: float = 1) -> Iterator[Layer]:
    for shape in group.shapes:
        yield Layer(shape, x, y, scale)
    for picture in group.pictures:
        yield Layer(picture, x, y, scale)
    for across, down, child in group.children:
        yield from layers(child, x + across * scale, y + down * scale, scale)
    if group.inner:
        across, down, _, _ = group.from_inner(Bounds(0, 0, 0, 0))
        yield from layers(group.inner, x + across * scale, y + down * scale, scale * group.scale)
    for text in group.texts:
        yield Layer(text, x, y, scale)


def stacked(width: float, height: float, painted: Sequence[Layer]) -> Group:
    """A group that paints these layers. It is for drawing only: the preflight cannot measure it."""
    children = []
    for mark, x, y, scale in painted:
        alone = Group(
            0,
            0,
            shapes=[mark] if isinstance(mark, Shape) else (),
            pictures=[mark] if isinstance(mark, Picture) else (),
            texts=[mark] if isinstance(mark, Text) else (),
        )
        children.append((x, y, alone if scale == 1 else Group(0, 0, inner=alone, scale=scale)))
    return Group(width, height, children)
