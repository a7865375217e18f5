"""One device's way to the teacher's laptop, which a test can cut. It is a relay, on loopback."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

from support.window import LAPTOP


class _Relay(BaseRequestHandler):
    def handle(self):
        if not self.server.is_up:
            return
        with suppress(OSError), socket.create_connection(self.server.laptop) as laptop:
            self.server.connections.append(self.request)
            back = threading.Thread(target=self._pass, args=[laptop, self.request], daemon=True)
            back.start()
            self._pass(self.request, laptop)
            back.join()

    def _pass(self, source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if not (sink is self.request and self.server.loses_replies):
                    sink.sendall(data)
        _hang_up(sink)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


class WiFi(ThreadingTCPServer):
    """Each has a port of its own, so to a browser each is a new address for the laptop."""

    daemon_threads = True

    def __init__(self, pupils_address):
        super().__init__(("127.0.0.1", 0), _Relay)
        address = urlsplit(pupils_address)
        self.laptop, self.connections = ("127.0.0.1", address.port), []
        self.is_up, self.loses_replies = True, False
        self.url = f"http://{LAPTOP}:{self.server_address[1]}{address.path}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def cut(self):
        self.is_up = False
        for connection in self.connections:
            _hang_up(connection)

    def mend(self):
        self.is_up, self.loses_replies = True, False

    def __exit__(self, *_):
        self.cut()
        self.shutdown()
        self.server_close()
