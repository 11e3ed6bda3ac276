"""Builds in one process share caches, and nothing that shows in their output."""

import ast
import os
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

import pytest

from playaids import press
from playaids.common import shipped
from playaids.press.export.png import page_pictures
from playaids.press.fonts.shaping import load_font
from playaids.press.images.image_files import svg_artwork
from playaids.press.images.simple_svg import plain_picture
from playaids.press.model.display_list import Bounds, Group, Picture, Text
from playaids.press.model.sheets import Page, Placement, Side
from playaids.press.pdf.font_subset import subset
from playaids.press.pdf.writer import Job, write_pdf

PRESS = Path(press.__file__).parent
SANS, SERIF = (shipped.ROOT / "fonts" / f"Source{n}Pro-Regular.ttf" for n in ("Sans", "Serif"))
PRIVATE = r"(canvas\._\w+|\._doc)$"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{}</svg>'


def one_page(number, font=SANS):
    box = Bounds(5, 5, 45, 45)
    drawings = [
        plain_picture(SVG.format(f'<path d="M 0 0 L 99 {number} L 0 99 Z"/>').encode()),
        svg_artwork(SVG.format(f'<circle r="{number + 1}" fill="red" opacity=".5"/>').encode()),
    ]
    text = Text(box, 20, f"Ọ̀ week {number}", load_font(font), 12, 0, "black", False, None)
    group = Group(50, 50, pictures=[Picture(box, box, each) for each in drawings], texts=[text])
    return write_pdf(Job("", "en", 50, 50), [Page(Side([Placement(group)]))])


@pytest.fixture
def eager_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(4) as pool:
        yield pool
    sys.setswitchinterval(usual)


def test_four_threads_make_the_pdfs_and_pngs_that_one_does(eager_threads, tmp_path):
    font = Path(shutil.copy(SANS, tmp_path))

    def made(number):
        pdf = one_page(number, font)
        return pdf, list(page_pictures(pdf))

    together = list(eager_threads.map(made, range(40)))
    assert together == list(map(made, range(40)))
    assert len({pdf for pdf, _ in together}) == 40


def test_threads_get_one_font_for_one_file(eager_threads, tmp_path):
    assert len(set(eager_threads.map(load_font, [Path(shutil.copy(SANS, tmp_path))] * 8))) == 1


def test_a_font_is_read_again_when_it_is_replaced_by_one_of_the_same_size_and_date(tmp_path):
    path, size = tmp_path / "Mine.ttf", max(SANS.stat().st_size, SERIF.stat().st_size)
    widths = []
    for source in (SANS, SERIF):
        (new := tmp_path / "new").write_bytes(source.read_bytes().ljust(size, b"\0"))
        os.utime(new, (0, 0))
        new.replace(path)
        assert load_font(path) is load_font(path)
        widths.append(load_font(path).measure("week"))
    assert widths == [load_font(font).measure("week") for font in (SANS, SERIF)]
    assert widths[0] != widths[1]


def test_a_second_pdf_of_the_same_letters_reuses_the_subset():
    first, hits = one_page(7), subset.cache_info().hits
    assert one_page(7) == first and subset.cache_info().hits == hits + 1


def modules(*folders):
    return [path for folder in folders for path in sorted((PRESS / folder).glob("*.py"))]


def test_every_cache_that_outlives_a_build_has_a_limit():
    limits = {}
    for path in modules("model", "fonts", "images", "impose", "pdf", "export"):
        module = import_module(f"playaids.press.{path.parent.name}.{path.stem}")
        for owner in [module, *(each for each in vars(module).values() if isinstance(each, type))]:
            caches = {n: each for n, each in vars(owner).items() if hasattr(each, "cache_info")}
            limits |= {name: each.cache_info().maxsize for name, each in caches.items()}
    assert {"shape", "subset"} <= set(limits)
    assert [name for name, limit in limits.items() if limit is None] == []


def test_one_file_uses_reportlabs_pdf_objects_and_the_private_parts_of_its_canvas():
    users = set()
    for path in PRESS.parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [getattr(node, "module", None) or each.name for each in node.names]
                if any(n.startswith("reportlab") for n in names):
                    users.add(path)
            elif isinstance(node, ast.Attribute) and re.search(PRIVATE, ast.unparse(node)):
                users.add(path)
    assert users == {PRESS / "pdf" / "internals.py"}
