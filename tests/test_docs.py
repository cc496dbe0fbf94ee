import doctest
import re
import shlex
from pathlib import Path

import pytest

import mia_edu
from mia_edu import read_record
from mia_edu.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/authoring.md"])
def test_python_examples_print_what_they_show(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_commands_in_the_readme_print_what_they_show(capsys):
    examples = re.findall(r"^\$ python run.py (.*)\n([^$`]*)", text_of(PAGES[0]), re.MULTILINE)
    assert examples
    for command, shown in examples:
        assert main(shlex.split(command)) == 0
        assert capsys.readouterr().out.startswith(shown.removesuffix("  ...\n"))


def test_the_example_records_are_legal():
    examples = re.findall(r"```json\n(.*?)```", text_of(ROOT / "docs" / "records.md"), re.DOTALL)
    assert [read_record(text).position.game for text in examples] == ["mia", "solitaire", "sweets"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(path), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("name", mia_edu.__all__)
def test_every_public_name_exists_and_is_documented(name):
    assert callable(getattr(mia_edu, name))
    assert f"`{name}" in text_of(ROOT / "docs" / "api.md")
