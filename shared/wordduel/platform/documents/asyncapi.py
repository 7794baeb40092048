"""The AsyncAPI document, generated from the venues' messages and frames."""

import inspect
from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit

from wordduel.platform.documents.schemas import Schema, Schemas
from wordduel.platform.models import NamedEnum
from wordduel.platform.venues.directory import Venues
from wordduel.platform.venues.frames import ErrorFrame, PongFrame
from wordduel.platform.venues.messages import by_action


def document(venues: Venues, enums: Iterable[NamedEnum], socket_url: str) -> dict[str, Any]:
    pushed = {name: frame for venue in venues.kinds for name, frame in venue.frames.items()}
    types: dict[str, Any] = {**venues.actions, **pushed, "error": ErrorFrame, "pong": PongFrame}
    schemas, components = Schemas(enums).of_types(types.values())
    messages = {
        name: {"name": name, "summary": inspect.getdoc(type_), "payload": schemas[type_]}
        | _examples(components[type_.__name__])
        for name, type_ in types.items()
    }
    server = urlsplit(socket_url)
    requests = {
        action: {
            "action": "receive",
            "summary": inspect.getdoc(model),
            **_on_socket(action),
            "reply": _on_socket(*_replies(venues, action), "error"),
        }
        for action, model in venues.actions.items()
    }
    push = {
        "action": "send",
        "summary": "News, unasked.",
        **_on_socket(*pushed, "error"),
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


def _replies(venues: Venues, action: str) -> list[str]:
    takers = (venue for venue in venues.kinds if action in by_action(venue.messages))
    return [next(iter(venue.frames)) for venue in takers] or ["pong"]


def _on_socket(*names: str) -> dict[str, Any]:
    return {
        "channel": {"$ref": "#/channels/socket"},
        "messages": [{"$ref": f"#/channels/socket/messages/{name}"} for name in names],
    }


def _examples(model: Schema) -> dict[str, Any]:
    examples = [{"payload": example} for example in model.get("examples", [])]
    return {"examples": examples} if examples else {}
