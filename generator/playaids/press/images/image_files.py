"""The files that <image> names. Each is read once, and equal files become one."""

from base64 import b64decode
from pathlib import Path

from playaids.press.images.decoder import decoder
from playaids.press.images.simple_svg import plain_picture
from playaids.press.model.display_list import Artwork, Undrawable
from playaids.press.template.search_path import Folders
from playaids.press.template.xml_tree import FROM_MARKDOWN, Element
from playaids.problems import InputError, Located, Place, Problem, quoted

MOST_MB = 100


def named_at(element: Element) -> Place | None:
    src = element.attrs["src"]
    return src.place if isinstance(src, Located) else element.source


class Pictures:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._named: dict[tuple[str, Place | None], Artwork | Problem] = {}
        self._by_path: dict[Path, Artwork] = {}
        self._by_content: dict[str, Artwork] = {}

    def get(self, element: Element) -> Artwork | Problem | None:
        """The picture that the element names, if any, or its fault, so that all are reported."""
        src, place = element.attrs["src"], named_at(element)
        if not src:
            return None
        if (src, place) not in self._named:
            found: Artwork | Problem
            try:
                folders, is_markdown = self._folders, FROM_MARKDOWN in element.attrs
                find = folders.named_picture if is_markdown else folders.named_file
                if is_markdown and src.startswith("data:"):
                    found = self._once(_embedded(src))
                else:
                    found = self._read(find(src, element.source), place)
            except InputError as error:
                found = error.problems[0]
                if found.place != place:
                    found = Problem(place, f"the picture {quoted(src)}: {found.message}", found.fix)
            except Undrawable as fault:
                found = Problem(place, f"the picture {quoted(src)} {fault.reason}", fault.fix)
            self._named[src, place] = found
        return self._named[src, place]

    def _read(self, path: Path, place: Place | None) -> Artwork:
        if path not in self._by_path:
            self._by_path[path] = self._once(self._folders.read_bytes(path, place, MOST_MB))
        return self._by_path[path]

    def _once(self, data: bytes) -> Artwork:
        artwork = _artwork(data)
        return self._by_content.setdefault(artwork.name, artwork)


def _embedded(address: str) -> bytes:
    """Returns a picture that is written into the text, as Google Docs exports one."""
    kind, _, data = address.partition(",")
    try:
        return b64decode(data) if kind.endswith(";base64") else data.encode()
    except ValueError:
        raise Undrawable("is cut short or damaged", "Export the file again.") from None


def svg_artwork(svg: bytes, ink: str = "black") -> Artwork:
    """Any SVG with its black in this ink, as vectors where they are certain or else as pixels."""
    from playaids.press.images.svg_form import UnsureError
    from playaids.press.images.svg_source import read_svg
    from playaids.press.images.svg_vector import vector

    drawing = read_svg(svg, ink, decoder().raster)
    try:
        return vector(drawing)
    except UnsureError as unsure:
        return decoder().svg(drawing, unsure.note)


def _artwork(data: bytes) -> Artwork:
    if data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        return plain_picture(data) or svg_artwork(data)
    return decoder().raster(data)
