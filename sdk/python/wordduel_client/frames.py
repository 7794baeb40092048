"""Reads what comes over a socket."""

from pydantic_core import from_json

from wordduel_client.base import Model
from wordduel_client.errors import WordDuelError
from wordduel_client.models import BoardsFrame, ErrorFrame, PartyFrame, PongFrame, StateFrame


class UnknownFrame(Model):
    """Of a type that a later server has added."""

    type: str
    reply_to: str | None = None


Frame = BoardsFrame | ErrorFrame | PartyFrame | PongFrame | StateFrame | UnknownFrame

KINDS: dict[str, type[Frame]] = {
    "boards": BoardsFrame,
    "error": ErrorFrame,
    "party": PartyFrame,
    "pong": PongFrame,
    "state": StateFrame,
}


def read_frame(text: str | bytes) -> Frame:
    try:
        fields = from_json(text)
    except ValueError:
        fields = None
    if isinstance(fields, dict) and isinstance(fields.get("type"), str):
        return KINDS.get(fields["type"], UnknownFrame).model_validate(fields)
    # The gateway's own errors have no type.
    said = fields.get("message") if isinstance(fields, dict) else None
    message = f"The gateway answered in place of the game: {said or 'it gave no reason'}"
    return ErrorFrame(type="error", code="try_again", message=message)


def refusal(frame: ErrorFrame) -> WordDuelError:
    return WordDuelError(frame.code, frame.message, until=frame.until)
