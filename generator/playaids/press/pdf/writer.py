"""Pages to the bytes of a PDF. The same pages always give the same bytes."""

import hashlib
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from playaids.press.model.display_list import PT, Bounds
from playaids.press.model.sheets import Page, Placement, Side
from playaids.press.pdf import pdf_x
from playaids.press.pdf.content import ContentWriter
from playaids.press.pdf.internals import Document
from playaids.press.pdf.navigation import Navigation

DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
VERSION = (1, 7)
"""The first version of PDF that has the Duplex preference."""


class Job(NamedTuple):
    title: str
    language: str
    width: float
    height: float
    duplex: str = "none"
    fillable: bool = False
    pdf_x: bool = False
    """Declares it PDF/X-1a. Every page must then have a trim, and be separated into CMYK."""
    order: Sequence[int] = ()
    """The pages' indexes in the file's order, if that is not the order in which they are read."""


def write_pdf(
    job: Job, pages: Sequence[Page], advance: Callable[[int, int], None] = lambda done, of: None
) -> bytes:
    """The PDF of these pages. `advance` is told how many are done, of how many."""
    size = round(job.width * PT, 3), round(job.height * PT, 3)
    canvas: Any = Document(
        pagesize=size,
        pdfVersion=pdf_x.VERSION if job.pdf_x else VERSION,
        lang=None if job.pdf_x else job.language,
    )
    canvas.setTitle(job.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("playaids")
    if job.pdf_x:
        pdf_x.declare(canvas, job.title)
    else:
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        canvas.setViewerPreference("Duplex", DUPLEX.get(job.duplex, "Simplex"))
    content = ContentWriter(canvas, (each.group for side, _ in pages for each in side.placements))
    form = None
    if job.fillable:
        from playaids.press.pdf.forms import FormFiller

        form = FormFiller(canvas, job.height)
    navigation = Navigation(pages, job.height)
    for done, number in enumerate(job.order or range(len(pages))):
        advance(done, len(pages))
        side = pages[number].side
        navigation.mark_page(canvas, number)
        for placement in side.placements:
            canvas.addLiteral(f"q {_matrix(placement, side.offset, job.height)} cm")
            content.write(placement.group)
            canvas.addLiteral("Q")
        # reportlab wants the size of a turned page as it is seen.
        canvas.setPageRotation(90 * side.sideways)
        canvas.setPageSize(size[::-1] if side.sideways else size)
        canvas.setTrimBox(_box(side, 0, job))
        canvas.setBleedBox(_box(side, side.bleed, job))
        canvas.showPage()
        if form:
            form.add_fields(side)
    if form:
        form.finish()
    navigation.add_bookmarks(canvas)
    content.embed_fonts()
    canvas.share_resources()
    return _identified(bytes(canvas.getpdfdata()))


def is_as_written(data: bytes) -> bool:
    """Whether it is a PDF of ours that nobody has changed since."""
    body, _, trailer = data.rpartition(b"trailer")
    return _identifier(body) in trailer and trailer.count(b"%%EOF") == 1


def _identifier(body: bytes) -> bytes:
    digest = hashlib.sha256(body).hexdigest()[:32]
    return f"/ID [<{digest}><{digest}>]".encode()


def _identified(pdf: bytes) -> bytes:
    """The PDF with an /ID made from all of it. reportlab's comes from the title and the date."""
    body, keyword, trailer = pdf.rpartition(b"trailer")
    return body + keyword + re.sub(rb"/ID\s*\[<\w+><\w+>\]", _identifier(body), trailer)


def _box(side: Side, beyond: float, job: Job) -> list[float] | None:
    """The trim, and this much beyond it. A page's boxes must not leave the paper."""
    if not side.trim:
        return None
    left, top, right, bottom = side.trim.inset(-beyond).moved(*side.offset)
    corners = left, job.height - bottom, right, job.height - top
    limits = (job.width, job.height) * 2
    return [round(min(max(at, 0), most) * PT, 3) for at, most in zip(corners, limits, strict=True)]


def _matrix(placement: Placement, offset: tuple[float, float], page_height: float) -> str:
    corner = placement.on_sheet(Bounds(0, 0, 0, 0)).moved(*offset)
    rotation = {0: "1 0 0 1", 90: "0 1 -1 0", 180: "-1 0 0 -1", 270: "0 -1 1 0"}[placement.turn]
    return f"{rotation} {corner.left * PT:.3f} {(page_height - corner.top) * PT:.3f}"
