"""Days and weeks as people write them, and which day it is in a time zone."""

import re
from datetime import date, datetime, time
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo

from wordduel.features.groups.rules.table import oldest_monday
from wordduel.features.puzzles.rules import YEAR_DAYS
from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.models import FIRST_DAY, date_of

DEFAULT_TIME_ZONE = "UTC"


def known_time_zone(name: str) -> str:
    if name not in _time_zones():
        raise ValueError("Input should be an IANA time zone, such as Europe/Paris")
    return name


def today_in(time_zone: str, now_ms: int) -> int:
    return (datetime.fromtimestamp(now_ms // 1000, ZoneInfo(time_zone)).date() - FIRST_DAY).days


def hour_in(time_zone: str, day: int, hour: int) -> int:
    moment = datetime.combine(date.fromisoformat(date_of(day)), time(hour), ZoneInfo(time_zone))
    return int(moment.timestamp()) * 1000


def read_date(text: str, now_ms: int) -> int:
    return _read(text, "[0-9]{4}-[0-9]{2}-[0-9]{2}", "A date is written as 2027-01-04.", now_ms)


def read_week(text: str, now_ms: int) -> int:
    """Its Monday."""
    return _read(text, "[0-9]{4}-W[0-9]{2}", "A week is written as 2027-W01.", now_ms)


def require_kept(day: int, text: str, now_ms: int) -> int:
    """`text` is how the caller wrote it."""
    if day < oldest_monday(now_ms):
        raise Refusal("not_found", f"{text} is too long ago: a group's results last a year.")
    if day > now_ms // DAY_MS + YEAR_DAYS:
        raise Refusal("not_found", f"{text} is over a year away.")
    return day


def week_of(day: int) -> str:
    year, week, _ = date.fromisoformat(date_of(day)).isocalendar()
    return f"{year}-W{week:02}"


def _read(text: str, pattern: str, hint: str, now_ms: int) -> int:
    if not re.fullmatch(pattern, text):
        raise Refusal("not_found", hint)
    try:
        day = (date.fromisoformat(text) - FIRST_DAY).days
    except ValueError:
        raise Refusal("not_found", f"The calendar has no {text}.") from None
    return require_kept(day, text, now_ms)


@cache
def _time_zones() -> frozenset[str]:
    """The package's, since a machine's own can have names that the other host would not know."""
    return frozenset(resources.files("tzdata").joinpath("zones").read_text("ascii").split())
