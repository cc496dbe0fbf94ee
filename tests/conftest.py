import gc
import logging
from tempfile import mkdtemp

import pytest

from mia_edu.locale import set_language
from tests.browser.fixtures import browser, new_page, screen  # noqa: F401
from tests.workbooks import workbook  # noqa: F401


def pytest_collection_finish():
    """Spare the garbage collector from going through every imported module again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def data_folders(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, data_folders, caplog):
    """Tests speak English, keep out of the user's data, and fail on what a session swallowed."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    # Not `mktemp`, which lists every earlier test's folder to number the next.
    monkeypatch.setenv("MIA_EDU_DATA_DIR", mkdtemp(dir=data_folders))
    monkeypatch.setenv("XDG_DOCUMENTS_DIR", str(data_folders / "documents"))
    yield
    set_language(None)
    swallowed = [
        record.exc_info
        for record in caplog.get_records("call")
        if record.name == "mia_edu.presenting.session" and record.levelno >= logging.ERROR
    ]
    assert swallowed == []
