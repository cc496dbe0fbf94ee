from base64 import b64encode
from xml.etree import ElementTree

import pytest

from mia_edu import Market, MiaError
from mia_edu.activities.market.own_sweets import read_sweets
from mia_edu.games.sweets.deck import house_sweets
from mia_edu.locale import Words
from mia_edu.presenting.sweet_views import Shelf
from mia_edu.teaching.sweet_art import DRAWINGS, drawings_for, sweet_svg
from tests.activities.market.test_presenter import SHARED, Table

SWEETS = {"Turrón": 45, "Fudge": 30, "Piruletas": 12}


@pytest.mark.parametrize(
    "text",
    [
        "Sweet,Points\nTurrón,45\nFudge,30\nPiruletas,12\n",
        "Turrón;45\r\nFudge;30\r\nPiruletas;12",
        "45\tTurrón\n30\tFudge\n12\tPiruletas",
        "Chuches 2B;;\n;;\nNº;PUNTOS;Nombre\n1;45,00;Turrón\n2;30.0;Fudge\n3;12 pts;Piruletas",
        "Our sweets\n\n,Turrón,45\n,Fudge,30\n\n,Piruletas,12\n,Total,87",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_sweets_are_read_as_schools_save_them(text, encoding):
    assert read_sweets(text.encode(encoding)) == SWEETS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Sweet,Points\nFudge,30\nNougat,lots", "Row 3: the points of “Nougat” .* not “lots”"),
        ("Fudge;30\n\nNougat;2,5", "Row 3: .* not “2,5”"),
        ("Fudge;30\nNougat;1.000", "Row 2: .* not “1.000”"),
        ("Fudge,0\nNougat,5", "Row 1: .* from 1 to 100"),
        ("Fudge\nNougat,5\nMint,6", "Row 1: “Fudge” has no points"),
        ("Sweet,Points\nFudge,30\n,5", "Row 3: the sweet needs a name"),
        ("Fudge,30\nNougat,5\n FUDGE,6", "Row 3: “FUDGE” is already in row 1"),
        ("Fudge,30,9\nNougat,5,9", "Row 1 has more than two cells"),
        ("".join(f"Sweet {n},5\n" for n in range(11)), "Row 11: there can be 10"),
        ("Sweet,Points\nFudge,30", "at least 2"),
        ("Total,5", "at least 2"),
    ],
)
def test_a_fault_is_reported_with_its_row(text, message):
    with pytest.raises(MiaError, match=message):
        read_sweets(text.encode())


def upload(table, text):
    return table.send(SHARED, "sweets", data=b64encode(text.encode()).decode())


def test_the_set_up_screen_takes_a_file_and_keeps_it_through_a_bad_one_and_a_reload():
    table = Table()
    upload(table, "Turrón,45\nFudge,30\nPiruletas,12")
    assert "Row 2" in upload(table, "A,1\nB,x")["notice"]
    table.reload()
    assert len(table.send(SHARED, "play")["view"]["stalls"]) == 3
    assert table.game.position.values == SWEETS


def test_the_widget_takes_a_path_and_notices_when_the_file_has_changed(tmp_path):
    path = tmp_path / "sweets.csv"
    path.write_text("Fudge,30\nNougat,45", encoding="utf-8")
    assert "“Nougat”" in Market(seats=["Ana", "bot"], sweets=path).position
    table = Table(seats=["Ana", "bot"], sweets=path)
    table.send(SHARED, "pause")
    path.write_text("Fudge,30\nNougat,50", encoding="utf-8")
    table.reload()
    assert table.game.position.values == {"Nougat": 50, "Fudge": 30}
    with pytest.raises(MiaError, match=r"Players: 3\. Kinds: 2"):
        Market(seats=["Ana", "bot", "bot"], sweets=path)


def test_every_house_sweet_has_a_drawing_of_its_own():
    assert drawings_for(house_sweets()) == {kind: kind for kind in house_sweets()}
    assert len(set(map(sweet_svg, DRAWINGS))) == 10


def test_own_kinds_get_the_drawing_they_name_or_one_that_is_left():
    drawings = drawings_for(["Turrón", "Piruletas", "lollipop", "Cupcake"])
    assert (drawings["Piruletas"], drawings["Cupcake"]) == ("lollipop", "cupcake")
    assert len(set(drawings.values())) == 4


def test_a_name_stays_text_on_its_card():
    name = '<b a="&">'
    card = ElementTree.fromstring(Shelf({name: 5, "x": 1}, Words("en")).card(name)["svg"])
    assert list(card.itertext()) == [name, "5"]
