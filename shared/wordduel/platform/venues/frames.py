"""Frames onto sockets."""

from collections.abc import Mapping

from pydantic_core import to_json

from wordduel.features.parties.frames import BoardsFrame, PartyFrame
from wordduel.features.rooms.models import ErrorFrame, Frame
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Ports

AnyFrame = Frame | PartyFrame | BoardsFrame


def send(ports: Ports, frames: Mapping[str, AnyFrame]) -> set[str]:
    """Gives the sockets that are gone."""
    return ports.sockets.send({socket: to_json(frame) for socket, frame in frames.items()})


def error_frame(refusal: Refusal) -> ErrorFrame:
    return {"type": "error", "code": refusal.code, "message": refusal.message}


def error_reply(refusal: Refusal, message_id: str | None) -> ErrorFrame:
    return {**error_frame(refusal), "reply_to": message_id}
