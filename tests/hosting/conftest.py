"""These checks install the project into clean environments, so they take minutes and a network."""

import shutil
from pathlib import Path

import pytest

from tests.hosting.environments import run

ROOT = Path(__file__).parents[2]


@pytest.fixture
def repository(tmp_path):
    """The project as it stands, committed to a repository of its own outside the checkout."""
    folder = tmp_path / "repository"
    left_out = shutil.ignore_patterns(".*", "__pycache__", "dist", "node_modules")
    shutil.copytree(ROOT, folder, ignore=left_out)
    git = ("git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *step)
    return folder
