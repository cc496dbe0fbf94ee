import io
import sys
import zipfile

import pytest

from mia_edu.errors import UnreadableError
from mia_edu.spreadsheets import MAX_ROWS, MAX_UNPACKED, Row, read_rows

TABLE = [Row(1, ("Nombre", "Nota")), Row(3, ("Muñoz, Íñigo", "7,5"))]


def refusal(source):
    with pytest.raises(UnreadableError) as caught:
        read_rows(source)
    return caught.value


def with_sheet(book, xml):
    """The same workbook, with other XML for its first sheet."""
    data = io.BytesIO()
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    sheet = f'<worksheet xmlns="{namespace}"><dimension ref="A1"/><sheetData>{xml}</sheetData>'
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(data, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, f"{sheet}</worksheet>" if "sheet1" in name else old.read(name))
    return data.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [
        'Nombre,Nota\n\n"Muñoz, Íñigo","7,5"',
        "Nombre;Nota;;\n;;;\nMuñoz, Íñigo;7,5;;\n",
        "Nombre\tNota\n\n Muñoz,\xa0Íñigo \t7,5\n\n",
        "sep=|\nNombre|Nota\n\nMuñoz, Íñigo|7,5",
    ],
)
def test_text_reads_alike_however_it_was_saved(text, newline, encoding):
    assert read_rows(text.replace("\n", newline).encode(encoding)) == TABLE


def test_a_line_break_in_a_cell_does_not_shift_the_row_numbers():
    assert read_rows('"a\nb",c\nd,e') == [Row(1, ("a b", "c")), Row(2, ("d", "e"))]


def test_a_workbook_gives_its_first_visible_sheet_as_text(workbook):
    rows = [["Nombre", "Nota"], [], ["=+5/-4", 7.0, None, 2.5]]
    book = workbook(secret_=[["no"]], empty=[], list=rows)
    assert read_rows(book) == [TABLE[0], Row(3, ("+5/-4", "7", "", "2.5"))]


def test_a_formula_gives_its_value_even_outside_the_declared_size(workbook):
    xml = '<row r="4"><c r="B4" t="str"><f>C1&amp;D1</f><v>Ana</v></c></row>'
    assert read_rows(with_sheet(workbook(a=[]), xml)) == [Row(4, ("", "Ana"))]


def test_an_unclosed_quotation_mark_is_reported_with_its_row():
    error = refusal('Name\nAna\n"Luis\nEva\n')
    assert (error.key, error.values) == ("spreadsheets.open_quote", {"row": 3})


@pytest.mark.parametrize(
    ("source", "key"),
    [
        (b"", "errors.empty"),
        (" \n;;\n", "errors.empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "spreadsheets.old_excel"),
        (b"%PDF-1.7", "spreadsheets.other_format"),
        (b"<html><table>", "spreadsheets.other_format"),
        (b"PK\x03\x04 cut short", "spreadsheets.damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0", "errors.not_text"),
        ("a\n" * (MAX_ROWS + 1), "spreadsheets.too_many_rows"),
        ("," * 1_000_000, "spreadsheets.too_many_cells"),
        ("\n" * 1_000_000, "spreadsheets.too_many_cells"),
        ("a" * 5_000_000, "errors.too_big"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_what_cannot_be_read_is_refused_with_its_cause(source, key):
    assert refusal(source).key == key


def test_small_workbooks_that_unpack_to_huge_ones_are_refused(workbook):
    book = workbook(a=[])
    assert refusal(with_sheet(book, " " * MAX_UNPACKED)).key == "spreadsheets.unpacks_too_big"
    wide = "".join(f'<row r="{n}"><c r="XFD{n}"/></row>' for n in range(1, 1000))
    assert refusal(with_sheet(book, wide)).key == "spreadsheets.too_many_cells"
    assert refusal(with_sheet(book, "<row>")).key == "spreadsheets.damaged"


def test_without_openpyxl_a_workbook_is_not_called_damaged(workbook, monkeypatch):
    book = workbook(a=[["Ana"]])
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    assert refusal(book).key == "spreadsheets.csv_only"
