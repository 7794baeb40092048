"""What is stored for rooms and for quick match."""

from dataclasses import dataclass

from wordduel.features.rooms.rules.room import Room
from wordduel.game.durations import DAY_MS
from wordduel.platform import old_data
from wordduel.platform.repository import Repository
from wordduel.platform.venues.storing import VenueRepository

ROOM_LIFE_MS = DAY_MS


ROOMS = VenueRepository(Room, "room", "room", converters=[old_data.room], often_read=True)


@dataclass(frozen=True, slots=True)
class TicketGroup:
    queue: str
    room: str
    formed_ms: int


# "table" is what the first release called a group, and keys do not change.
GROUPS = Repository(TicketGroup, "table", "room", converters=[old_data.ticket_group], lasting=False)
PLACES = Repository(
    TicketGroup, "player", "quick-match", converters=[old_data.ticket_group], lasting=False
)
