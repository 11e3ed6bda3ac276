"""Form fields and pictures."""

from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageChops, ImageStat

from tests.support import build, settings, text_of


def widgets(pdf):
    return [each.get_object() for each in pypdf.PdfReader(pdf).pages[0].get("/Annots", [])]


@pytest.mark.parametrize(("aid", "stat"), [("peasants-sheet", "handy"), ("pigeons-sheet", "grit")])
def test_a_form_has_named_fields_in_reading_order_and_keeps_its_values(aid, stat):
    assert widgets(build(aid)) == []
    pdf = build(aid, "--fillable")
    names = [widget["/T"] for widget in widgets(pdf)]
    assert len(set(names)) == len(names) > 30
    assert names[0] == "name_1" and names[len(names) // 2] == "name_2"
    assert all(widget["/TU"] and "/MaxLen" not in widget for widget in widgets(pdf))
    values = {"name_1": "René " * 30, f"{stat}_1": "4", "name_2": "Wat"}
    writer = pypdf.PdfWriter(clone_from=pdf)
    writer.update_page_form_field_values(writer.pages[0], values)
    writer.write("filled.pdf")
    saved = pypdf.PdfReader("filled.pdf").get_form_text_fields()
    assert {name: value for name, value in saved.items() if value} == values


def test_the_worksheet_tabs_across_and_numbers_are_centred():
    fields = {each["/T"]: each for each in widgets(build("pigeons-sheet", "--fillable"))}
    worksheet = [name for name in fields if name.startswith("worksheet")]
    assert worksheet[:2] == ["worksheet-tiles_1", "worksheet-sum_1"]
    assert worksheet[8] == "worksheet-tiles_2"
    assert (fields["name_1"]["/Q"], fields["grit_1"]["/Q"]) == (0, 1)


def test_given_values_are_page_text_and_only_blanks_are_fields():
    settings("peasants: {characters: [{name: Łucja, handy: 4, tricky: 2, lucky: 8}]}")
    pdf = build("peasants-sheet", "--fillable")
    names = [widget["/T"] for widget in widgets(pdf)]
    assert "Łucja" in text_of(pdf)
    assert names[0] == "look_1" and "name_2" not in names


def test_pictures_of_pages_cards_and_a_tabletop_sheet():
    folder = Path("output/png/peasants-deck")
    build("peasants-deck", "--png", "--count", 13)
    build("peasants-deck", "--png", "--count", 12, "--duplex", "long-edge")
    assert sorted(path.stem for path in folder.iterdir()) == sorted(
        [f"card-{n:03}{side}" for n in range(1, 13) for side in ("", "-back")]
        + [f"page-{n:03}" for n in range(1, 5)]
        + ["tabletop-001", "tabletop-001-back"]
    )

    def picture(name):
        with Image.open(folder / f"{name}.png") as image:
            return image.copy()

    assert (picture("page-001").size, picture("card-001").size) == ((1275, 1650), (750, 1050))
    sheet = picture("tabletop-001")
    assert sheet.size == (4000, 3920)
    twelfth = sheet.crop((400, 560, 800, 1120)).resize((100, 140))
    differences = {
        n: ImageStat.Stat(
            ImageChops.difference(twelfth, picture(f"card-{n:03}").resize((100, 140)))
        ).mean
        for n in range(1, 13)
    }
    assert min(differences, key=differences.get) == 12


def test_a_big_deck_takes_several_tabletop_sheets():
    build("peasants-deck", "--png", "--count", 70)
    assert len(list(Path("output/png/peasants-deck").glob("tabletop-*"))) == 2
