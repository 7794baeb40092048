"""A message or a timer names a code. This hands it to the room or the party that has it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from wordduel.features.parties import actions as party_actions
from wordduel.features.parties import pushes
from wordduel.features.parties.rules import attendance
from wordduel.features.rooms import actions as room_actions
from wordduel.features.rooms.actions import Thinker
from wordduel.features.rooms.rules import seating
from wordduel.game.connections import Connection
from wordduel.game.refusal import Refusal
from wordduel.platform import readiness
from wordduel.platform.ports import Ports, Timer, Unavailable
from wordduel.platform.venues import directory, storing
from wordduel.platform.venues.messages import Action, Entry
from wordduel.platform.venues.storing import V
from wordduel.players import authentication, guests, presence
from wordduel.players.guests import GUESTS, Guest, SignIn

# A Wait state drops the milliseconds of its timestamp, so it can wake this much too soon.
EARLIEST_WAKE_MS = 1000


def enter(ports: Ports, code: str, connection: Connection, message: Entry) -> None:
    readiness.require_restored(ports)
    entrant = authentication.identify(ports, message.token)
    connection = replace(connection, client=message.client, device=entrant.device.id)
    item = storing.find(ports, code)
    entering = party_actions if storing.is_party(item) else room_actions
    entering.enter(ports, code, item, entrant.guest, connection, message)
    with suppress(Unavailable):  # The message has had its one reply.
        if_revoked_meanwhile(ports, code, entrant)


def act(ports: Ports, code: str, socket: str, message: Action) -> None:
    item = storing.find(ports, code)
    actions = party_actions if storing.is_party(item) else room_actions
    try:
        with readiness.explaining_absence(ports):
            actions.act(ports, code, item, socket, message)
    except Refusal as refusal:
        if refusal.code in ("not_joined", "no_such_room"):  # Only an outsider costs this read.
            presence.require_unbanned(ports, socket)
        raise


def tick(ports: Ports, timer: Timer, think: Thinker, *, retried: bool) -> None:
    """`retried`: an earlier attempt may have died between its write and its pushes."""
    early_ms = timer.due_ms - ports.clock.now_ms()
    if early_ms > 0:
        ports.clock.sleep(min(early_ms, EARLIEST_WAKE_MS))
    ports.meter.record("TimerLateness", max(0, ports.clock.now_ms() - timer.due_ms))
    item = storing.find(ports, timer.room)
    if storing.is_party(item):
        pushes.tick(ports, timer, item, retried=retried)
    else:
        room_actions.tick(ports, timer, item, think, retried=retried)


def signed_out(ports: Ports, guest: Guest) -> None:
    """Of the devices that this guest no longer has. Their seats are kept for the others."""
    for code in presence.visited(ports, guest):
        _evict_devices(ports, code, guest)


def forgotten(ports: Ports, guest: Guest) -> None:
    for code in presence.visited(ports, guest):
        evict_player(ports, code, guest.player_id)


def banned(ports: Ports, guest: Guest) -> None:
    for code in presence.visited_or_kept(ports, guest):
        _expel(ports, code, guest.player_id)


def if_revoked_meanwhile(ports: Ports, code: str, entrant: SignIn) -> None:
    """After entering. Whoever revoked the token may have looked in the venue a moment too soon."""
    guest = GUESTS.read(ports, entrant.guest.player_id).value
    if guest is None:
        evict_player(ports, code, entrant.guest.player_id)
    elif guest.banned:
        _expel(ports, code, guest.player_id)
    elif not guest.has_device(entrant.device.id):
        _evict_devices(ports, code, guest)


def evict_player(ports: Ports, code: str, player_id: str) -> None:
    in_room = partial(seating.forget, player_id)
    in_party = partial(attendance.forget, player_id)
    why = Refusal("unauthorized", "This player is forgotten.")
    ports.sockets.close(directory.edit(ports, code, in_room, in_party, (player_id, why)))


def _expel(ports: Ports, code: str, player_id: str) -> None:
    in_room, in_party = partial(seating.expel, player_id), partial(attendance.expel, player_id)
    for socket in directory.edit(ports, code, in_room, in_party, (player_id, guests.banned())):
        presence.note_ban(ports, socket, code, player_id)


def _evict_devices(ports: Ports, code: str, guest: Guest) -> None:
    def without_them(disconnect: Callable[[V, str, int], V], venue: V, now_ms: int) -> V:
        for connection in venue.connections_of(guest.player_id):
            if connection.device and not guest.has_device(connection.device):
                venue = disconnect(venue, connection.socket, now_ms)
        return venue

    in_room = partial(without_them, seating.disconnect)
    in_party = partial(without_them, attendance.disconnect)
    why = Refusal("unauthorized", "This device has been signed out.")
    directory.edit(ports, code, in_room, in_party, (guest.player_id, why))
