"""A message for each webhook, signed as Standard Webhooks specifies, and a note of how it fared."""

import hmac
from base64 import b64decode, b64encode
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from random import Random
from typing import Any

from pydantic_core import to_json

from wordduel.features.webhooks import items
from wordduel.features.webhooks.items import ALL, FAILURES, WEBHOOKS, Failure, Failures, Webhook
from wordduel.features.webhooks.messages import MESSAGES, Message
from wordduel.platform.deliveries import Answer, Delivery, Parcel, Post, Topic
from wordduel.platform.ports import Storage
from wordduel.platform.writes import try_write

_SECRET_PREFIX = "whsec_"


def new_secret(rng: Random) -> str:
    return _SECRET_PREFIX + b64encode(rng.randbytes(32)).decode()


def _parcels(
    message: Message[Any], storage: Storage, delivery: Delivery, site_url: str | None
) -> Iterator[Parcel]:
    event = message.events.from_text(delivery.subject)
    at_ms, data = message.time_of(storage, event), message.data_of(storage, event)
    if at_ms is None or data is None or (delivery.failures and not message.holds(storage, event)):
        return
    happened = datetime.fromtimestamp(at_ms / 1000, UTC).isoformat(timespec="milliseconds")
    body = to_json(
        {"type": message.type, "timestamp": happened.replace("+00:00", "Z"), "data": data}
    )
    # From the event, so that it is the same even if a restore brings that again.
    message_id = "msg_" + sha256(f"{message.type} {delivery.subject}".encode()).hexdigest()[:32]
    for webhook in items.every(storage):
        if webhook.id in delivery.receivers and not webhook.gone_ms:
            yield Parcel(
                webhook.id,
                _signed(webhook, message_id, body, storage.clock.now_ms()),
                on_refusal=partial(_switch_off, storage, webhook.id),
                on_answer=partial(_note, storage, webhook.id, message.type, message_id),
            )


def _signed(webhook: Webhook, message_id: str, body: bytes, now_ms: int) -> Post:
    key, sent_s = b64decode(webhook.secret.removeprefix(_SECRET_PREFIX)), now_ms // 1000
    signature = hmac.digest(key, f"{message_id}.{sent_s}.".encode() + body, "sha256")
    headers = {
        "content-type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(sent_s),
        "webhook-signature": f"v1,{b64encode(signature).decode()}",
    }
    return Post(webhook.url, headers, body)


def _switch_off(storage: Storage, webhook_id: str, status: int) -> None:
    """A patient delivery's only refusal is a 410."""
    gone = partial(replace, gone_ms=storage.clock.now_ms())
    WEBHOOKS.update_each(storage, [WEBHOOKS.key(ALL, webhook_id)], gone)


def _note(
    storage: Storage, webhook_id: str, type_: str, message_id: str, answer: Answer, is_retried: bool
) -> None:
    """A webhook that works costs no write. Of two notes at once, one is enough."""
    stored, now_ms = FAILURES.read(storage, webhook_id), storage.clock.now_ms()
    before = stored.value or Failures()
    if not answer.is_taken:
        failure = Failure(now_ms, type_, message_id, answer.status, answer.cause, not is_retried)
        after = Failures((failure, *before.latest)[: items.FAILURES_KEPT])
        try_write(storage, stored.put(after, now_ms + items.FAILURES_LIFE_MS))
    elif before.latest and not before.recovered_ms:
        try_write(storage, stored.put(replace(before, recovered_ms=now_ms), stored.expires_ms))


TOPICS: dict[str, Topic] = {message.type: partial(_parcels, message) for message in MESSAGES}
