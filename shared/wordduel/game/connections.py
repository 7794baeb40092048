"""The sockets by which people are in a room or a party, and the messages that they have sent."""

from dataclasses import dataclass
from hashlib import sha256

from wordduel.game.refusal import Refusal

REMEMBERED_KICKS = 200  # bounds the stored room or party

REMEMBERED_MESSAGES = 4


@dataclass(frozen=True, slots=True)
class Connection:
    """A socket, and when the gateway received the message that bound it."""

    socket: str
    since_ms: int
    client: str | None = None  # which tab or app opened it, if that says
    device: str | None = None  # whose token let it in; release 1.0 did not note that


def replaced_refusal() -> Refusal:
    return Refusal("replaced", "You have opened this room somewhere else.")


def kicked_refusal() -> Refusal:
    return Refusal("kicked", "The host removed you from this room.")


def keeping_out(kept_out: tuple[str, ...], player_id: str) -> tuple[str, ...]:
    return kept_out if player_id in kept_out else (*kept_out, player_id)[-REMEMBERED_KICKS:]


def newer(connection: Connection, current: Connection | None, resume: bool) -> Connection:
    """Messages can be handled out of order, and a delayed one must not undo a later one. Nor may
    a tab that was offline when another took over get its place back by merely reconnecting."""
    if resume and current and connection.client not in (None, current.client):
        raise replaced_refusal()
    if current is None or current.since_ms <= connection.since_ms:
        return connection
    if current.socket == connection.socket:
        return current
    raise replaced_refusal()


def has_receipt(hashes: tuple[str, ...], message_id: str) -> bool:
    return _receipt(message_id) in hashes


def with_receipt(hashes: tuple[str, ...], message_id: str) -> tuple[str, ...]:
    return (*hashes, _receipt(message_id))[-REMEMBERED_MESSAGES:]


def _receipt(message_id: str) -> str:
    return sha256(message_id.encode()).hexdigest()[:8]
