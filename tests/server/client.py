"""A browser's part, played without a browser."""

import json
from http.client import HTTPConnection
from urllib.parse import urlencode
from uuid import uuid4

from websockets.sync.client import connect

from tests.browser.servers import PATIENCE


def get(server, path, **headers):
    """The response, with its `body` read and not unpacked. Redirects are not followed."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    try:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET", path, headers=named)
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


class Tab:
    """The websocket of a notebook's page."""

    def __init__(self, server, name, tab=None, link="", **options):
        self.id = tab or uuid4().hex
        query = urlencode({"tab": self.id, "link": link})
        url = f"ws://127.0.0.1:{server.port}/kernel/en/{name}?{query}"
        self.socket = connect(url, proxy=None, open_timeout=PATIENCE, **options).__enter__()
        self.heard = []

    def until(self, *kinds):
        """The next message of one of these types."""
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            self.heard.append(message["type"])
            if message["type"] in kinds:
                return message

    def outputs(self):
        message = self.until("outputs", "failed")
        assert message["type"] == "outputs"
        return message["outputs"]

    def send(self, message):
        self.socket.send(json.dumps(message))

    def ask(self, message, board=0):
        self.send({"board": board, "message": message | {"id": uuid4().hex}})
        return self.until("reply")["message"]

    def close(self):
        self.socket.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
