"""Puts the GM's logo on the backs of cards, whichever template drew them."""

from playaids.press.template.xml_tree import Element

WIDTH, HEIGHT = 30.0, 7.0
"""The space that it is fitted into, on a poker card."""
OVER_PICTURE = (4.0, 4.0, 5.0, 4.0)
"""Its distance from the cuts, on a back that is one picture."""


def with_logo(cut: Element, logo: str) -> Element:
    """Returns the <cut> with the logo near the foot of every <back>."""
    image = Element("image", {"src": logo, "width": WIDTH, "height": HEIGHT}, (), cut.source)
    mark = Element("row", {"justify": "center"}, (image,), cut.source)
    backs: dict[Element, Element] = {}  # Equal backs stay one element, which is laid out once.
    for back in {back for card in cut.children for back in card.tagged("back")}:
        backs[back] = _marked(back, mark)
    return cut.holding(
        card.holding(backs.get(child, child) for child in card.children) for card in cut.children
    )


def _marked(box: Element, mark: Element) -> Element:
    """Adds it inside any frame, and above the last line, which is the credit."""
    if [child.tag for child in box.children] == ["box"]:
        return box.holding([_marked(box.children[0], mark)])
    if len(box.children) > 1:
        return box.holding([*box.children[:-1], mark, box.children[-1]])
    if not (box.children and box.children[0].attrs.get("grow")):
        return box.holding([*box.children, mark])
    over = Element("box", {"justify": "end", "pad": OVER_PICTURE}, (mark,), box.source)
    return box.holding([Element("stack", {"grow": 1}, (*box.children, over), box.source)])
