"""The frames that belong to no one kind of venue, and putting frames onto sockets."""

from collections.abc import Mapping
from typing import Literal, NotRequired

from pydantic_core import to_json
from typing_extensions import TypedDict

from wordduel.game.refusal import Code, Refusal
from wordduel.platform.models import Int64
from wordduel.platform.ports import Ports


class ErrorFrame(TypedDict):
    """`reply_to` is null if no id could be read, and absent if the error was not asked for."""

    type: Literal["error"]
    """Which frame this is."""
    reply_to: NotRequired[str | None]
    """The `id` of the message that this answers."""
    code: Code
    """The cause. Later releases may add others.

    Example: "not_host"
    """
    message: str
    """The cause, in English. Show it for a `code` that you do not know."""
    until: NotRequired[Int64]
    """With `banned`, when a ban that is not for good ends, in Unix milliseconds."""


class PongFrame(TypedDict):
    """The reply to `ping`, with the server's time."""

    type: Literal["pong"]
    """Which frame this is."""
    reply_to: str
    """The `id` of the message that this answers."""
    now: Int64
    """The server's time, in Unix milliseconds."""


Frame = Mapping[str, object]


def send(ports: Ports, frames: Mapping[str, Frame]) -> set[str]:
    """Gives the sockets that are gone."""
    return ports.sockets.send({socket: to_json(frame) for socket, frame in frames.items()})


def error_frame(refusal: Refusal) -> ErrorFrame:
    frame: ErrorFrame = {"type": "error", "code": refusal.code, "message": refusal.message}
    return {**frame, "until": refusal.until_ms} if refusal.until_ms else frame


def error_reply(refusal: Refusal, message_id: str | None) -> ErrorFrame:
    return {**error_frame(refusal), "reply_to": message_id}
