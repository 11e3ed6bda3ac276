"""What a PDF must say of itself to be PDF/X-1a:2003 (ISO 15930-4)."""

from playaids.press.pdf.internals import Document, text

VERSION = (1, 4)
DATE = "D:20000101000000+00'00'"
"""Every date that the standard asks for. It is fixed, so the same inputs give the same bytes."""
OUTPUT_INTENT = {
    "Type": "/OutputIntent",
    "S": "/GTS_PDFX",
    "OutputConditionIdentifier": text("CGATS TR 001"),
    "OutputCondition": text("SWOP, coated paper"),
    "Info": text("SWOP, coated paper"),
    "RegistryName": text("http://www.color.org"),
}
"""A registered printing condition, which needs no embedded profile."""


def declare(canvas: Document, title: str) -> None:
    canvas.set_info(
        Title=text(title or "Cards"),
        Creator=text("playaids"),
        CreationDate=text(DATE),
        ModDate=text(DATE),
        Trapped="/False",
        GTS_PDFXVersion=text("PDF/X-1a:2003"),
    )
    canvas.set_entries(canvas.catalog, OutputIntents=[OUTPUT_INTENT])
