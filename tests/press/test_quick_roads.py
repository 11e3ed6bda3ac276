"""What makes a build quick must change nothing that it prints."""

import gc
import sys
import weakref
from io import BytesIO

import jinja2
import pypdf
import pypdfium2
import pytest
from PIL import ImageChops

from playaids.loading import bundled
from playaids.loading.formats.text_file import read_bytes
from playaids.press.images.image_files import svg_artwork
from playaids.press.images.simple_svg import plain_icon, plain_picture
from playaids.press.pdf.internals import Document
from playaids.press.template import bytecode_cache, sandbox
from playaids.press.template.sandbox import Templates
from playaids.press.template.search_path import Folders
from playaids.problems import InputError
from tests.press.proofing import BLACK, WHITE, printed, shows, sound

RING = "M 5 5 L 95 5 L 95 75 L 5 75 Z M 30 30 L 70 30 L 70 60 L 30 60 Z"
BEND = 'd="M 20 60 L 50 25 L 80 60" fill="none" stroke="black" stroke-width="16"'


def svg(path, root=""):
    start = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 80" {root}>'
    return f"{start}<path {path}/></svg>".encode()


def pdf_of(artwork):
    canvas = Document(pagesize=(240, 200))
    artwork.store(canvas)
    canvas.addLiteral("200 0 0 160 20 20 cm")
    artwork.draw(canvas)
    canvas.showPage()
    return canvas.getpdfdata()


def pixels(artwork):
    return pypdfium2.PdfDocument(pdf_of(artwork))[0].render().to_pil().convert("L")


@pytest.mark.parametrize(
    "path",
    [
        f'd="{RING}"',
        f'd="{RING}" fill-rule="evenodd"',
        f'd="{RING}" fill="white" stroke="black" stroke-width="3"',
        f'd="{RING}" fill="none" stroke="black" stroke-width="0"',
        'd="M10,10 90,10 90,70C60-9 .5 40 30 70 20 70 10 60 10 50Z"',
        'd="M -50 10 L 150 10 L 50 99 Z"',
        BEND,
        f'{BEND} stroke-linejoin="round" stroke-linecap="square"',
        f'{BEND} stroke-linejoin="bevel" stroke-linecap="round"',
    ],
)
def test_a_plain_picture_looks_as_on_the_full_road(path):
    quick, full = pixels(plain_picture(svg(path))), pixels(svg_artwork(svg(path)))
    assert ImageChops.difference(quick, full).getextrema()[1] < 100


@pytest.mark.parametrize(
    "drawing",
    [
        svg(f'{BEND} stroke-dasharray="4"'),
        svg(f'd="{RING}" fill="red"'),
        svg(f'd="{RING}"', 'fill="red"'),
        svg('d="M 0 0 l 9 9"'),
        svg('d="M 0 0 L 9"'),
        svg('d="M 0 0 L 9 9 Z 4 4"'),
        svg('d="M 0 0 L 9 9 Q"'),
        svg('d="L 9 9"'),
    ],
)
def test_any_other_picture_is_left_to_the_full_road(drawing):
    assert plain_picture(drawing) is None


def test_a_plain_picture_uses_only_black_ink():
    page = pypdf.PdfReader(BytesIO(pdf_of(plain_picture(svg(BEND))))).pages[0]
    (form,) = page["/Resources"]["/XObject"].values()
    assert b"0 G" in form.get_object().get_data()


def test_our_drawings_are_all_plain():
    pictures = list(bundled.CONTENT.rglob("*.svg"))
    assert pictures
    assert [path.name for path in pictures if not plain_picture(path.read_bytes())] == []


def test_an_icon_is_not_cut_off_at_its_box():
    icon = plain_icon(svg('d="M -8 0 L 50 0 L 50 80 L -8 80 Z"').decode())
    assert pixels(icon).getpixel((10, 100)) == 0


@pytest.fixture
def ours(tmp_path, monkeypatch):
    monkeypatch.setattr(bytecode_cache, "OURS", tmp_path)
    monkeypatch.setattr(bytecode_cache, "cache_from_source", lambda _: tmp_path / "kept/x.pyc")
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    (tmp_path / "a.xml").write_text("<a/>")
    (tmp_path / "b.xml").write_text("\n<b/>")
    return tmp_path


