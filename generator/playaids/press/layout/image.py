"""<image>: how big a picture is, and where it lies in its space."""

from playaids.press.images.image_files import named_at
from playaids.press.images.svg_fallback import at_scale, svg_warnings
from playaids.press.layout.context import NO_PADDING, Engine, Frame, Type, share
from playaids.press.model.display_list import SLACK, Bounds, Group, Picture
from playaids.press.template.xml_tree import Element
from playaids.problems import Problem, quoted

LEAST_DPI = 150
SMALLEST_PICTURE = 12.0
"""The height down to which a picture gives way to text. Then the text shrinks."""
UNSIZED_WIDTH = 30.0
"""A picture's width where nothing else gives one, as in a table's `auto` column."""


def is_elastic(element: Element) -> bool:
    return element.tag == "image" and "height" not in element.attrs


def holds_elastic(element: Element) -> bool:
    """Says whether the element has a picture whose height nothing nearer fixes."""
    return any(
        is_elastic(child) or ("height" not in child.attrs and holds_elastic(child))
        for child in element.children
    )


def image_width(element: Element, engine: Engine, type: Type) -> float:
    if "height" not in element.attrs:
        return UNSIZED_WIDTH
    artwork = engine.icons.pictures.get(element)
    top, _, bottom, _ = element.attrs.get("pad", NO_PADDING)
    height: float = max(0, element.attrs["height"] - top - bottom)
    if artwork is None or isinstance(artwork, Problem):
        return height
    return height * artwork.width / artwork.height


def lay_image(element: Element, frame: Frame) -> Group:
    engine, type, width, height = frame
    attrs, artwork = element.attrs, engine.icons.pictures.get(element)
    if artwork is None or isinstance(artwork, Problem):
        if height is None:
            height = min(width, type.tallest_picture) if "width" in attrs else 0
        return Group(width, height, problems=[artwork] if artwork else [])
    if height is None:
        height = min(width * artwork.height / artwork.width, type.tallest_picture)
    if min(width, height) < SLACK:
        message = f"the picture {quoted(attrs['src'])} has no room"
        problem = Problem(named_at(element), message, "Give it a width and a height.")
        return Group(width, height, problems=[problem])
    covers = attrs.get("fit") == "cover"
    scale = (max if covers else min)(width / artwork.width, height / artwork.height)
    left = (width - artwork.width * scale) * share(attrs.get("align", "center"))
    top = (height - artwork.height * scale) * share(attrs.get("justify", "center"))
    whole = Bounds(left, top, left + artwork.width * scale, top + artwork.height * scale)
    seen = Bounds(0, 0, width, height) if covers else whole
    artwork = at_scale(artwork, scale)
    picture = Picture(seen, whole, artwork, attrs.get("radius", 0), attrs.get("alt", ""))
    problems = svg_warnings(artwork, f"the picture {quoted(attrs['src'])}", named_at(element))
    if artwork.has_pixels and (dpi := round(25.4 / scale)) < LEAST_DPI:
        message = f"the picture {quoted(attrs['src'])} prints at {dpi} dpi, and may look blurred"
        needed = round(artwork.width * scale / 25.4 * LEAST_DPI)
        fix = f"For {LEAST_DPI} dpi, use one {needed} pixels wide or print it smaller."
        problems.append(Problem(named_at(element), message, fix, "warning"))
    return Group(width, height, pictures=[picture], problems=problems)
