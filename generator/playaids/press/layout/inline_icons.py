"""An <icon> inside a line of text, which is measured like a letter."""

from playaids.press.layout.context import Engine, Type
from playaids.press.model.display_list import MM_PER_PT, Group
from playaids.press.template.xml_tree import Element

ICON_SIGN = "\ufffc"
"""The character that stands for an icon in a text."""
HEIGHT, DROP, BEARING = 1.0, 0.17, 0.06
"""Its height, how far it hangs below the baseline, and the space on each side, in ems."""


def icon_ems(icon: Element, engine: Engine) -> float:
    """Returns how wide it is, with its spaces."""
    artwork = engine.icons.get(icon)
    return HEIGHT * artwork.width / artwork.height + 2 * BEARING


def placed_icon(
    icon: Element, engine: Engine, type: Type, x: float, baseline: float
) -> tuple[float, float, Group]:
    em = type.points * MM_PER_PT
    scale = round(HEIGHT * em / engine.icons.get(icon).height, 6)
    drawn = engine.icons.drawn(icon, scale, type.ink)
    return x + BEARING * em, baseline + (DROP - HEIGHT) * em, drawn
