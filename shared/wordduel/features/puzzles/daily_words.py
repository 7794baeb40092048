"""Each day's word: drawn when it is first asked for, and never again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from wordduel.features.puzzles import daily
from wordduel.features.puzzles.ids import date_of, read_daily_id
from wordduel.features.puzzles.puzzles import PUZZLES
from wordduel.features.puzzles.rules import Puzzle
from wordduel.game.durations import NEVER_MS
from wordduel.game.refusal import Refusal
from wordduel.game.seeded import pick_hex
from wordduel.platform import restrictions
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.repository import Repository
from wordduel.platform.writes import try_write

# A year that can be played and the year that it must differ from, with room for a wrong clock's.
# By count and not by date, so that no clock can make it forget a word.
DAYS_KEPT = 3 * daily.YEAR_DAYS


@dataclass(frozen=True, slots=True)
class Calendar:
    """One item for a language, so that two days drawn at once cannot get the same word."""

    secret: str = field(repr=False)
    words: Mapping[int, str] = field(default_factory=dict, repr=False)  # tiles, by day


CALENDARS = Repository(Calendar, "calendar", "words")


def find_or_draw(ports: Ports, puzzle_id: str) -> Puzzle:
    language, day = read_daily_id(puzzle_id)
    now_ms = ports.clock.now_ms()
    if now_ms < daily.begins_ms(day):
        raise Refusal("not_found", f"{date_of(day)} has not yet begun anywhere on Earth.")
    stored = PUZZLES.read(ports, puzzle_id)
    if stored.value:
        return stored.value
    if now_ms >= daily.expires_ms(day):
        raise Refusal("not_found", f"{date_of(day)} is too long ago: a daily word lasts a year.")
    calendar = _calendar_with(ports, language, day)
    letters = calendar.words[day]
    puzzle = Puzzle(
        puzzle_id,
        "daily",
        language,
        word=ports.lexicons(language).spelling(letters),
        letters=letters,
        salt=pick_hex(calendar.secret, f"salt {day}", bits=128),
        expires_ms=daily.expires_ms(day),
        day=day,
    )
    # A small copy, for guesses to read. Whoever wrote it first wrote the same.
    try_write(ports, stored.put(puzzle, puzzle.expires_ms))
    return puzzle


def dates_of(storage: Storage, language: str, tiles: str) -> list[str]:
    """Those that this word has been drawn for, and that can still be played."""
    calendar, now_ms = CALENDARS.read(storage, language).value, storage.clock.now_ms()
    days = [day for day, word in calendar.words.items() if word == tiles] if calendar else []
    return [date_of(day) for day in sorted(days) if now_ms < daily.expires_ms(day)]


def _calendar_with(ports: Ports, language: str, day: int) -> Calendar:
    def with_day(calendar: Calendar | None) -> tuple[Calendar, int]:
        calendar = calendar or Calendar(ports.rng.randbytes(16).hex())
        if day not in calendar.words:
            kept = dict(sorted(calendar.words.items())[-DAYS_KEPT:])
            answers = restrictions.lexicons(ports)(language).answers
            word = daily.draw(calendar.secret, day, kept, answers)
            calendar = replace(calendar, words={**kept, day: word})
        return calendar, NEVER_MS

    return CALENDARS.update(ports, language, with_day)
