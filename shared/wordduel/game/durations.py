"""Spans of time, in the milliseconds that all times are kept in."""

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS
NEVER_MS = 32_503_680_000_000  # the year 3000


def end_of_day(at_ms: int) -> int:
    """In UTC."""
    return (at_ms // DAY_MS + 1) * DAY_MS
