"""A message or a timer names a code. This hands it to the room or the party that has it."""

from contextlib import suppress
from dataclasses import replace

from wordduel.features.parties import actions as party_actions
from wordduel.features.parties import entering as party_entering
from wordduel.features.parties import pushes
from wordduel.features.rooms import actions as room_actions
from wordduel.features.rooms import entering as room_entering
from wordduel.features.rooms import ticks
from wordduel.features.rooms.rules.room import Connection
from wordduel.game.refusal import Refusal
from wordduel.platform import readiness
from wordduel.platform.ports import Ports, Timer, Unavailable
from wordduel.platform.venues import storing
from wordduel.platform.venues.messages import Action, Entry
from wordduel.players import authentication, evictions, presence

# A Wait state drops the milliseconds of its timestamp, so it can wake this much too soon.
EARLIEST_WAKE_MS = 1000


def enter(ports: Ports, code: str, connection: Connection, message: Entry) -> None:
    readiness.require_unset(ports)
    entrant = authentication.identify(ports, message.token)
    connection = replace(connection, client=message.client, device=entrant.device.id)
    item = storing.find(ports, code)
    entering = party_entering if storing.is_party(item) else room_entering
    entering.answer(ports, code, item, entrant.guest, connection, message)
    with suppress(Unavailable):  # The message has had its one reply.
        evictions.if_revoked_meanwhile(ports, code, entrant)


def act(ports: Ports, code: str, socket: str, message: Action) -> None:
    item = storing.find(ports, code)
    actions = party_actions if storing.is_party(item) else room_actions
    try:
        with readiness.explaining_absence(ports):
            actions.answer(ports, code, item, socket, message)
    except Refusal as refusal:
        if refusal.code in ("not_joined", "no_such_room"):  # Only an outsider costs this read.
            presence.require_unbanned(ports, socket)
        raise


def tick(ports: Ports, timer: Timer, think: ticks.Thinker, *, retried: bool) -> None:
    """`retried`: an earlier attempt may have died between its write and its pushes."""
    early_ms = timer.due_ms - ports.clock.now_ms()
    if early_ms > 0:
        ports.clock.sleep(min(early_ms, EARLIEST_WAKE_MS))
    ports.meter.record("TimerLateness", max(0, ports.clock.now_ms() - timer.due_ms))
    item = storing.find(ports, timer.room)
    if storing.is_party(item):
        pushes.tick(ports, timer, item, retried=retried)
    else:
        ticks.tick(ports, timer, item, think, retried=retried)
