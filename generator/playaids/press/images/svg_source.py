"""Reads an SVG into a plain one, which leads nowhere else and which every renderer draws alike."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from copy import deepcopy
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from playaids.press.images import svg_geometry as geometry
from playaids.press.images.svg_colours import printed_colour
from playaids.press.images.svg_fallback import OR_PNG, SAVE_PLAIN, TO_PATHS, Notes
from playaids.press.images.svg_geometry import Box, Size, length
from playaids.press.images.svg_styles import KNOWN, ONLY_IN_CSS, apply_styles, left_out
from playaids.press.images.svg_transforms import settle_transforms
from playaids.press.model.display_list import Artwork, Undrawable
from playaids.problems import quoted

SVG = "http://www.w3.org/2000/svg"
XLINK_HREF, XML = "{http://www.w3.org/1999/xlink}href", "{http://www.w3.org/XML/1998/namespace}"
URL = re.compile(r"""url\(\s*+['"]?+\s*+([^'")]*)['"]?\s*\)?""", re.IGNORECASE)
UNSEEN = ("title", "desc", "metadata", "script", "color-profile")
KINDS = {b"\x89P": "png", b"\xff\xd8": "jpeg"}
DEEPEST = 256
TOO_DEEP = "has too many groups within groups", SAVE_PLAIN
NO_SIZE = "has no size", "Give its <svg> a viewBox."

ReadRaster = Callable[[bytes], Artwork]


class Drawing(NamedTuple):
    """An SVG with no namespaces or CSS. `view` fills its `size`."""

    name: str
    root: Element
    size: Size
    view: Box
    notes: Notes
    pictures: dict[str, Artwork]
    """Those that it holds, by their links."""

    def at(self, long_side: int) -> str:
        """The SVG with this many pixels on its longer side."""
        root = deepcopy(self.root)
        width, height = (max(1, round(side / max(self.size) * long_side)) for side in self.size)
        root.attrib |= {"xmlns": SVG, "width": str(width), "height": str(height)}
        root.attrib |= {"viewBox": " ".join(map(str, self.view)), "preserveAspectRatio": "none"}
        for each in root.iter():
            # What is declared last wins, and a shorthand must not undo its parts.
            names = [
                n for n in each.attrib if n in ONLY_IN_CSS or n.startswith(("font", "marker-"))
            ]
            if set(names) & set(ONLY_IN_CSS):
                each.set("style", ";".join(f"{name}:{each.attrib.pop(name)}" for name in names))
        return ElementTree.tostring(root, encoding="unicode")


def read_svg(svg: bytes, ink: str, read_raster: ReadRaster) -> Drawing:
    """The drawing, with its black in this ink. Its notes name all that is left out."""
    root, notes = _parsed(svg), Notes()
    _tidy(root, notes, depth=1)
    given = {name: root.get(name, "") for name in ("width", "height")}
    try:
        notes |= apply_styles(root, ink)
    except RecursionError as error:
        raise Undrawable("has styles that nest too deeply", SAVE_PLAIN) from error
    for parent in root.iter():
        parent[:] = [child for child in parent if child.tag != "style"]
    kinds = {each.get("id", ""): each.tag for each in root.iter()}
    pictures: dict[str, Artwork] = {}
    for element in root.iter():
        _check_links(element, kinds, notes)
        if element.get("href", "#")[0] != "#":
            link, picture = _picture(element.attrib["href"], read_raster)
            element.set("href", link)
            pictures[link] = picture
    size, view = _size(root, given)
    notes |= settle_transforms(root, size, view)
    for name in ("fill", "color"):
        root.attrib.setdefault(name, printed_colour("black", ink))
    if (ground := root.attrib.pop("background", "none")) not in ("none", "#00000000"):
        box = dict(zip(("x", "y", "width", "height"), map(str, view), strict=True))
        root.insert(0, Element("rect", box | {"fill-opacity": "1"}, fill=ground, stroke="none"))
    return Drawing(sha256(svg + ink.encode()).hexdigest()[:20], root, size, view, notes, pictures)


def _parsed(svg: bytes) -> Element:
    # Illustrator declares its namespaces as entities. expat reads none that names a file.
    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        line = getattr(error, "position", [1])[0]  # The others are for an unknown encoding.
        raise Undrawable(f"is broken at its line {line}", SAVE_PLAIN) from error
    if root.tag.rpartition("}")[2] != "svg":
        raise Undrawable(
            "is not PNG, JPEG, WebP or SVG", "Save the picture itself, not its web page."
        )
    home = root.tag.removesuffix("svg")
    for element in root.iter():
        element.tag = element.tag.removeprefix(home)
    return root


def _tidy(element: Element, notes: Notes, depth: int) -> None:
    """Leaves only the SVG that a browser would show."""
    if depth > DEEPEST:
        raise Undrawable(*TOO_DEEP)
    if XLINK_HREF in element.attrib:
        element.attrib.setdefault("href", element.attrib[XLINK_HREF])
    element.attrib = {
        name: value
        for name, value in element.items()
        if (name[0] != "{" or name == f"{XML}space") and name != "requiredFeatures"
    }
    if element.tag == "switch":
        element.tag, element[:] = "g", _chosen(element)
    kept: list[Element] = []
    for child in element:
        if child.tag in ("flowRoot", "foreignObject"):
            if _letters(child):
                raise Undrawable("has flowed text", f"Convert text to paths: {TO_PATHS}.")
            if child.tag == "foreignObject" and len(child):
                notes |= left_out("HTML in a <foreignObject>")
        elif child.tag == "set" or child.tag.startswith("animate"):
            notes |= left_out("an animation")
        elif child.tag[0] != "{" and child.tag not in UNSEEN and _applies(child):
            _tidy(child, notes, depth + 1)
            kept.append(child)
            continue
        if kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    element[:] = kept
    element.attrib.pop("systemLanguage", None)


def _applies(element: Element) -> bool:
    languages = re.findall(r"(?:^|,)\s*(\w+)", element.get("systemLanguage", "en"))
    return "en" in languages and "requiredExtensions" not in element.attrib


def _letters(*elements: Element) -> str:
    return "".join("".join(text for each in elements for text in each.itertext()).split())


def _chosen(switch: Element) -> list[Element]:
    """What a <switch> shows. A label in HTML gives way to the plain one that follows it."""
    options = [each for each in switch if _applies(each) and each.tag not in UNSEEN]
    labels = [each for each in options[:1] if each.tag == "foreignObject"]
    chosen = [each for each in options if each.tag != "foreignObject"][:1]
    is_picture = any(each.tag == "image" for each in chosen)
    if labels and not is_picture and _letters(*labels) != _letters(*chosen):
        label = quoted(" ".join(" ".join(labels[0].itertext()).split()))
        fix = f"Turn off the label's word wrap and formatted text, {OR_PNG}"
        raise Undrawable(f"has the label {label} in HTML, which would not print whole", fix)
    return chosen


def _check_links(element: Element, kinds: dict[str, str], notes: Notes) -> None:
    """Refuses a link to another file, and drops one that leads nowhere."""
    link = element.attrib.pop("href", "").strip()
    if link.startswith("#") and element.tag not in ("a", "image"):
        if link[1:] in kinds:
            element.set("href", link)
        else:
            notes |= _dangling(link)
    elif link.startswith("data:") and element.tag in ("image", "feImage"):
        element.set("href", link)
    elif link and element.tag != "a":
        raise _links_out(link)
    for name, value in list(element.items()):
        for found in URL.finditer(value) if KNOWN.fullmatch(name) else ():
            target = found[1].strip()
            if not target.startswith("#"):
                raise _links_out(target)
            if kinds.get(target[1:], "").lower() in ("meshgradient", "hatch"):
                raise Undrawable("has a mesh or a hatch", f"Use a colour or a gradient, {OR_PNG}")
            if target[1:] not in kinds:
                notes |= _dangling(target)
            new = f"url({target})" if target[1:] in kinds else ""
            element.set(name, element.attrib[name].replace(found[0], new).strip() or "none")


def _dangling(link: str) -> Notes:
    return {
        f"uses {quoted(link)}, which is not in it": "If the print lacks something, export it again."
    }


def _picture(link: str, read_raster: ReadRaster) -> tuple[str, Artwork]:
    """Its link, written afresh lest resvg take it for a path, and the embedded picture."""
    head, _, body = link.partition(",")
    try:
        data = unquote_to_bytes(body)
        data = b64decode(data + b"==") if head.strip().lower().endswith("base64") else data
    except ValueError as error:
        raise Undrawable("holds a picture that is damaged", f"Embed it again, {OR_PNG}") from error
    # As in a browser, the bytes say what it is. Photoshop calls a PNG "img/png".
    if not (kind := KINDS.get(data[:2])):
        raise Undrawable("holds a picture that is not PNG or JPEG", f"Replace that, {OR_PNG}")
    try:
        picture = read_raster(data)
    except Undrawable as fault:
        raise Undrawable(f"holds a picture that {fault.reason}", fault.fix) from fault
    return f"data:image/{kind};base64,{b64encode(data).decode()}", picture


def _links_out(link: str) -> Undrawable:
    return Undrawable(f"links to another file, {quoted(link)}", f"Embed that, {OR_PNG}")


def _size(root: Element, given: dict[str, str]) -> tuple[Size, Box]:
    """Its size and its viewBox. The template sets the size, so only the proportions matter."""
    try:
        width, height = (length(value or root.get(name, ""), 0) for name, value in given.items())
    except ValueError:
        width = height = 0
    try:
        x, y, across, down = geometry.numbers(root.get("viewBox") or f"0 0 {width} {height}")
    except ValueError as error:
        raise Undrawable(*NO_SIZE) from error
    if not 0.001 < min(across, down) <= max(across, down) < 1e9:
        raise Undrawable(*NO_SIZE)
    if min(width, height) <= 0:
        width, height = across, down
    elif root.get("preserveAspectRatio") != "none":
        scale = min(width / across, height / down)
        width, height = across * scale, down * scale
    return (width, height), (x, y, across, down)
