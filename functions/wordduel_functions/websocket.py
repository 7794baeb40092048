"""The socket function: `$connect`, `$disconnect`, and every message."""

from contextlib import suppress

from wordduel.app.venues import VENUES
from wordduel.game.connections import Connection
from wordduel.game.refusal import Refusal
from wordduel.platform.codes import read_code
from wordduel.platform.ports import Ports
from wordduel.platform.venues import frames
from wordduel.platform.venues.frames import PongFrame
from wordduel.platform.venues.messages import Entry, VenueMessage, read_message, salvage_id
from wordduel.players import sockets
from wordduel_functions import wiring
from wordduel_functions.lambda_events import LambdaEvent, raw_body
from wordduel_functions.telemetry import logged

wiring.prepare_on_lambda(wiring.ports)


def handler(event: LambdaEvent, context: object) -> dict[str, int]:
    return handle(event, wiring.ports())


def handle(event: LambdaEvent, ports: Ports) -> dict[str, int]:
    request = event["requestContext"]
    connection = Connection(request["connectionId"], since_ms=request["requestTimeEpoch"])
    if request["eventType"] == "MESSAGE":
        _answer(ports, request["requestId"], connection, raw_body(event))
    elif request["eventType"] == "DISCONNECT":
        # If this fails, the next push finds the socket gone.
        with suppress(Refusal), logged(ports.meter, request["requestId"], "$disconnect") as entry:
            entry["room"] = sockets.hang_up(ports, VENUES, connection.socket)
    return {"statusCode": 200}


def _answer(ports: Ports, request_id: str, connection: Connection, raw: bytes) -> None:
    try:
        with logged(ports.meter, request_id, "$default") as entry:
            message = read_message(raw, VENUES.actions)
            entry["action"] = message.action
            if not isinstance(message, VenueMessage):  # a ping
                pong: PongFrame = {
                    "type": "pong",
                    "reply_to": message.id,
                    "now": ports.clock.now_ms(),
                }
                frames.send(ports, {connection.socket: pong})
                return
            code = entry["room"] = read_code(message.room)
            if isinstance(message, Entry):
                sockets.enter(ports, VENUES, code, connection, message)
            else:
                sockets.act(ports, VENUES, code, connection.socket, message)
    except Refusal as refusal:
        frames.send(ports, {connection.socket: frames.error_reply(refusal, salvage_id(raw))})
