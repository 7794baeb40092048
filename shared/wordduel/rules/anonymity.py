"""Taking the names of those who have been forgotten out of what they shared with others."""

from collections.abc import Collection
from dataclasses import replace
from typing import TypeVar

from wordduel.rules import seating
from wordduel.rules.match import Match, Player, Result
from wordduel.rules.record import Record
from wordduel.rules.room import Room

FORGOTTEN_NAME = "Former player"  # public, so that clients can translate it

M = TypeVar("M", Match, Record)


def in_result(result: Result, forgotten: Collection[str]) -> Result:
    standings = (replace(s, player=_nameless(s.player, forgotten)) for s in result.standings)
    return replace(result, standings=tuple(standings))


def in_match(match: M, forgotten: Collection[str]) -> M:
    match = replace(match, players=tuple(_nameless(player, forgotten) for player in match.players))
    return replace(match, result=in_result(match.result, forgotten)) if match.result else match


def in_room(player_id: str, room: Room, now_ms: int) -> Room:
    """They also leave it, since nobody could come back to their seat."""
    room = replace(
        room.with_seats(
            replace(seat, name=FORGOTTEN_NAME, strengths={})
            if seat.player_id == player_id
            else seat
            for seat in room.seats
        ),
        match=room.match and in_match(room.match, [player_id]),
        watchers=tuple(watcher for watcher in room.watchers if watcher.player_id != player_id),
    )
    seat = room.seat_of(player_id)
    return seating.give_up(room, seat, now_ms) if seat else room


def _nameless(player: Player, forgotten: Collection[str]) -> Player:
    return replace(player, name=FORGOTTEN_NAME) if player.player_id in forgotten else player
