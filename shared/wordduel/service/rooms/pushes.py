"""Telling everyone in a room what has become of it."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace

from pydantic_core import to_json

from wordduel.protocol.frames import ErrorFrame, Frame, StateFrame
from wordduel.protocol.views import own_view
from wordduel.rules import receipts, seating
from wordduel.rules.refusal import Refusal
from wordduel.rules.room import Room, Viewer
from wordduel.rules.timeline import SEAT_GRACE_MS
from wordduel.service.players.allowances import REPEATS
from wordduel.service.ports import Damaged, Ports, Unavailable
from wordduel.service.rooms.updates import Change, RoomUpdate


def state_frame(change: Change, socket: str) -> StateFrame:
    room = change.after
    viewer = room.viewers.get(socket)
    view = own_view(change.public_view, room, viewer.seat if viewer else None)
    return {"type": "state", "version": room.version, "now": change.now_ms, "room": view}


def error_frame(refusal: Refusal) -> ErrorFrame:
    return {"type": "error", "code": refusal.code, "message": refusal.message}


def error_reply(refusal: Refusal, message_id: str | None) -> ErrorFrame:
    return {**error_frame(refusal), "reply_to": message_id}


def send(ports: Ports, frames: Mapping[str, Frame]) -> set[str]:
    return ports.sockets.send({socket: to_json(frame) for socket, frame in frames.items()})


def reply(ports: Ports, change: Change, socket: str, message_id: str) -> None:
    """Answer a message with the state and tell the others, or raise its refusal."""
    if change.refusal:
        announce(ports, change)  # Deadlines may have passed all the same.
        raise change.refusal
    retrier = None if change.visible else _retrier(change, socket, message_id)
    again = retrier is not None and _may_repeat(ports, retrier)
    frame: Frame = {**state_frame(change, socket), "reply_to": message_id}
    announce(ports, change, again=again, replies={socket: frame})


def announce(
    ports: Ports, change: Change, *, again: bool = False, replies: Mapping[str, Frame] = {}
) -> None:
    """Send the replies, and the news if there is any. `again`: it may never have been sent."""
    news = _states(change, but=replies) if again or change.visible else {}
    gone = send(ports, {**news, **_farewells(change), **replies}) & change.after.viewers.keys()
    if gone:
        # The change itself has succeeded, and the next push finds these sockets gone again.
        with suppress(Unavailable):
            disconnect(ports, change.after.code, gone)


def call_roll(ports: Ports, change: Change, player_id: str) -> bool:
    """Find out whether a quiet room's places are held by sockets that closed without a notice,
    as in a crash, and say if any were. They count as gone since they were last heard of."""
    heard_ms = change.before.changed_ms
    if change.now_ms < heard_ms + SEAT_GRACE_MS or not _may_repeat(ports, player_id):
        return False
    gone = send(ports, {**_states(change), **_farewells(change)})
    if gone:
        disconnect(ports, change.after.code, gone, since_ms=heard_ms)
    return bool(gone)


def disconnect(
    ports: Ports, code: str, sockets: Collection[str], since_ms: int | None = None
) -> None:
    update = RoomUpdate(ports, code)
    try:
        for room, now_ms in update.attempts():
            update.commit(_without(room, sockets, since_ms or now_ms))
    except (Refusal, Damaged):
        return  # There is no room left to be in.
    change = update.change
    # They went by themselves, so they need no farewell.
    before = _without(change.before, sockets, change.now_ms)
    announce(ports, replace(change, before=before), again=change.visible)


def _retrier(change: Change, socket: str, message_id: str) -> str | None:
    """Who has resent a message or come back on a new socket, as a client does when it gets no
    reply. Their first attempt may have been stored, and died before its pushes."""
    if sender := receipts.sender(change.before, socket):
        return sender if receipts.seen(change.before, sender, message_id) else None
    return receipts.sender(change.after, socket)


def _may_repeat(ports: Ports, player_id: str) -> bool:
    try:
        REPEATS.spend(ports, player_id)
    except Refusal:
        return False
    return True


def _without(room: Room, sockets: Collection[str], since_ms: int) -> Room:
    for socket in sockets:
        room = seating.disconnect(room, socket, since_ms)
    return room


def _states(change: Change, but: Collection[str] = ()) -> dict[str, Frame]:
    return {s: state_frame(change, s) for s in change.after.viewers if s not in but}


def _farewells(change: Change) -> dict[str, Frame]:
    before, after = change.before.viewers, change.after.viewers
    return {s: _farewell(change, s, viewer) for s, viewer in before.items() if s not in after}


def _farewell(change: Change, socket: str, viewer: Viewer) -> Frame:
    """Why a socket that was in the room no longer is."""
    room = change.after
    try:
        seating.require_welcome(room, viewer.player_id)
    except Refusal as refusal:
        return error_frame(refusal)
    if room.quick and viewer.seat is not None and not room.seat_of(viewer.player_id):
        return state_frame(change, socket)  # They sit a rematch out.
    is_elsewhere = any(other.player_id == viewer.player_id for other in room.viewers.values())
    return error_frame(seating.replaced() if is_elsewhere else seating.kicked())
