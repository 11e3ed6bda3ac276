"""Refuses an SVG that leads out of itself before anything draws it."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from playaids.press.model.display_list import Undrawable
from playaids.problems import quoted

OR_PNG = "or export the drawing as PNG."
SAVE_PLAIN = f"Save it as plain SVG, {OR_PNG}"
SVG = "http://www.w3.org/2000/svg"
HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
OUTSIDE_URL = re.compile(r"""url\(\s*+['"]?+\s*+(?!#|data:)([^'")]+)""", re.IGNORECASE)
NEVER_OPENED = ("a", "color-profile")
MAY_LEAD_OUT = ("image", "feImage", "use", "style")
"""Checked in any namespace."""
TO_PATHS = "Path > Object to Path in Inkscape, Type > Create Outlines in Illustrator"
FLOWED_TEXT = "has flowed text", f"Convert text to paths: {TO_PATHS}."
MESH = "has a mesh or a hatch", f"Use a colour or a gradient, {OR_PNG}"
NO_SIZE = "has no size", "Give its <svg> a viewBox."
NEARLY_BLACK = 0.15
"""Illustrator saves a print document's black as #231f20."""
PAINTS = ("fill", "stroke", "stop-color", "flood-color", "color")

ReadRaster = Callable[[bytes], object]


def broken_at(line: int | None) -> Undrawable:
    return Undrawable(f"is broken at its line {line}", SAVE_PLAIN)


def checked_svg(root: Any, read_raster: ReadRaster) -> Any:
    """The root, of lxml's or ElementTree's, with its links made safe and its size set."""
    if tag(root) != "svg":
        raise Undrawable("is not PNG, JPEG or SVG", "Save the picture itself, not its web page.")
    elements = [each for each in root.iter() if isinstance(each.tag, str)]
    ids = {each.get("id") for each in elements}
    for element in elements:
        kind = tag(element)
        if element.tag not in (kind, f"{{{SVG}}}{kind}") and kind not in MAY_LEAD_OUT:
            continue
        _check_styles(element)
        for name in [name for name in element.attrib if name.rpartition("}")[2] == "href"]:
            if name not in HREFS or kind in NEVER_OPENED:
                del element.attrib[name]
            else:
                element.set(name, _inner_link(kind, element.get(name).strip(), ids, read_raster))
    box = root.get("viewBox", "").replace(",", " ").split()
    if len(box) == 4 and (root.get("preserveAspectRatio") != "none" or not root.get("height")):
        # The template gives the size, so only the proportions matter.
        root.attrib.update({"width": box[2], "height": box[3]})
    return root


def tag(element: Any) -> str:
    return str(element.tag.rpartition("}")[2])


def link_of(element: Any) -> str:
    return str(element.get(HREFS[0]) or element.get(HREFS[1], ""))


def embedded(link: str) -> bytes:
    try:
        return b64decode(unquote(link.partition(",")[2]))
    except ValueError as error:
        raise Undrawable("holds a picture that is damaged", f"Embed it again, {OR_PNG}") from error


def _check_styles(element: Any) -> None:
    sheet = "".join(element.itertext()) if tag(element) == "style" else ""
    if "@import" in sheet.lower():
        raise Undrawable("takes its styles from another file", SAVE_PLAIN)
    for css in (sheet, *(value for name, value in element.items() if name[0] != "{")):
        if outside := OUTSIDE_URL.search(css):
            raise _links_out(outside[1])


def _inner_link(name: str, link: str, ids: set[str], read_raster: ReadRaster) -> str:
    """The link, checked. A picture's is written afresh, lest resvg take it for a path."""
    if link[:1] == "#" and name != "image":
        if link[1:] not in ids and name in ("use", "feImage", "textPath", "tref"):
            raise Undrawable(f"uses {quoted(link)}, which is not in it", SAVE_PLAIN)
        return link
    if name not in ("image", "feImage") or not link.startswith("data:"):
        raise _links_out(link)
    if not re.match("data:image/(png|jpe?g);base64,", link):
        raise Undrawable("holds a picture that is not PNG or JPEG", f"Replace that, {OR_PNG}")
    data = embedded(link)
    try:
        read_raster(data)
    except Undrawable as fault:
        raise Undrawable(f"holds a picture that {fault.reason}", fault.fix) from fault
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def _links_out(link: str) -> Undrawable:
    return Undrawable(f"links to another file, {quoted(link)}", f"Embed that, {OR_PNG}")
