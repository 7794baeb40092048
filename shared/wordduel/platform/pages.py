"""Lists that come in pages."""

import json
from collections.abc import Callable
from typing import TypeVar

from pydantic_core import to_json

from wordduel.platform.incoming import Incoming

REPLY_LIMIT_BYTES = 5_900_000  # Lambda's is 6 MB, with the headers.
_SMALLEST_SHARE = 1 / 1024

T = TypeVar("T")


class PageQuery(Incoming):
    cursor: str = ""


def fitting(page: Callable[[float], T]) -> T:
    """The full page, or else the largest of its half, its quarter and so on that can be sent."""
    share = 1.0
    while _reply_bytes(found := page(share)) > REPLY_LIMIT_BYTES and share > _SMALLEST_SHARE:
        share /= 2
    return found


def _reply_bytes(body: object) -> int:
    """A function's reply holds its body as a JSON string, and so escapes it again."""
    return len(json.dumps(to_json(body).decode()))
