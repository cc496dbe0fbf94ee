from datetime import date

import pytest

from mia_edu.class_data.dates import Period, full_date, moment_of, read_period
from mia_edu.errors import MiaError
from mia_edu.locale import Words

NOW = moment_of(date(2026, 4, 15), 12)


def read(first, last="", lang="es"):
    return read_period(first, last, Words(lang), NOW)


@pytest.mark.parametrize(
    "typed",
    [
        *("2025-09-08", "2025/9/8", "8/9/2025", "08-09-25", "8.9.2025", "8/9", "8 sep", "8 Sept."),
        *("lunes, 8 de septiembre de 2025", "8 SETIEMBRE", "September 8th, 2025", " 8-sep-25 "),
    ],
)
def test_a_day_as_people_type_it(typed):
    assert read(typed) == Period(date(2025, 9, 8))


def test_months_alone_and_a_range_over_the_new_year():
    assert read("septiembre", "diciembre") == Period(date(2025, 9, 1), date(2025, 12, 31))
    assert read("1 dic", "feb") == Period(date(2025, 12, 1), date(2026, 2, 28))
    assert read("", "ayer") == Period(None, date(2026, 4, 14))
    assert read("13/1", "3/20", "en") == Period(date(2026, 1, 13), date(2026, 3, 20))


@pytest.mark.parametrize("lang", ["en", "es"])
def test_what_the_page_writes_is_read_back(lang):
    for day in (date(2025, month, 3) for month in range(1, 13)):
        assert read(full_date(day, Words(lang)), lang=lang).first == day


@pytest.mark.parametrize(
    ("first", "last", "told"),
    [
        ("1/2/2026", "", "could be 1 Feb or 2 Jan"),
        ("31 Feb", "", "is not a date"),
        ("soon", "", "is not a date"),
        ("8", "", "is not a date"),
        ("9" * 5000, "", "is not a date"),
        ("2027-01-01", "", "has not come yet"),
        ("2026-03-01", "2026-02-01", "is before the first"),
    ],
)
def test_what_is_no_range_is_refused_with_its_cause(first, last, told):
    with pytest.raises(MiaError, match=told):
        read(first, last, "en")
