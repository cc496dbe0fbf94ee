from mia_edu.server.library import Library
from mia_edu.server.screens import screens_of
from tests.server.notebooks import STEPPER, write_notebook


def screens(tmp_path, *cells):
    write_notebook(tmp_path, "mine", *cells)
    cut = screens_of(Library(tmp_path).page("en", "mine").cells)
    assert [cell.index for screen in cut for cell in screen.cells] == list(range(len(cells)))
    return [[(cell.role, cell.part) for cell in screen.cells] for screen in cut]


def test_jupyters_slide_types_make_the_screens(tmp_path):
    assert screens(
        tmp_path,
        "import mia_edu",
        ("slide", "# One"),
        ("notes", "# Ask"),
        ("fragment", "# Then"),
        ("-", STEPPER),
        ("subslide", "# Two"),
        ("skip", STEPPER),
        "Sheet(sums='1+1')",
    ) == [
        [("skipped", 0), ("shown", 0), ("notes", 0), ("shown", 1), ("shown", 1)],
        [("shown", 0), ("skipped", 0), ("sheet", 0)],
    ]


def test_a_notebook_with_no_slides_has_a_screen_for_each_heading_and_each_board(tmp_path):
    long = "# Long\n" + "word " * 40
    cut = screens(tmp_path, "# A", "set_language('en')", STEPPER, "%time 1", long, STEPPER)
    assert list(map(len, cut)) == [3, 1, 1, 1]
