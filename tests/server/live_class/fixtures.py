import logging

import pytest

from tests.server.live_class.rooms import Room


@pytest.fixture
def room(tmp_path, caplog):
    room = Room(tmp_path)
    yield room
    room.close()
    assert [r.exc_info for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
