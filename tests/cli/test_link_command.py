from urllib.parse import parse_qs, urlsplit

import pytest

from mia_edu.cli import main

REPOSITORY = "https://github.com/OWNER/REPO"


def link(capsys, *arguments):
    assert main(["link", *arguments]) == 0
    return capsys.readouterr().out.strip()


@pytest.mark.parametrize(
    ("address", "spec"),
    [
        (REPOSITORY, "gh/OWNER/REPO/HEAD"),
        (f" {REPOSITORY}.git ", "gh/OWNER/REPO/HEAD"),
        (f"{REPOSITORY}/", "gh/OWNER/REPO/HEAD"),
        (f"{REPOSITORY}?tab=readme#top", "gh/OWNER/REPO/HEAD"),
        (f"{REPOSITORY}/tree/v1.0", "gh/OWNER/REPO/v1.0"),
        ("www.GitHub.com/OWNER/REPO", "gh/OWNER/REPO/HEAD"),
        ("git@github.com:OWNER/REPO.git", "gh/OWNER/REPO/HEAD"),
        ("ssh://git@github.com/OWNER/REPO.git", "gh/OWNER/REPO/HEAD"),
        ("https://gitlab.com/A/B/REPO/-/tree/main", "gl/A%2FB%2FREPO/main"),
        ("https://example.org:8443/r.git", "git/https%3A%2F%2Fexample.org%3A8443%2Fr.git/HEAD"),
        ("git@example.org:a/r", "git/https%3A%2F%2Fexample.org%2Fa%2Fr/HEAD"),
    ],
)
def test_a_repository_may_be_written_as_a_browser_or_git_shows_it(capsys, address, spec):
    assert link(capsys, "--repo", address) == f"https://mybinder.org/v2/{spec}?urlpath=mia%2F"


@pytest.mark.parametrize(
    ("arguments", "path"),
    [
        (["--lang", "es"], "mia/?lang=es"),
        (["--lesson", "stepper"], "mia/stepper"),
        (["--lesson", "Stepper.ipynb", "--lang", "es"], "mia/stepper?lang=es"),
        (["--lab"], "lab/tree/notebooks"),
        (["--lab", "--lesson", "stepper", "--lang", "es"], "lab/tree/notebooks/es/stepper.ipynb"),
        (["--lesson", "python-api"], "lab/tree/notebooks/en/python-api.ipynb"),
    ],
)
def test_where_a_link_lands(capsys, arguments, path):
    printed = link(capsys, "--repo", REPOSITORY, *arguments)
    assert parse_qs(urlsplit(printed).query) == {"urlpath": [path]}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--repo", "."], "not the address"),
        (["--repo", "file:///lessons/mia.git"], "not the address"),
        (["--repo", "https://github.com/OWNER"], "not the address"),
        (["--repo", "https://ana:hidden@github.com/OWNER/REPO"], "password"),
        (["--repo", "https://ana:hidden@nowhere"], "password"),
        (["--repo", REPOSITORY, "--lesson", "fractions"], "stepper"),
    ],
)
def test_a_link_that_would_not_work_is_refused(capsys, arguments, cause):
    assert main(["link", *arguments]) == 2
    said = capsys.readouterr()
    assert cause in said.err
    assert "hidden" not in said.err + said.out
