import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from playaids.loading import limits
from playaids.loading.formats.delimited import UNREADABLE
from playaids.loading.formats.workbook import workbook_sheets
from playaids.problems import InputError
from tests.loading.tables import asking

NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "style", "table", "text")
)
UNCALCULATED = f"{UNREADABLE}a formula with no saved result"
COVERED = "<table:covered-table-cell><text:p>unseen</text:p></table:covered-table-cell>"


def zipped(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def xlsx(*rows, merged=()):
    with zipfile.ZipFile(io.BytesIO(saved(openpyxl.Workbook()))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    merges = "".join(f'<mergeCell ref="{each}"/>' for each in merged)
    parts["xl/worksheets/sheet1.xml"] = (
        '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
        f"<sheetData>{''.join(rows)}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"
    )
    return zipped(parts)


def xrow(*cells, has=""):
    text = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
    return f"<row {has}>{''.join(x if x.startswith('<') else text(x) for x in cells)}</row>"


def ods(*rows, before="", body="spreadsheet"):
    content = (
        f"<office:document-content {NAMESPACES}><office:automatic-styles>"
        '<style:style style:name="off"><style:table-properties table:display="false"/>'
        f"</style:style></office:automatic-styles><office:body><office:{body}>{before}"
        f'<table:table table:name="Sheet">{"".join(rows)}</table:table>'
        f"</office:{body}></office:body></office:document-content>"
    )
    kind = f"application/vnd.oasis.opendocument.{body}"
    return zipped({"mimetype": kind, "content.xml": content})


def ocell(text=None, has=""):
    inside = "" if text is None else f"<text:p>{text}</text:p>"
    return f"<table:table-cell {has}>{inside}</table:table-cell>"


def orow(*cells, has=""):
    inside = "".join(x if x.startswith("<table:") else ocell(x) for x in cells)
    return f"<table:table-row {has}>{inside}</table:table-row>"


def spanning(text, rows, columns):
    spans = f'table:number-rows-spanned="{rows}" table:number-columns-spanned="{columns}"'
    return ocell(text, spans)


def read(data):
    sheets = workbook_sheets(data, Path("table.ods"))
    assert list(sheets) == ["Sheet"]
    return {row.line: row.cells[: row.width] for row in sheets["Sheet"].rows}


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ('<c t="str"><f>""</f><v></v></c>', ""),
        ('<c r="A1" t="str"><f t="shared" si="0"/><v/></c>', ""),
        ('<c t="str"><f>B2</f><v>Wat</v></c>', "Wat"),
        ("<c><f>1-1</f><v>0</v></c>", "0"),
        ("<c><f>B2</f><v/></c>", UNCALCULATED),
        ('<c r="A1" t="str"><f>B2</f></c>', UNCALCULATED),
        ('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', f"{UNREADABLE}#DIV/0!"),
    ],
)
def test_an_xlsx_formula_is_its_saved_result(cell, shown):
    assert read(xlsx(xrow(cell, "end"))) == {1: [shown, "end"]}


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [(0.07, "0%", "7%"), (0.125, "0%", "13%"), (0.5, "0.00%", "50.00%")],
)
def test_an_xlsx_percentage_is_read_as_shown(value, style, shown):
    book = openpyxl.Workbook()
    book.active.cell(1, 1, value).number_format = style
    assert read(saved(book)) == {1: [shown]}


@pytest.mark.parametrize(
    ("text", "has", "shown"),
    [
        ("", 'table:formula="of:=B2"', ""),
        (None, 'table:formula="of:=B2" office:value-type="string" office:string-value=""', ""),
        (None, 'table:formula="of:=B2"', UNCALCULATED),
        ("#DIV/0!", 'table:formula="of:=1/0"', f"{UNREADABLE}#DIV/0!"),
        ("07", 'office:value-type="float" office:value="7"', "07"),
        (None, 'office:value-type="float" office:value="7.0"', "7"),
        ("25%", 'office:value-type="percentage" office:value="0.25"', "25%"),
        (
            "2 Jan",
            'office:value-type="date"',
            f"{UNREADABLE}a date, time or formatted number (2 Jan)",
        ),
        ('Ł<text:span>u</text:span>k<text:s text:c="2"/><text:a>Hob</text:a>', "", "Łuk  Hob"),
        ("Wat<office:annotation><text:p>note</text:p></office:annotation>", "", "Wat"),
        ("one</text:p><text:p>two", "", "one\ntwo"),
    ],
)
def test_an_ods_cell_is_read_as_shown(text, has, shown):
    assert read(ods(orow(ocell(text, has), "end"))) == {1: [shown, "end"]}


MERGED = {
    "xlsx": xlsx(
        xrow("Gear", "unseen"),
        xrow("unseen"),
        xrow("axe", "weapon"),
        xrow("flail"),
        xrow("club", "unseen"),
        xrow("rope"),
        merged=("A1:B2", "B3:B5"),
    ),
    "ods": ods(
        orow(spanning("Gear", 2, 2), COVERED),
        orow(COVERED, COVERED),
        orow("axe", spanning("weapon", 3, 1)),
        orow("flail", "<table:covered-table-cell/>"),
        orow("club", COVERED),
        orow("rope"),
    ),
}


