"""The cursor of a list that comes in pages."""

import re

from wordduel.game.refusal import Refusal


def require_cursor(cursor: str | None, pattern: str) -> None:
    """The first page has none."""
    if cursor and not re.fullmatch(pattern, cursor):
        raise Refusal("invalid", "cursor: pass back the one that the last page gave.")
