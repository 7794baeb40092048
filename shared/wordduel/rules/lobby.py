"""Between matches: what the host may do, and asking for a rematch."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wordduel.rules import bots, play
from wordduel.rules.lexicon import Lexicons
from wordduel.rules.match import Level
from wordduel.rules.modes import change_options
from wordduel.rules.refusal import Refusal
from wordduel.rules.room import Room, Seat

MIN_PLAYERS = 2
REMEMBERED_KICKS = 200  # bounds the stored room


def configure(room: Room, by: Seat, changes: Mapping[str, Any]) -> Room:
    require_host(room, by)
    options = change_options(room.options, changes)
    if options.seats < len(room.seats):
        raise Refusal("room_full", f"{len(room.seats)} seats are occupied: free some first.")
    return replace(room, options=options)


def add_bot(room: Room, by: Seat, level: Level) -> Room:
    require_host(room, by)
    return bots.add(room, level)


def kick(room: Room, by: Seat, number: int) -> Room:
    require_host(room, by)
    seat = next((seat for seat in room.seats if seat.number == number), None)
    if seat is None:
        raise Refusal("invalid", "seat: nobody sits there.")
    if seat == by:
        raise Refusal("invalid", "seat: you cannot kick yourself. Leave instead.")
    if seat.player_id is None:
        return room.without_seat(seat)
    if seat.player_id == room.creator:
        raise Refusal("invalid", "seat: the room's creator keeps their seat.")
    return replace(
        room.without_seat(seat),
        kicked=(*room.kicked, seat.player_id)[-REMEMBERED_KICKS:],
        watchers=tuple(w for w in room.watchers if w.player_id != seat.player_id),
    )


def start(room: Room, by: Seat, now_ms: int, lexicons: Lexicons) -> Room:
    require_host(room, by)
    if len(room.seats) < MIN_PLAYERS:
        raise Refusal("too_few_players", "A match needs two players. Invite one, or add a bot.")
    return play.begin(room, now_ms, lexicons)


def ask_rematch(room: Room, by: Seat, wanted: bool) -> Room:
    _require_between_matches(room)
    if room.match is None:
        raise Refusal("wrong_phase", "No match has been played here yet.")
    return room.with_seat(replace(by, wants_rematch=wanted))


def rematch_agreed(room: Room) -> bool:
    # With everyone gone there is no agreement, only a match that nobody would play.
    wishes = [seat.wants_rematch for seat in room.humans if seat.connection]
    return len(room.seats) >= MIN_PLAYERS and bool(wishes) and all(wishes)


def require_host(room: Room, seat: Seat) -> None:
    if seat.player_id != room.host:
        raise Refusal("not_host", "Only the host can do that.")
    _require_between_matches(room)


def _require_between_matches(room: Room) -> None:
    if room.running_match:
        raise Refusal("match_in_progress", "That has to wait until this match is over.")
