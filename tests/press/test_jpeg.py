from io import BytesIO

import pytest
from PIL import Image

from playaids.press.images.jpeg import bare_jpeg
from playaids.press.images.rasters import Raster
from playaids.press.pdf.internals import Document


def photo(mode="RGB", kind="JPEG", **options):
    Image.radial_gradient("L").convert(mode).save(data := BytesIO(), kind, **options)
    return data.getvalue()


def located():
    exif = Image.Exif()
    exif[0x8825] = {0x12: "private place"}
    return {"exif": exif, "xmp": b"private xmp", "comment": b"private \xff\xd9 note"}


@pytest.mark.parametrize("mode", ["L", "RGB", "CMYK"])
@pytest.mark.parametrize("coding", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_only_the_metadata_goes(mode, coding):
    tagged = photo(mode, **coding, **located())
    after_the_scan = tagged[:-2] + b"\xff\xed\x00\x09private\xff\xd9private video"
    assert bare_jpeg(tagged) == bare_jpeg(after_the_scan) == photo(mode, **coding)


def test_a_pdf_holds_one_frame_and_no_location():
    data = photo(kind="MPO", save_all=True, append_images=[Image.new("RGB", (9, 9))], **located())
    canvas, picture = Document(), Raster(data)
    picture.store(canvas)
    picture.draw(canvas)
    pdf = canvas.getpdfdata()
    assert b"private place" in data and b"private" not in pdf
    assert photo() in pdf and pdf.count(b"JFIF") == 1
