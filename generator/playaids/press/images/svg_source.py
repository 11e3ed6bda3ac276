"""Parses an SVG, and refuses one that leads out of itself before anything draws it."""

import re
from base64 import b64decode, b64encode
from typing import Any
from urllib.parse import unquote

from lxml import etree

from playaids.press.images.rasters import Raster
from playaids.press.model.display_list import Undrawable
from playaids.problems import quoted

OR_PNG = "or export the drawing as PNG."
SAVE_PLAIN = f"Save it as plain SVG, {OR_PNG}"
SVG = "http://www.w3.org/2000/svg"
HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
OUTSIDE_URL = re.compile(r"""url\(\s*+['"]?+\s*+(?!#|data:)([^'")]+)""", re.IGNORECASE)
NEVER_OPENED = ("a", "color-profile")


def parse_svg(svg: bytes) -> Any:
    # Illustrator declares its namespaces as entities. Those that name a file are not read.
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(svg, parser)
    except etree.XMLSyntaxError as error:
        raise Undrawable(f"is broken at its line {error.lineno}", SAVE_PLAIN) from error
    if tag(root) != "svg":
        raise Undrawable("is not PNG, JPEG or SVG", "Save the picture itself, not its web page.")
    ids = {each.get("id") for each in root.iter("{*}*")}
    for element in root.iter(f"{{{SVG}}}*", "{}*", "{*}image", "{*}feImage", "{*}use", "{*}style"):
        _check_styles(element)
        for name in [name for name in element.attrib if name.rpartition("}")[2] == "href"]:
            if name not in HREFS or tag(element) in NEVER_OPENED:
                del element.attrib[name]
            else:
                element.set(name, _inner_link(tag(element), element.get(name).strip(), ids))
    box = root.get("viewBox", "").replace(",", " ").split()
    if len(box) == 4 and (root.get("preserveAspectRatio") != "none" or not root.get("height")):
        # The template gives the size, so only the proportions matter.
        root.attrib.update({"width": box[2], "height": box[3]})
    return root


def tag(element: Any) -> str:
    return str(etree.QName(element).localname)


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


def _inner_link(name: str, link: str, ids: set[str]) -> str:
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
        Raster(data)
    except Undrawable as fault:
        raise Undrawable(f"holds a picture that {fault.reason}", fault.fix) from fault
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def _links_out(link: str) -> Undrawable:
    return Undrawable(f"links to another file, {quoted(link)}", f"Embed that, {OR_PNG}")
