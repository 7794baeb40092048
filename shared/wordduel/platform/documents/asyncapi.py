"""The AsyncAPI document, generated from the socket's messages."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit

from wordduel.features.parties.models import BoardsFrame, PartyFrame
from wordduel.features.rooms.models import StateFrame
from wordduel.platform.documents.schemas import Schema, Schemas
from wordduel.platform.models import NamedEnum
from wordduel.platform.venues.frames import ErrorFrame, PongFrame
from wordduel.platform.venues.messages import ACTIONS

FRAMES = {
    "state": StateFrame,
    "error": ErrorFrame,
    "pong": PongFrame,
    "party": PartyFrame,
    "boards": BoardsFrame,
}
# Of the actions that are not for rooms and parties alike.
_REPLIES = {
    "ping": ("pong",),
    **dict.fromkeys(("addbot", "resign", "rematch"), ("state",)),
    **dict.fromkeys(("end_round", "finish", "rename", "readmit"), ("party",)),
}


def document(enums: Iterable[NamedEnum], socket_url: str) -> dict[str, Any]:
    types: dict[str, Any] = {**ACTIONS, **FRAMES}
    schemas, components = Schemas(enums).of_types(types.values())
    messages = {
        name: {"name": name, "summary": type_.__doc__, "payload": schemas[type_]}
        | _examples(components[type_.__name__])
        for name, type_ in types.items()
    }
    server = urlsplit(socket_url)
    requests = {
        action: {
            "action": "receive",
            "summary": model.__doc__,
            **_on_socket(action),
            "reply": _on_socket(*_REPLIES.get(action, ("state", "party")), "error"),
        }
        for action, model in ACTIONS.items()
    }
    push = {
        "action": "send",
        "summary": "News, unasked.",
        **_on_socket("state", "party", "boards", "error"),
    }
    return {
        "asyncapi": "3.0.0",
        "info": {
            "title": "Word Duel",
            "version": "1",
            "description": "The server's side of the socket. Connect to `socket_url`, from "
            "`GET /api/v1/config`. Each message gets one reply, whose `reply_to` is its `id`.",
        },
        "servers": {
            "game": {"protocol": server.scheme, "host": server.netloc, "pathname": server.path}
        },
        "defaultContentType": "application/json",
        "channels": {"socket": {"address": None, "messages": messages}},
        "operations": {**requests, "push": push},
        "components": {"schemas": components},
    }


def _on_socket(*names: str) -> dict[str, Any]:
    return {
        "channel": {"$ref": "#/channels/socket"},
        "messages": [{"$ref": f"#/channels/socket/messages/{name}"} for name in names],
    }


def _examples(model: Schema) -> dict[str, Any]:
    examples = [{"payload": example} for example in model.get("examples", [])]
    return {"examples": examples} if examples else {}
