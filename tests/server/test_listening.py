import asyncio
import socket

import pytest
from tornado import web

from mia_edu.errors import MiaError
from mia_edu.server import listening


def test_with_no_port_free_the_message_says_what_to_do(monkeypatch):
    monkeypatch.setattr(listening, "_PORTS_TO_TRY", 1)
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(MiaError, match="--port"):
        listening.bind("127.0.0.1", busy.getsockname()[1])


def test_connections_past_the_cap_are_turned_away():
    async def answers():
        server = listening.CappedServer(web.Application())
        server.most = 2
        (listener,) = listening.bind("127.0.0.1", 0)
        server.add_socket(listener)
        first_lines, writers = [], []
        for index in range(3):
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            writers.append(writer)
            if index < server.most:
                writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            first_lines.append((await asyncio.wait_for(reader.readline(), 8))[:4])
        for writer in writers:
            writer.close()
        server.stop()
        await server.close_all_connections()
        return first_lines

    assert asyncio.run(answers()) == [b"HTTP", b"HTTP", b""]
