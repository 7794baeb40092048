"""The daily word. A day is a calendar date, counted from 1970-01-01, so no time zone moves it."""

from collections.abc import Mapping, Sequence

from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.game.seeded import pick

YEAR_DAYS = 366


def begins_ms(day: int) -> int:
    """First, at UTC+14."""
    return day * DAY_MS - 14 * HOUR_MS


def ends_ms(day: int) -> int:
    """Last, at UTC-12."""
    return (day + 1) * DAY_MS + 12 * HOUR_MS


def expires_ms(day: int) -> int:
    """A guest is kept for a year after playing, and their boards should not long outlive them."""
    return ends_ms(day) + 365 * DAY_MS


def draw(secret: str, day: int, drawn: Mapping[int, str], answers: Sequence[str]) -> str:
    """Days are drawn in any order, so a year on either side is avoided, or as much of it as a
    short list allows."""
    near = sorted((d for d in drawn if abs(d - day) <= YEAR_DAYS), key=lambda d: abs(d - day))
    avoided = {drawn[other] for other in near[: len(answers) - 1]}
    return pick(secret, f"word {day}", [word for word in answers if word not in avoided])
