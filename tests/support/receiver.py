"""A push service or a chat of our own, on loopback, and a transport that leads only there."""

import socket
import threading
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import urlsplit

from wordduel.platform.http_transport import HttpTransport


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes


class Receiver(ThreadingHTTPServer):
    """The last part of a path says how it behaves. Any that it does not know is taken."""

    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.received, self.over = [], threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.over.set()
        self.shutdown()
        self.server_close()

    def at(self, ending):
        return [own for own in self.received if own.path.endswith(ending)]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.received.append(Received(self.path, headers, body))
        with suppress(OSError):  # The sender has hung up.
            getattr(self, "be_" + self.path.rpartition("/")[2], self.be_well)()

    def be_well(self):
        self._say("201 Created", "Set-Cookie: seen=1", "Content-Length: 0")

    def be_silent(self):
        self.server.over.wait()

    def be_trickling(self):
        self.wfile.write(b"HTTP/1.1 201 Created\r\nX-Slow: ")
        while not self.server.over.wait(0.02):
            self.wfile.write(b"a")

    def be_endless(self):
        self._say("200 OK")
        while not self.server.over.is_set():
            self.wfile.write(bytes(65_536))

    def be_rude(self):
        self.connection.shutdown(socket.SHUT_RDWR)

    def be_garbled(self):
        self.wfile.write(b"\xff\0 not HTTP\r\n\r\n")

    def be_moved(self):
        self._say("307 Temporary Redirect", f"Location: {self.server.url}/elsewhere")

    def be_busy(self):
        self._say("429 Too Many Requests", "Retry-After: 90.5")

    def be_vague(self):
        self._say("429 Too Many Requests", "Retry-After: nan")

    def _say(self, status, *headers):
        self.wfile.write("\r\n".join([f"HTTP/1.1 {status}", *headers, "", ""]).encode())


class Redirected(HttpTransport):
    """The real transport, with every host turned into the receiver."""

    def __init__(self, receiver_url, **options):
        super().__init__(**options)
        self._url = receiver_url

    async def post(self, post):
        return await super().post(replace(post, url=self._url + urlsplit(post.url).path))
