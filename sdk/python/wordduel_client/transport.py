"""The real network, whose libraries must log no secret, and what a stand-in for it must offer."""

import logging
import re
from collections.abc import Awaitable, Callable
from typing import Protocol

from websockets.asyncio.client import connect

# Apart from the program's loggers: at DEBUG, websockets logs each message, and a join has a token.
_SOCKET_LOG = logging.Logger("wordduel_client.socket", logging.WARNING)
_CLOSE_TIMEOUT_S = 1


class Socket(Protocol):
    """Once it is lost, `recv` raises an `OSError` or a `WebSocketException`."""

    async def send(self, text: str, /) -> None: ...

    async def recv(self) -> str | bytes: ...

    async def close(self) -> None: ...


Connect = Callable[[str], Awaitable[Socket]]


async def open_socket(url: str) -> Socket:
    """The connection times its own opening, and the watchdog sends its own pings."""
    return await connect(
        url,
        open_timeout=None,
        ping_interval=None,
        close_timeout=_CLOSE_TIMEOUT_S,
        logger=_SOCKET_LOG,
    )


def _hide_cookies(record: logging.LogRecord) -> bool:
    """At DEBUG, httpcore logs each reply's headers. Our cookie can be exchanged for a token."""
    record.msg = re.sub(r"(wordduel_restore\w*=)[^;]+", r"\1...", str(record.msg))
    return True


for _version in ("http11", "http2"):
    logging.getLogger(f"httpcore.{_version}").addFilter(_hide_cookies)
