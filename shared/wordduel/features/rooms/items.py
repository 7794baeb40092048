"""What is stored for rooms and for quick match."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import from_json

from wordduel.features.ratings.items import RATINGS, Met
from wordduel.features.ratings.rules.meetings import pairs_among
from wordduel.features.rooms.rules import play
from wordduel.features.rooms.rules.crowd import Caller, Table
from wordduel.features.rooms.rules.room import Room
from wordduel.features.rooms.rules.seating import Person
from wordduel.game.marks import mark
from wordduel.platform import old_data
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Counter, Extra, Repository
from wordduel.platform.venues.items import VenueRepository
from wordduel.players.guests import Guest, GuestPart

_MARKS: Any = {"match": {"rounds": {"__all__": {"moves": {"__all__": {"marks"}}}}}}


class _RoomRepository(VenueRepository[Room]):
    """A room is written again at every guess, so its rows are stored without their marks."""

    def _dump(self, value: Room) -> bytes:
        return self._adapter.dump_json(value, exclude_defaults=True, exclude=_MARKS)

    def _load(self, body: bytes, extra: Extra) -> Room:
        room = from_json(body)
        for round_ in room["match"]["rounds"] if "match" in room else ():
            for move in round_.get("moves", ()):
                move["marks"] = mark(move["letters"], round_["letters"])
        return self._adapter.validate_python(room, extra=extra)


ROOMS = _RoomRepository(Room, first_format=1, converters=[old_data.room])


@dataclass(frozen=True, slots=True)
class TicketGroup:
    queue: str
    room: str
    formed_ms: int


# "table" is what the first release called a group, and keys do not change.
TICKET_GROUPS = Repository(
    TicketGroup, "table", "room", converters=[old_data.ticket_group], lasting=False
)
PLACES = Repository(
    TicketGroup, "player", "quick-match", converters=[old_data.ticket_group], lasting=False
)


TICKETS = Counter("queue", "tickets")


@dataclass(frozen=True, slots=True)
class SeatingPlan:
    tables: tuple[Table, ...]


# In a crowd: how many called in each few seconds, and each batch's callers and seating.
ARRIVALS = Counter("queue", "arrivals")
CALLERS = Repository(Caller, "callers", lasting=False)
SEATINGS = Repository(SeatingPlan, "seating", "tables", lasting=False)


@dataclass(frozen=True, slots=True)
class Experience:
    newcomer: bool = True  # Their next quick race has only one round.


EXPERIENCE = GuestPart(Experience)


def person_of(guest: Guest) -> Person:
    ratings = RATINGS.of(guest).ratings
    strengths = {mode: rating.strength(mode) for mode, rating in ratings.items()}
    return Person(guest.player_id, guest.name, strengths)


def with_stored_meetings(storage: Storage, room: Room, now_ms: int) -> Room:
    """So that a quick room can say, before a match, whether it will be rated."""
    if not room.ticketed or room.running_match:
        return room
    pairs = pairs_among(seat.player_id for seat in room.humans if seat.player_id)
    return replace(room, meetings=play.known_meetings(room, now_ms, Met(storage, pairs).meetings))
