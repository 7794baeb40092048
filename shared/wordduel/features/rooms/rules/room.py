"""A room, as data: its seats, who is connected to it, and its latest match."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordduel.features.matches.rules.match import Match, Options
from wordduel.features.ratings.rules.meetings import Meeting
from wordduel.features.ratings.rules.scale import Strengths
from wordduel.game.clock import Phase
from wordduel.game.connections import Connection
from wordduel.game.modes import Level
from wordduel.game.names import name_among

MIN_PLAYERS = 2

_MOST_IN_A_ROOM = 26


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    name: str
    player_id: str | None = None
    bot: Level | None = None
    connection: Connection | None = None
    away_since_ms: int | None = None
    held_since_ms: int | None = None  # kept by quick match for someone who has yet to arrive
    played: bool = False  # the latest match's rows in this seat are this occupant's own
    left: bool = False
    wants_rematch: bool = False
    move_due_ms: int | None = None  # when a bot plays next
    ticketed: bool = False  # given by quick match, and not taken with the room's code
    strengths: Strengths = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Watcher:
    player_id: str
    connection: Connection
    name: str = ""
    wants_seat: bool = False
    strengths: Strengths = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Receipts:
    """Short hashes of one player's last accepted message ids, oldest first."""

    player_id: str
    hashes: tuple[str, ...]
    left_from: str | None = None  # the socket that sent `leave`, and may send it again


@dataclass(frozen=True, slots=True)
class Viewer:
    player_id: str
    seat: int | None


@dataclass(frozen=True)
class Room:
    code: str
    version: int
    changed_ms: int
    seed: str = field(repr=False)
    options: Options
    seats: tuple[Seat, ...]
    creator: str | None = None
    host: str | None = None
    queue: str | None = None  # the kind of quick match that it was opened for
    starts_ms: int | None = None  # the countdown to a quick match or a rematch
    match: Match | None = None
    recorded_match: int = 0  # the number of the latest match whose record is stored
    watchers: tuple[Watcher, ...] = ()
    kicked: tuple[str, ...] = ()
    admitted: tuple[str, ...] | None = None  # in a locked room, those who are no newcomers
    receipts: tuple[Receipts, ...] = ()
    closed: bool = False
    meetings: tuple[Meeting, ...] = ()  # the last day's, among a quick room's players
    waited_ms: int = 0  # by its players in a crowd, before they had this room

    @property
    def phase(self) -> Phase:
        return self.match.phase if self.match else "lobby"

    @property
    def running_match(self) -> Match | None:
        return self.match if self.phase != "finished" else None

    @property
    def quick(self) -> bool:
        return self.queue is not None

    @property
    def ticketed(self) -> bool:
        return self.quick and all(seat.ticketed for seat in self.humans)

    @property
    def locked(self) -> bool:
        return self.admitted is not None

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id and not seat.left]

    @property
    def free_seats(self) -> int:
        return self.options.seats - len(self.seats)

    @property
    def names(self) -> list[tuple[str | None, str]]:
        """Of all who are here, each after its player's id."""
        seated = [(seat.player_id, seat.name) for seat in self.seats]
        return seated + [(watcher.player_id, watcher.name) for watcher in self.watchers]

    @cached_property
    def viewers(self) -> Mapping[str, Viewer]:
        """Everyone who is sent the room's state, by socket."""
        seated = {
            seat.connection.socket: Viewer(seat.player_id, seat.number)
            for seat in self.seats
            if seat.connection and seat.player_id
        }
        return seated | {w.connection.socket: Viewer(w.player_id, None) for w in self.watchers}

    def seat_of(self, player_id: str | None) -> Seat | None:
        return next((seat for seat in self.humans if seat.player_id == player_id), None)

    def connections_of(self, player_id: str) -> list[Connection]:
        places = (self.seat_of(player_id), self.watcher(player_id))
        return [place.connection for place in places if place and place.connection]

    def watcher(self, player_id: str | None) -> Watcher | None:
        return next((w for w in self.watchers if w.player_id == player_id), None)

    def with_seats(self, seats: Iterable[Seat]) -> "Room":
        return replace(self, seats=tuple(sorted(seats, key=lambda seat: seat.number)))

    def with_seat(self, seat: Seat) -> "Room":
        return self.with_seats([*self.without_seat(seat).seats, seat])

    def without_seat(self, seat: Seat) -> "Room":
        return self.with_seats(other for other in self.seats if other.number != seat.number)


def shown_name(room: Room, name: str, player_id: str | None = None) -> str:
    return name_among(room.names, name, player_id, _MOST_IN_A_ROOM)
