"""Puts PDF objects of our own in a reportlab document.

It has no public way, so the private parts that fonts and form fields need are all here.
In a dictionary or an array, a str is PDF syntax. Text goes through `text`.
"""

from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any

from reportlab.pdfbase import pdfdoc, pdfmetrics

NO_FONT = "playaids"
"""A canvas's first font. Unless it is given one, reportlab lists Helvetica, unembedded."""
_placeholder: Any = SimpleNamespace(
    fontName=NO_FONT, face=SimpleNamespace(name=NO_FONT), _dynamicFont=True, _multiByte=False
)
pdfmetrics.registerFont(_placeholder)


def dictionary(**entries: Any) -> Any:
    return pdfdoc.PDFDictionary(entries)


def array(items: Iterable[Any]) -> Any:
    return pdfdoc.PDFArray(list(items))


def stream(content: bytes, **entries: Any) -> Any:
    return pdfdoc.PDFStream(dictionary(**entries), content, [pdfdoc.PDFZCompress])


def text(string: str) -> str:
    if string.isascii() and string.isprintable() and set(string).isdisjoint("()\\"):
        return f"({string})"
    return f"<feff{string.encode('utf-16-be', errors='replace').hex()}>"


def refer(canvas: Any, target: Any) -> Any:
    return canvas._doc.Reference(target)


def list_font(canvas: Any, key: str, font: Any) -> None:
    """Every page may then use it."""
    canvas._doc.idToObject[pdfdoc.BasicFonts].dict[key] = font


def last_page(canvas: Any) -> Any:
    """The one that `showPage` has just closed."""
    return canvas._doc.Pages.pages[-1]


def share_resources(canvas: Any) -> None:
    """One list of fonts and forms for all pages, as reportlab's list on each is slow and bulky."""
    document, pages = canvas._doc, canvas._doc.Pages.pages
    forms = {
        name: form for page in pages if page.XObjects for name, form in page.XObjects.dict.items()
    }
    fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
    shared = document.Reference(dictionary(Font=fonts, XObject=dictionary(**forms)))
    for page in pages:
        page.Resources, page.Trans = shared, None


def set_widgets(page: Any, widgets: Iterable[Any], tabs: str) -> None:
    page.Annots, page.Tabs = array(widgets), tabs
    page.__NoDefault__ = [*page.__NoDefault__, "Tabs"]


def set_form(canvas: Any, form: Any) -> None:
    canvas._doc.Catalog.AcroForm = form
