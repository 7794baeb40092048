"""Nobody loses a match that they never came to. These are those who are in one all the same."""

from collections.abc import Collection
from dataclasses import replace

from wordduel.features.matches.rules.match import Match
from wordduel.features.rooms.rules import play, quick
from wordduel.features.rooms.rules.room import Room
from wordduel.game.lexicon import Lexicons


def new_match(before: Room, after: Room) -> Match | None:
    """The one that began between these two states, and so has been shown to nobody."""
    is_new = after.match and after.match.id != (before.match and before.match.id)
    return after.match if is_new else None


def noting_who_missed_the_start(before: Room, after: Room, lexicons: Lexicons) -> Room:
    """A host can start for someone who is away. And if its timer is late, a match can begin in
    the same write as a player's going, or even as its own end."""
    if (match := new_match(before, after)) is None:
        return after
    came = () if match.decided else [seat.number for seat in after.seats if seat.connection]
    missed = [
        player.seat for player in match.players if player.player_id and player.seat not in came
    ]
    return with_absent(after, missed, lexicons)


def noting_unreached(room: Room, start: Room, sockets: Collection[str], lexicons: Lexicons) -> Room:
    """The push that told of a match's `start` found that these sockets had closed unnoticed."""
    if not room.match or not start.match or room.match.id != start.match.id or room.match.decided:
        return room
    gone = [start.viewers[socket].seat for socket in sockets]
    # They may have come since, on another socket.
    back = [s.number for s in room.seats if s.connection and s.connection.socket not in sockets]
    back += [move.seat for round_ in room.match.rounds for move in round_.moves]
    return with_absent(room, [s for s in gone if s is not None and s not in back], lexicons)


def with_absent(room: Room, seats: Collection[int], lexicons: Lexicons) -> Room:
    """In a quick match, bots take their seats if there is still time, and someone to play for."""
    match = room.match
    if match is None or not seats:
        return room
    without = room.with_seats(seat for seat in room.seats if seat.number not in seats)
    is_unplayed = match.phase == "card" and len(match.rounds) == 1 and not match.retired
    if not (room.quick and is_unplayed and without.humans):
        return replace(room, match=replace(match, absent=tuple(sorted({*match.absent, *seats}))))
    room = quick.filled_with_bots(without, lexicons)
    room = room.with_seats(replace(seat, played=True) for seat in room.seats)
    return replace(room, match=replace(match, players=play.players_of(room)))
