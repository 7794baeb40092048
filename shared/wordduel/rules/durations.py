"""Spans of time, in the milliseconds that all times are kept in."""

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS
