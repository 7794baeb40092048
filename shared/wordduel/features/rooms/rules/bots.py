"""Bots' seats and pace. The rules say when a bot moves, never which word it plays."""

from dataclasses import replace

from wordduel.features.matches.rules.match import Match
from wordduel.features.matches.rules.modes import mode_of
from wordduel.features.rooms.rules.room import Room, Seat, shown_name
from wordduel.features.rooms.rules.seating import vacant_number
from wordduel.game.lexicon import Lexicons
from wordduel.game.modes import BotView, Level
from wordduel.game.seeded import pick


def add(room: Room, level: Level, lexicons: Lexicons) -> Room:
    return _seat_with_a_name(room, Seat(vacant_number(room), "", bot=level), lexicons)


def rename(room: Room, lexicons: Lexicons) -> Room:
    """For a room whose language has changed."""
    for seat in room.seats:
        if seat.bot:
            room = _seat_with_a_name(room.without_seat(seat), seat, lexicons)
    return room


def schedule(room: Room, now_ms: int) -> Room:
    """Give a due time to each bot that has a move to make, and to no other."""
    match = room.match
    if match is None or not any(seat.bot for seat in room.seats):
        return room
    movers = mode_of(match).movers(match) if match.clock_running else []

    def due_ms(seat: Seat) -> int | None:
        if seat.bot is None or seat.number not in movers:
            return None
        if seat.move_due_ms is not None:
            return seat.move_due_ms
        pauses_s = mode_of(match).bot_pause_s(match, seat.number, seat.bot)
        pause_s = pick(room.seed, f"pause {seat.number} {now_ms}", pauses_s)
        return _whole_second_after(now_ms + (pause_s - 1) * 1000)

    return room.with_seats(replace(seat, move_due_ms=due_ms(seat)) for seat in room.seats)


def overdue(room: Room, now_ms: int) -> list[Seat]:
    due = [s for s in room.seats if s.move_due_ms is not None and s.move_due_ms <= now_ms]
    return sorted(due, key=lambda seat: seat.move_due_ms or 0)


def nudge(room: Room, now_ms: int) -> Room:
    """Give the bots whose timer seems lost a new due time, which starts a new timer."""
    for seat in overdue(room, now_ms - 1000):
        room = room.with_seat(replace(seat, move_due_ms=_whole_second_after(now_ms)))
    return room


def view(match: Match, seat: int) -> BotView:
    round_, shows_letters = match.round, mode_of(match).shows_letters
    return BotView(
        mode=match.options.mode,
        language=match.options.language,
        seat=seat,
        rows=tuple(move for move in round_.moves if shows_letters(move.seat, seat)),
        past_words=tuple(past.letters for past in match.revealed_rounds),
    )


def _seat_with_a_name(room: Room, bot: Seat, lexicons: Lexicons) -> Room:
    names = lexicons(room.options.language).bot_names
    unused = [name for name in names if shown_name(room, name) == name]
    name = shown_name(room, pick(room.seed, f"bot {bot.number}", unused or names))
    return room.with_seat(replace(bot, name=name))


def _whole_second_after(time_ms: int) -> int:
    """A timer can only wake on a whole second, so this spares it a sleep."""
    return (time_ms // 1000 + 1) * 1000
