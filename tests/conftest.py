import logging

import pytest

from mia_edu.locale import set_language
from tests.browser.fixtures import browser, new_page, screen  # noqa: F401


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path_factory, caplog):
    """Tests speak English, keep out of the user's data, and fail on what a session swallowed."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("MIA_EDU_DATA_DIR", str(tmp_path_factory.mktemp("data")))
    yield
    set_language(None)
    swallowed = [
        record.exc_info
        for record in caplog.get_records("call")
        if record.name == "mia_edu.presenting.session" and record.levelno >= logging.ERROR
    ]
    assert swallowed == []