@pytest.mark.parametrize("kind", MERGED)
def test_a_merged_cell_holds_for_its_rows_and_a_title_stays_one_cell(kind):
    weapons = {3: ["axe", "weapon"], 4: ["flail", "weapon"], 5: ["club", "weapon"]}
    assert read(MERGED[kind]) == {1: ["Gear"], **weapons, 6: ["rope"]}


HIDDEN = {
    "xlsx": xlsx(
        xrow("Wat", has='hidden="false"'),
        xrow("Hob", "man", has='hidden="1"'),
        xrow("Tib", has='hidden="true"'),
        xrow("Col"),
        xrow(has='hidden="1"'),
        merged=["B2:B4"],
    ),
    "ods": ods(
        orow("Wat"),
        orow("Hob", spanning("man", 3, 1), has='table:visibility="filter"'),
        f'<table:table-row-group table:display="false">{orow("Tib")}</table:table-row-group>',
        orow("Col"),
        orow(ocell(), has='table:visibility="collapse"'),
        before=f'<table:table table:name="x" table:style-name="off">{orow("x")}</table:table>',
    ),
}


@pytest.mark.parametrize("kind", HIDDEN)
def test_hidden_rows_are_a_question(kind):
    assert read(HIDDEN[kind]) == {1: ["Wat"], 4: ["Col", "man"]}
    asked = asking.read(f"t.{kind}", HIDDEN[kind], "names", column=1)
    (problem,) = asked.problems
    assert (problem.line, problem.message) == (2, '"Hob man" is in a hidden row, and 1 more')
    assert asked.answers() == [[("Wat", 1), ("Col", 1)]]


def across(count, text=None):
    return ocell(text, f'table:number-columns-repeated="{count}"')


def down(count, *cells):
    return orow(*cells, has=f'table:number-rows-repeated="{count}"')


def test_ods_repeats_are_spelled_out_only_where_they_hold_something():
    empty = down(1_000_000, across(16_384))
    data = ods(down(2, across(2), across(2, "x"), across(16_380)), empty, orow("last"), empty)
    assert read(data) == {1: ["", "", "x", "x"], 2: ["", "", "x", "x"], 1_000_003: ["last"]}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (down(limits.TABLE_ROWS + 100, "x"), "50,000 rows"),
        (down(10**12, "x"), "over the limit"),
        (orow(across(10**12, "x")), "1,000,000 values"),
        (orow(across(10**12), "x"), "1,000,000 values"),
        (orow(f'x<text:s text:c="{10**12}"/>'), "1,000,000 values"),
        (down("many", "x"), "not an ODS workbook"),
        ("<table:table-row>", "not an ODS workbook"),
    ],
)
def test_an_oversized_or_damaged_ods_is_refused(row, message):
    with pytest.raises(InputError, match=message):
        read(ods(row))


def test_a_text_document_is_not_a_workbook():
    with pytest.raises(InputError, match="not an ODS workbook"):
        read(ods(orow("Wat"), body="text"))


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (1234567, "#,##0", "1,234,567"),
        (-2.675, "0.00", "-2.68"),
        (-0.2, "0", "0"),
        (7, "000", "007"),
        (1250, '#,##0" gp"', "1,250 gp"),
        (2, "+0;-0;0", "+2"),
        (-1, "+0;-0;0", "-1"),
        (0, "+0;-0;0", "0"),
        (1.5, "0.0#", "1.5"),
        (3, 'General" lb; dry"', "3 lb; dry"),
        (-5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "($5.00)"),
        (9.5, "0.00\\ [$€-407]", "9.50 €"),
        (0.5, "# ?/?", "1/2"),
        (2, "# ?/?", "2"),
        (0, "# ?/?", "0"),
        (-1.125, r"#\ ??/??", "-1 1/8"),
        (1.5, "?/4", "6/4"),
        (0.5, "0.0E+00", f"{UNREADABLE}a date, time or formatted number (0.5)"),
        (5000, "0,", f"{UNREADABLE}a date, time or formatted number (5000)"),
        (5, "[>9]0;0.0", f"{UNREADABLE}a date, time or formatted number (5)"),
    ],
)
def test_an_everyday_number_format_is_read_as_shown(value, style, shown):
    book = openpyxl.Workbook()
    book.active.cell(1, 1, value).number_format = style
    assert read(saved(book)) == {1: [shown]}


@pytest.mark.parametrize("typed", ["\n", "_x000D_\n", "_x000A_"])
def test_a_line_break_in_an_xlsx_cell_is_one(typed):
    assert read(xlsx(xrow(f"one{typed}two"))) == {1: ["one\ntwo"]}


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
@pytest.mark.parametrize(("heading", "questions"), [("Qty", 1), ("Notes", 0)])
def test_a_hidden_column_of_counts_is_a_question(kind, heading, questions):
    rows, book = [["Name", heading], ["cook", "3"], ["page", "1"]], openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.active.column_dimensions["B"].hidden = True
    columns = '<table:table-column/><table:table-column table:visibility="collapse"/>'
    data = saved(book) if kind == "xlsx" else ods(columns, *(orow(*row) for row in rows))
    assert read(data) == dict(enumerate(rows, 1))
    problems = asking.read(f"t.{kind}", data).problems
    assert ['hidden column "Qty"' in x.message for x in problems] == [True] * questions


def test_strict_open_xml_is_refused_by_name():
    sheet = '<worksheet xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main"/>'
    with pytest.raises(InputError, match="Strict Open XML"):
        read(zipped({"xl/worksheets/sheet1.xml": sheet}))
