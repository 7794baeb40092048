"""The events that AWS would hand to the functions, as far as they read them."""

import secrets
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import asdict
from typing import Literal

from wordduel.platform.ports import Timer
from wordduel.platform.store import ItemKey
from wordduel_functions.lambda_events import LambdaEvent


def request_id() -> str:
    return secrets.token_hex(8)


def http_event(
    method: str, raw_path: str, query: Mapping[str, str], headers: Mapping[str, str], body: bytes
) -> LambdaEvent:
    return {
        "version": "2.0",
        "rawPath": raw_path,
        "queryStringParameters": dict(query),
        "headers": {name: value for name, value in headers.items() if name != "cookie"},
        "cookies": headers["cookie"].split(";") if "cookie" in headers else [],
        "requestContext": {"requestId": request_id(), "http": {"method": method}},
        "body": b64encode(body).decode(),
        "isBase64Encoded": True,
    }


def socket_event(
    kind: Literal["CONNECT", "MESSAGE", "DISCONNECT"], socket: str, now_ms: int, text: str = ""
) -> LambdaEvent:
    return {
        "requestContext": {
            "eventType": kind,
            "connectionId": socket,
            "requestId": request_id(),
            "requestTimeEpoch": now_ms,
        },
        "body": text,
        "isBase64Encoded": False,
    }


def stream_event(*events: ItemKey) -> LambdaEvent:
    changes = (
        {"Keys": {"pk": {"S": key.partition}, "sk": {"S": key.sort}}, "SequenceNumber": str(number)}
        for number, key in enumerate(events)
    )
    return {"Records": [{"dynamodb": change} for change in changes]}


def clock_event(timer: Timer, retry_count: int) -> LambdaEvent:
    return {**asdict(timer), "retry_count": retry_count}
