"""Puts the GM's logo on the backs of cards, whichever template drew them."""

from dataclasses import replace

from playaids.press.layout.engine import Layout
from playaids.press.layout.paginate import Space, whole
from playaids.press.model.display_list import Group
from playaids.press.template.xml_tree import Element
from playaids.problems import Problem

WIDTH, HEIGHT = 30.0, 7.0
"""The space that it is fitted into, on a poker card."""
OVER_PICTURE = (4.0, 4.0, 5.0, 4.0)
"""Its distance from the cuts, on a back that is one picture."""


def back_with_logo(back: Element, logo: str, layout: Layout, space: Space) -> Group:
    """Lays out a <back> with the logo near its foot. One that is full is an error."""
    image = Element("image", {"src": logo, "width": WIDTH, "height": HEIGHT}, (), back.source)
    mark = Element("row", {"justify": "center"}, (image,), back.source)
    marked = whole(_marked(back, mark), layout, space)
    if not (marked.inner or marked).problems:
        return marked
    plain = whole(back, layout, space)
    fix = f"Leave {HEIGHT:g} mm of its height free, or take the logo out of the settings."
    full = Problem(back.source, "there is no room for the logo", fix)
    return replace(plain, problems=[*plain.problems, full])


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
