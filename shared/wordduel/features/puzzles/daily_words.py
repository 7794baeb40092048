"""Each day's word: drawn when it is first asked for, and never again."""

from contextlib import suppress
from dataclasses import replace

from wordduel.features.puzzles import items, rules
from wordduel.features.puzzles.items import (
    BOARDS,
    CALENDARS,
    DAILY_PREFIX,
    PUZZLES,
    Calendar,
    read_daily_id,
)
from wordduel.features.puzzles.rules import Puzzle
from wordduel.game.durations import DAY_MS, NEVER_MS
from wordduel.game.refusal import Refusal
from wordduel.game.seeded import pick_hex
from wordduel.platform import restrictions
from wordduel.platform.models import date_of
from wordduel.platform.ports import Damaged, Ports, Storage
from wordduel.platform.store import Item, WholeStore, Write
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import guests

# A year that can be played and the year that it must differ from, with room for a wrong clock's.
# By count and not by date, so that no clock can make it forget a word.
DAYS_KEPT = 3 * rules.YEAR_DAYS


_DAYS_SEARCHED = 7


def find_or_draw(ports: Ports, puzzle_id: str) -> Puzzle:
    language, day = read_daily_id(puzzle_id)
    now_ms = ports.clock.now_ms()
    if now_ms < rules.day_begins_ms(day):
        raise Refusal("not_found", f"{date_of(day)} has not yet begun anywhere on Earth.")
    stored = PUZZLES.read(ports, puzzle_id)
    if stored.value:
        return stored.value
    if now_ms >= rules.day_expires_ms(day):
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
        expires_ms=rules.day_expires_ms(day),
        day=day,
    )
    # A small copy, for guesses to read. Whoever wrote it first wrote the same.
    try_write(ports, stored.put(puzzle, puzzle.expires_ms))
    return puzzle


def dates_of(storage: Storage, language: str, tiles: str) -> list[str]:
    """Those that this word has been drawn for, and that can still be played."""
    calendar, now_ms = CALENDARS.read(storage, language).value, storage.clock.now_ms()
    days = [day for day, word in calendar.words.items() if word == tiles] if calendar else []
    return [date_of(day) for day in sorted(days) if now_ms < rules.day_expires_ms(day)]


def turn_back(ports: Ports, store: WholeStore, by_ms: int) -> None:
    """The clock has been set back. A daily word that was played on its day, and seemed late,
    counts for the streak after all."""
    for item in store.scan(BOARDS.key("").partition):
        if item.key.sort.startswith(DAILY_PREFIX):
            with suppress(Refusal, Damaged):
                _turn_board_back(ports, item, by_ms)


def _calendar_with(ports: Ports, language: str, day: int) -> Calendar:
    def with_day(calendar: Calendar | None) -> tuple[Calendar, int]:
        calendar = calendar or Calendar(ports.rng.randbytes(16).hex())
        if day not in calendar.words:
            kept = dict(sorted(calendar.words.items())[-DAYS_KEPT:])
            answers = restrictions.lexicons(ports)(language).answers
            word = rules.draw_daily_word(calendar.secret, day, kept, answers)
            calendar = replace(calendar, words={**kept, day: word})
        return calendar, NEVER_MS

    return CALENDARS.update(ports, language, with_day)


def _turn_board_back(ports: Ports, item: Item, by_ms: int) -> None:
    (language, day), now_ms = read_daily_id(item.key.sort), ports.clock.now_ms()
    if rules.day_ends_ms(day) < now_ms - _DAYS_SEARCHED * DAY_MS:
        return
    for attempt in attempts(ports):
        stored = BOARDS.read_key(ports, item.key) if attempt else BOARDS.open(ports, item)
        if stored.value is None or stored.value.started_ms <= now_ms:
            return
        board = replace(stored.value, started_ms=min(stored.value.started_ms - by_ms, now_ms))
        writes: list[Write] = [stored.put(board, stored.expires_ms)]
        if board.finished:
            stored_guest, guest = guests.require(ports, item.key.id)
            tally = items.daily_tally(guest, language).marking(day, board)
            writes += guests.saving(ports, stored_guest, items.with_tally(guest, language, tally))
        if try_write(ports, *writes):
            return
    raise Contended
