"""Puzzles' ids: a daily word's names its date, and a challenge's is its link's secret."""

import re
from datetime import date, timedelta

import wordduel_words
from wordduel.game.refusal import Refusal

# The time of its making comes first, so that ids sort by age. It holds nothing of the word.
CHALLENGE_ID = "[0-9a-f]{24}"
DAILY_PREFIX = "daily-"
DAILY_ID = DAILY_PREFIX + "(?P<language>[a-zA-Z_-]{1,20})-(?P<date>[0-9]{4}-[0-9]{2}-[0-9]{2})"
PUZZLE_ID = f"(?:{CHALLENGE_ID}|{DAILY_ID})"

_FIRST_DAY = date(1970, 1, 1)


def challenge_id(made_ms: int, secret_hex: str) -> str:
    return f"{made_ms // 1000:08x}{secret_hex[:16]}"


def date_of(day: int) -> str:
    return (_FIRST_DAY + timedelta(days=day)).isoformat()


def read_daily_id(puzzle_id: str) -> tuple[str, int]:
    """Its language and its day."""
    parts = re.fullmatch(DAILY_ID, puzzle_id)
    if parts is None:
        raise Refusal("not_found", "A daily word's id is daily-LANGUAGE-YYYY-MM-DD.")
    if parts["language"] not in wordduel_words.codes():
        raise Refusal("not_found", f"The languages are {', '.join(wordduel_words.codes())}.")
    try:
        return parts["language"], (date.fromisoformat(parts["date"]) - _FIRST_DAY).days
    except ValueError:
        raise Refusal("not_found", f"There is no such date as {parts['date']}.") from None
