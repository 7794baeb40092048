"""Recognising a message that was accepted before, so that sending it again is always safe."""

from dataclasses import replace

from wordduel.features.rooms.rules.room import Receipts, Room
from wordduel.game.connections import has_receipt, with_receipt

REMEMBERED_LEAVERS = 6


def sender(room: Room, socket: str) -> str | None:
    """Whose socket this is, even if it has just left."""
    if viewer := room.viewers.get(socket):
        return viewer.player_id
    return next((r.player_id for r in reversed(room.receipts) if r.left_from == socket), None)


def seen(room: Room, player_id: str | None, message_id: str) -> bool:
    return has_receipt(_hashes(room, player_id), message_id)


def has_left(room: Room, player_id: str) -> bool:
    """Whether the last thing this player did was to leave, and they hold no seat."""
    left = any(r.player_id == player_id and r.left_from for r in room.receipts)
    return left and room.seat_of(player_id) is None


def note(room: Room, player_id: str, socket: str, message_id: str) -> Room:
    hashes = with_receipt(_hashes(room, player_id), message_id)
    latest = Receipts(player_id, hashes, left_from=None if socket in room.viewers else socket)
    everyone = [*(r for r in room.receipts if r.player_id != player_id), latest]
    present = {person.player_id for person in room.humans} | {w.player_id for w in room.watchers}
    forgotten = [r for r in everyone if r.player_id not in present][:-REMEMBERED_LEAVERS]
    return replace(room, receipts=tuple(r for r in everyone if r not in forgotten))


def _hashes(room: Room, player_id: str | None) -> tuple[str, ...]:
    return next((r.hashes for r in room.receipts if r.player_id == player_id), ())
