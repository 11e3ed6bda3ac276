"""<icon>, <rule>, <line>, <space>, <field> and <tick>: elements that hold nothing."""

from math import hypot

from playaids.press.layout.context import Engine, Frame, Type
from playaids.press.model.display_list import MM_PER_PT, SLACK, Bounds, FieldKind, FormField, Group
from playaids.press.model.shapes import line, rectangle, shape
from playaids.press.template.xml_tree import TICKED, Element

LINE_WEIGHT = 0.5
ICON_HEIGHT = 5.0
WRITING_HEIGHT = 7.0
TICK_SIZE = 3.8
ARROW_LENGTH = 1.8


def icon_width(element: Element, engine: Engine, type: Type) -> float:
    icon = engine.icons.get(element)
    return float(element.attrs.get("height", ICON_HEIGHT) * icon.width / icon.height)


def lay_icon(element: Element, frame: Frame) -> Group:
    icon = frame.engine.icons.get(element)
    height = frame.width * icon.height / icon.width if frame.height is None else frame.height
    scale = round(min(frame.width / icon.width, height / icon.height), 6)
    drawn = frame.engine.icons.drawn(element, scale, frame.type.ink)
    left, top = (frame.width - drawn.width) / 2, (height - drawn.height) / 2
    return Group(frame.width, height, [(left, top, drawn)])


def lay_rule(element: Element, frame: Frame) -> Group:
    weight, dash = element.attrs.get("weight", LINE_WEIGHT), element.attrs.get("dash", 0)
    height = weight * MM_PER_PT if frame.height is None else frame.height
    across = line(0, height / 2, frame.width, height / 2)
    return Group(frame.width, height, shapes=[shape([across], weight, frame.type.ink, dash=dash)])


def lay_line(element: Element, frame: Frame) -> Group:
    (x, y), ink = element.attrs["to"], frame.type.ink
    weight, dash = element.attrs.get("weight", LINE_WEIGHT), element.attrs.get("dash", 0)
    shapes = []
    if element.attrs.get("arrow") and (distance := hypot(x, y)):
        along_x, along_y = ARROW_LENGTH * x / distance, ARROW_LENGTH * y / distance
        tip, x, y = (x, y), x - along_x, y - along_y
        barbs = [(x + side * along_y / 2, y - side * along_x / 2) for side in (1, -1)]
        shapes.append(shape([[tip, *barbs, ()]], 0, fill=ink))
    shapes.append(shape([line(0, 0, x, y)], weight, ink, dash=dash))
    return Group(frame.width, frame.height or 0, shapes=shapes)


def lay_space(element: Element, frame: Frame) -> Group:
    return Group(frame.width, frame.height or 0)


def lay_field(element: Element, frame: Frame) -> Group:
    """Lays out a write-in line, or with `spacing` as many as fit."""
    spacing = element.attrs.get("spacing")
    height = frame.height or spacing or WRITING_HEIGHT
    count = max(1, int((height + SLACK) / spacing)) if spacing else 1
    weight = element.attrs.get("weight", LINE_WEIGHT)
    boxes = [
        Bounds(0, height * row / count, frame.width, height * (row + 1) / count)
        for row in range(count)
    ]
    lines = [line(0, box.bottom, frame.width, box.bottom) for box in boxes]
    dash = element.attrs.get("dash", 0)
    shapes = [shape(lines, weight, frame.type.ink, dash=dash)] if weight else []
    fields = _form_fields(element, frame.type, boxes, "ruled" if spacing else "line")
    return Group(frame.width, height, baseline=height - 1.2, shapes=shapes, fields=fields)


def tick_width(element: Element, engine: Engine, type: Type) -> float:
    return float(element.attrs.get("height", TICK_SIZE))


def lay_tick(element: Element, frame: Frame) -> Group:
    height, ink = frame.height or frame.width, frame.type.ink
    box = Bounds(0, 0, frame.width, height)
    outline = rectangle(box, element.attrs.get("radius", 0))
    shapes = [shape([outline], element.attrs.get("weight", 0.7), ink)]
    if element.attrs.get(TICKED):
        corners = ((0.2, 0.52), (0.42, 0.76), (0.82, 0.22))
        shapes.append(shape([[(x * frame.width, y * height) for x, y in corners]], 1, ink))
    fields = _form_fields(element, frame.type, [box], "tick")
    return Group(frame.width, height, shapes=shapes, fields=fields)


def _form_fields(
    element: Element, type: Type, boxes: list[Bounds], kind: FieldKind
) -> list[FormField]:
    if "name" not in element.attrs:
        return []
    name = element.attrs["name"]
    tip = element.attrs.get("tip", name)
    return [FormField(box, kind, name, tip, type.points, type.align) for box in boxes]
