"""Changing a name in what its player shared with others: they are forgotten, or it was unfit."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from wordduel.features.matches.rules.match import Match, Player, Result
from wordduel.features.matches.rules.record import Record
from wordduel.features.rooms.rules import seating
from wordduel.features.rooms.rules.room import Room
from wordduel.game.names import shown_name

FORGOTTEN_NAME = "Former player"  # public, so that clients can translate it

M = TypeVar("M", Match, Record)
NewNames = Mapping[str, str]  # by player


def in_result(result: Result, names: NewNames) -> Result:
    standings = (replace(s, player=_renamed(s.player, names)) for s in result.standings)
    return replace(result, standings=tuple(standings))


def in_match(match: M, names: NewNames) -> M:
    match = replace(match, players=tuple(_renamed(player, names) for player in match.players))
    return replace(match, result=in_result(match.result, names)) if match.result else match


def in_room(player_id: str, name: str, room: Room, now_ms: int) -> Room:
    return _shown_as(room, player_id, shown_name(room, name, player_id))


def forget_in_room(player_id: str, room: Room, now_ms: int) -> Room:
    """They also leave it, since nobody could come back to their seat."""
    room = _shown_as(room, player_id, FORGOTTEN_NAME)
    seats = (replace(s, strengths={}) if s.player_id == player_id else s for s in room.seats)
    return seating.expel(player_id, room.with_seats(seats), now_ms)


def _shown_as(room: Room, player_id: str, name: str) -> Room:
    seats = (replace(s, name=name) if s.player_id == player_id else s for s in room.seats)
    watchers = (replace(w, name=name) if w.player_id == player_id else w for w in room.watchers)
    match = room.match and in_match(room.match, {player_id: name})
    return replace(room.with_seats(seats), watchers=tuple(watchers), match=match)


def _renamed(player: Player, names: NewNames) -> Player:
    return replace(player, name=names.get(player.player_id or "", player.name))
