"""Groups as RGB images of an exact size."""

from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from playaids.press.pdf import Job, write_pdf
from playaids.press.sheets import Page, Placement, Side

FLAGS = pypdfium2.raw.FPDF_RENDER_LIMITEDIMAGECACHE | pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER


def pixels_of(
    width: float, height: float, sides: Sequence[Placement], size: tuple[int, int]
) -> Iterator[Image.Image]:
    """Each lies on a page of this width and height, stretched by under a pixel to be `size`."""
    job = Job("", "en", width, height)
    document = pypdfium2.PdfDocument(write_pdf(job, [Page(Side([each])) for each in sides]))
    try:
        for page in document:
            bitmap = pypdfium2.PdfBitmap.new_native(
                *size, pypdfium2.raw.FPDFBitmap_BGR, rev_byteorder=True
            )
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
            pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, FLAGS)
            page.close()
            yield bitmap.to_pil()
    finally:
        document.close()
