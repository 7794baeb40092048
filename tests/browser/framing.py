"""An operator's own site, and another site's page that frames it."""

from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from unittest.mock import patch
from urllib.parse import parse_qs, urlencode, urlsplit

from tests.support import live
from wordduel_local.server.addresses import locate

PAGE = """<!doctype html><html lang="en"><title>News</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0"><input aria-label="Search" style="display: block">
<iframe src="{src}" title="Word game" {attributes}
  style="display: block; width: 100%; height: calc(100dvh - 24px); border: 0"></iframe>"""


def rebrand(arena, folder, brand):
    """As a restart with other flags does."""
    with patch.object(live, "locate", lambda *where: replace(locate(*where), brand=brand)):
        arena.restart_on(folder)


@contextmanager
def other_site():
    """Gives its origin. To a browser, localhost is another site than 127.0.0.1."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _FramingPage) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://localhost:{server.server_port}"
        finally:
            server.shutdown()


def open_in_a_frame(visitor, origin, path="/", attributes=""):
    """From here on, the visitor sees and does everything in the frame."""
    visitor.expected_faults.add(f"a request to {origin}/")
    visitor.page.goto(f"{origin}/?{urlencode({'src': visitor.url + path, 'with': attributes})}")
    visitor.page = FramedPage(visitor.page)


class FramedPage:
    """The frame, with the keyboard and whatever else only its tab has."""

    def __init__(self, tab):
        self.tab = tab

    def __getattr__(self, name):
        frame = self.tab.locator("iframe").element_handle().content_frame()
        return getattr(frame if hasattr(frame, name) else self.tab, name)


class _FramingPage(BaseHTTPRequestHandler):
    def do_GET(self):
        query = parse_qs(urlsplit(self.path).query, keep_blank_values=True)
        self.send_response(200)
        self.send_header("content-type", "text/html")
        self.end_headers()
        self.wfile.write(PAGE.format(src=query["src"][0], attributes=query["with"][0]).encode())

    def log_message(self, *_):
        pass
