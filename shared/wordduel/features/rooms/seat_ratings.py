"""A seat's rating is copied in as its player enters, and so falls behind with every match."""

from dataclasses import replace

from wordduel.features.rooms.rules.room import Room
from wordduel.platform.ports import Storage
from wordduel.players.guests import GUESTS


def with_present_ratings(storage: Storage, room: Room) -> Room:
    player_ids = [seat.player_id for seat in room.seats if seat.player_id]
    for player_id, stored in GUESTS.read_many(storage, player_ids).items():
        if stored.value and (seat := room.seat_of(player_id)):
            room = room.with_seat(replace(seat, strengths=stored.value.person.strengths))
    return room
