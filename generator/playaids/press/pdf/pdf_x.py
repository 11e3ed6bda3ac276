"""What a PDF must say of itself to be PDF/X-1a:2001 (ISO 15930-1)."""

from typing import Any

from playaids.press.pdf.internals import array, dictionary, text

VERSION = (1, 3)
DATE = "D:20000101000000+00'00'"
"""The standard asks for dates. They are fixed, so that the same inputs give the same bytes."""


def declare(canvas: Any, title: str) -> None:
    """A registered printing condition needs no embedded profile."""
    document = canvas._doc
    info = dictionary(
        Title=text(title or "Cards"),
        Creator=text("playaids"),
        CreationDate=text(DATE),
        ModDate=text(DATE),
        Trapped="/False",
        GTS_PDFXVersion=text("PDF/X-1:2001"),
        GTS_PDFXConformance=text("PDF/X-1a:2001"),
    )
    document.info.format = info.format
    intent = dictionary(
        Type="/OutputIntent",
        S="/GTS_PDFX",
        OutputConditionIdentifier=text("CGATS TR 001"),
        OutputCondition=text("SWOP, coated paper"),
        Info=text("SWOP, coated paper"),
        RegistryName=text("http://www.color.org"),
    )
    catalog = document.Catalog
    catalog.OutputIntents = array([intent])
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