def render(folder, *names, new_process=True):
    if new_process:
        sandbox._compiled.cache_clear()
    templates = Templates(Folders([folder], lambda path: path.read_text(), read_bytes))
    return ["".join(templates.render(name, {})) for name in names], templates


def test_a_kept_template_knows_its_file_in_any_order(ours, monkeypatch):
    (a, b), _ = render(ours, "a.xml", "b.xml")
    monkeypatch.setattr(jinja2.Environment, "compile", None)
    again, templates = render(ours, "b.xml", "a.xml")
    assert again == [b, a]
    place = templates.source(b.split('"')[1])
    assert (place.file.name, place.line) == ("b.xml", 2)


@pytest.mark.parametrize("new_process", [True, False])
def test_a_changed_template_is_compiled_again(ours, new_process):
    render(ours, "a.xml")
    (ours / "a.xml").write_text("edit")
    assert render(ours, "a.xml", new_process=new_process)[0] == ["edit"]


def test_a_second_build_reuses_anyones_compiled_template_but_not_its_state(ours, monkeypatch):
    (mine := ours / "mine").mkdir()
    (mine / "parts.xml").write_text("{% set seen = namespace(times=0) %}")
    (mine / "a.xml").write_text(
        '{% from "parts.xml" import seen %}{% set seen.times = seen.times + 1 %}{{ seen.times }}'
    )
    assert render(mine, "a.xml")[0] == ["1"]
    monkeypatch.setattr(jinja2.Environment, "compile", None)
    assert render(mine, "a.xml", new_process=False)[0] == ["1"]


def test_equal_templates_in_two_folders_each_name_their_own_file(tmp_path):
    for folder in (tmp_path / "one", tmp_path / "two"):
        folder.mkdir()
        (folder / "a.xml").write_text("\n{{ nothing }}")
        with pytest.raises(InputError) as raised:
            render(folder, "a.xml", new_process=False)
        assert raised.value.problems[0].place == (folder / "a.xml", 2)


def test_a_finished_builds_templates_are_freed(ours):
    templates = weakref.ref(render(ours, "a.xml")[1])
    gc.collect()
    assert templates() is None


def test_a_damaged_file_is_replaced(ours):
    first, _ = render(ours, "a.xml")
    (kept,) = (ours / "kept").iterdir()
    kept.write_bytes(kept.read_bytes()[:25])
    assert render(ours, "a.xml")[0] == first
    assert kept.stat().st_size > 25


def test_a_folder_that_cannot_be_written_does_no_harm(ours):
    (ours / "kept").write_text("a file in its way")
    assert render(ours, "a.xml")[0][0].startswith("<a ")


def test_the_templates_of_others_are_not_kept(ours):
    (ours / "mine").mkdir()
    (ours / "mine/a.xml").write_text("mine")
    assert render(ours / "mine", "a.xml")[0] == ["mine"]
    assert not (ours / "kept").exists()


def test_equal_texts_each_report_their_own_problem(own_folder):
    _, findings = printed('<text ink="white">Boo</text>\n<text ink="white">Boo</text>')
    assert sorted(problem.place.line for problem in findings.errors) == [1, 2]


def test_a_changed_icon_is_drawn_again(own_folder, tmp_path):
    for path, ink in (("M 0 0 L 99 0 L 99 80 L 0 80 Z", BLACK), ("M 0 0 L 9 0 L 9 9 Z", WHITE)):
        (tmp_path / "mine/icons/a.svg").write_bytes(svg(f'd="{path}"'))
        shows(sound('<icon name="a" height="80"/>'), {(50, 40): ink})


def test_a_folder_whose_name_only_starts_alike_is_outside(tmp_path):
    for name in ("mine", "mine too"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "a.xml").touch()
    folders = Folders([tmp_path / "mine"], None, None)
    assert folders.find("a.xml")
    assert folders.find("../mine too/a.xml") is None
