"""Telling everyone in a room what has become of it."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from wordduel.features.rooms.models import RoomView, StateFrame
from wordduel.features.rooms.rules import receipts, seating
from wordduel.features.rooms.rules.room import Room, Viewer
from wordduel.features.rooms.rules.timeline import SEAT_GRACE_MS
from wordduel.features.rooms.venue import RoomChange, RoomUpdate
from wordduel.features.rooms.views import own_view, public_view
from wordduel.game import connections
from wordduel.game.refusal import Refusal
from wordduel.platform.allowances import REPEATS
from wordduel.platform.ports import Damaged, Ports, Unavailable
from wordduel.platform.store import Item
from wordduel.platform.venues.frames import Frame, error_frame, send


def reply(ports: Ports, change: RoomChange, socket: str, message_id: str) -> None:
    """Answer a message with the state and tell the others, or raise its refusal."""
    if change.refusal:
        announce(ports, change)  # Deadlines may have passed all the same.
        raise change.refusal
    news = _News(change)
    retrier = None if news.is_visible else _retrier(change, socket, message_id)
    again = retrier is not None and REPEATS.allows(ports, retrier)
    _push(ports, news, again, {socket: {**news.state(socket), "reply_to": message_id}})


def announce(
    ports: Ports, change: RoomChange, *, again: bool = False, replies: Mapping[str, Frame] = {}
) -> None:
    """Send the replies, and the news if there is any. `again`: it may never have been sent."""
    _push(ports, _News(change), again, replies)


def call_roll(ports: Ports, change: RoomChange, player_id: str) -> bool:
    """Find out whether a quiet room's places are held by sockets that closed without a notice,
    as in a crash, and say if any were. They count as gone since they were last heard of."""
    heard_ms = change.before.changed_ms
    if change.now_ms < heard_ms + SEAT_GRACE_MS or not REPEATS.allows(ports, player_id):
        return False
    news = _News(change)
    gone = send(ports, {**news.states(), **news.farewells()})
    if gone:
        disconnect(ports, change.after.code, gone, since_ms=heard_ms)
    return bool(gone)


def disconnect(
    ports: Ports,
    code: str,
    sockets: Collection[str],
    item: Item | None = None,
    since_ms: int | None = None,
) -> None:
    update = RoomUpdate(ports, code, item)
    try:
        change = update.apply(lambda room, now_ms: _without(room, sockets, since_ms or now_ms))
    except (Refusal, Damaged):
        return  # There is no room left to be in.
    # They went by themselves, so they need no farewell.
    before = _without(change.before, sockets, change.now_ms)
    announce(ports, replace(change, before=before), again=_News(change).is_visible)


class _News:
    def __init__(self, change: RoomChange) -> None:
        self.change = change

    @cached_property
    def is_visible(self) -> bool:
        """Whether there is anything to tell: a fence, a receipt or a new socket shows nothing."""
        before, after = self.change.before, self.change.after
        if before.version == after.version:
            return False
        return before.match != after.match or public_view(before) != self._public_view

    def state(self, socket: str) -> StateFrame:
        room = self.change.after
        viewer = room.viewers.get(socket)
        view = own_view(self._public_view, room, viewer.seat if viewer else None)
        return {"type": "state", "version": room.version, "now": self.change.now_ms, "room": view}

    def states(self, but: Collection[str] = ()) -> dict[str, Frame]:
        return {s: self.state(s) for s in self.change.after.viewers if s not in but}

    def farewells(self) -> dict[str, Frame]:
        before, after = self.change.before.viewers, self.change.after.viewers
        return {s: self._farewell(s, viewer) for s, viewer in before.items() if s not in after}

    @cached_property
    def _public_view(self) -> RoomView:
        return public_view(self.change.after)

    def _farewell(self, socket: str, viewer: Viewer) -> Frame:
        """Why a socket that was in the room no longer is."""
        room = self.change.after
        try:
            seating.require_welcome(room, viewer.player_id)
        except Refusal as refusal:
            return error_frame(refusal)
        if room.quick and viewer.seat is not None and not room.seat_of(viewer.player_id):
            return self.state(socket)  # They sit a rematch out.
        is_elsewhere = any(other.player_id == viewer.player_id for other in room.viewers.values())
        return error_frame(
            connections.replaced_refusal() if is_elsewhere else connections.kicked_refusal()
        )


def _push(ports: Ports, news: _News, again: bool, replies: Mapping[str, Frame]) -> None:
    room = news.change.after
    states = news.states(but=replies) if again or news.is_visible else {}
    if gone := send(ports, {**states, **news.farewells(), **replies}) & room.viewers.keys():
        # The change itself has succeeded, and the next push finds these sockets gone again.
        with suppress(Unavailable):
            disconnect(ports, room.code, gone)


def _retrier(change: RoomChange, socket: str, message_id: str) -> str | None:
    """Who has resent a message or come back on a new socket, as a client does when it gets no
    reply. Their first attempt may have been stored, and died before its pushes."""
    if sender := receipts.sender(change.before, socket):
        return sender if receipts.seen(change.before, sender, message_id) else None
    return receipts.sender(change.after, socket)


def _without(room: Room, sockets: Collection[str], since_ms: int) -> Room:
    for socket in sockets:
        room = seating.disconnect(room, socket, since_ms)
    return room
