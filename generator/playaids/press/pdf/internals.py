"""A reportlab canvas that also takes PDF objects of our own.

reportlab has no public way to add them, so every use of its private parts is here.
In an object, a dict is a dictionary, a list is an array and a str is PDF syntax.
"""

from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

LONGEST_CACHED = 50_000
"""The most characters in a drawing that is kept for later builds."""
NO_FONT: Any = "playaids"
"""A canvas's first font. Unless it is given one, reportlab lists Helvetica, unembedded."""
_placeholder: Any = SimpleNamespace(
    fontName=NO_FONT, face=SimpleNamespace(name=NO_FONT), _dynamicFont=True, _multiByte=False
)
# reportlab takes these two only for the whole process. No build changes them.
pdfmetrics.registerFont(_placeholder)
rl_config.useA85 = 0  # ASCII85 makes every stream a quarter larger, and is slow.
_EMPTY_DOCUMENT: Any = pdfdoc.PDFDocument()


def stream(content: bytes, **entries: Any) -> Any:
    """A stream object, compressed unless its entries name a Filter."""
    return pdfdoc.PDFStream(_object(entries), content, [pdfdoc.PDFZCompress])


def text(string: str) -> str:
    """The string in PDF syntax."""
    if string.isascii() and string.isprintable() and set(string).isdisjoint("()\\"):
        return f"({string})"
    return f"<feff{string.encode('utf-16-be', errors='replace').hex()}>"


class Document(Canvas):
    _doc: Any
    _code: list[str]
    _preamble: str

    def __init__(self, **options: Any) -> None:
        super().__init__("", invariant=1, pageCompression=1, initialFontName=NO_FONT, **options)

    def refer(self, target: Any) -> Any:
        """Stores an object, and returns a reference to it."""
        return self._doc.Reference(_object(target))

    def list_font(self, key: str, font: Any) -> None:
        """Lets every page use the font under this key."""
        self._doc.idToObject[pdfdoc.BasicFonts].dict[key] = font

    def add_image(self, name: str, colour: Any, alpha: Any = None) -> None:
        """Stores an image's Samples for `doForm`, unless they are there."""
        if not self.hasForm(name):
            mask = {"SMask": self.refer(stream(alpha.data, **alpha.entries))} if alpha else {}
            self._doc.addForm(name, stream(colour.data, **colour.entries, **mask))

    def add_drawing(self, name: str, box: tuple[int, ...], code: str) -> None:
        """Stores operators that use no other object for `doForm`."""
        write = _form_bytes if len(code) <= LONGEST_CACHED else _form_bytes.__wrapped__
        written = write(box, f"{self._preamble}\n{code}")
        form: Any = pdfdoc.PDFObject()
        form.format = lambda document: written
        self._doc.addForm(name, form)

    def add_form(self, name: str, code: str, **entries: Any) -> None:
        """Stores operators for `doForm`, with the entries of their form."""
        self._doc.addForm(name, stream(code.encode(), **entries))

    def refer_to_image(self, name: str) -> Any:
        """A reference to a stored image, for a form's resources."""
        return pdfdoc.PDFObjectReference(self._doc.getXObjectName(name))

    def refer_to_form(self, code: str, **entries: Any) -> Any:
        """Stores a form that only another form draws, and returns a reference to it."""
        return self.refer(stream(code.encode(), **entries))

    @property
    def last_page(self) -> Any:
        """The page that `showPage` has just closed."""
        return self._doc.Pages.pages[-1]

    @property
    def catalog(self) -> Any:
        return self._doc.Catalog

    def set_entries(self, owner: Any, **entries: Any) -> None:
        """Sets entries of a page or the catalog, whether or not reportlab knows their keys."""
        vars(owner).update({key: _object(value) for key, value in entries.items()})
        owner.__NoDefault__ = [*dict.fromkeys([*owner.__NoDefault__, *entries])]

    def set_info(self, **entries: Any) -> None:
        """Replaces all that the document says of itself."""
        self._doc.info.format = _object(entries).format

    def share_resources(self) -> None:
        """Gives all pages one list of fonts and forms, as a list on each is slow and bulky."""
        pages = self._doc.Pages.pages
        forms = {n: f for page in pages if page.XObjects for n, f in page.XObjects.dict.items()}
        fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
        shared = self.refer({"Font": fonts, "XObject": forms})
        for page in pages:
            page.Resources, page.Trans = shared, None


def _object(value: Any) -> Any:
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _object(each) for key, each in value.items()})
    return pdfdoc.PDFArray(list(map(_object, value))) if isinstance(value, list) else value


@lru_cache(maxsize=1024)
def _form_bytes(box: tuple[int, ...], code: str) -> Any:
    """A form as the file holds it. The same icons and portraits' parts recur in every build."""
    form: Any = pdfdoc.PDFFormXObject(*box)
    form.compression = 1
    form.setStreamList(code)
    # Its one reference is to the list of fonts, which has the same number in every document.
    return form.format(_EMPTY_DOCUMENT)
