import io

import pytest
from openpyxl import Workbook


@pytest.fixture
def workbook():
    """Makes an XLSX file from lists of rows, by sheet name."""

    def make(**sheets):
        book = Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name.strip("_"))
            sheet.sheet_state = "hidden" if name.endswith("_") else "visible"
            for row in rows:
                sheet.append(row)
        data = io.BytesIO()
        book.save(data)
        return data.getvalue()

    return make
