"""A relay on loopback that counts every byte between a browser and a server, both ways."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Relay(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Carry)
        self.target, self.port, self.pieces = target, self.server_address[1], []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    @property
    def bytes(self):
        return sum(self.pieces)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Carry(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as far:
            other = {self.request: far, far: self.request}
            while piece := (source := select.select(other, [], [])[0][0]).recv(65536):
                self.server.pieces.append(len(piece))
                other[source].sendall(piece)
