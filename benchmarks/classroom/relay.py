"""A relay on loopback that counts every byte between a browser and a server, both ways."""

import select
import socket
import threading
import time
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Relay(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, target, bits_a_second=None):
        """All its connections share that speed."""
        super().__init__(("127.0.0.1", 0), _Carry)
        self.target, self.port, self.pieces = target, self.server_address[1], []
        self.speed, self.wire = bits_a_second, threading.Lock()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    @property
    def bytes(self):
        return sum(self.pieces)

    def carry(self, piece):
        self.pieces.append(len(piece))
        if self.speed:
            with self.wire:
                time.sleep(8 * len(piece) / self.speed)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Carry(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as far:
            other = {self.request: far, far: self.request}
            size = 4096 if self.server.speed else 65536
            while piece := (source := select.select(other, [], [])[0][0]).recv(size):
                self.server.carry(piece)
                other[source].sendall(piece)
