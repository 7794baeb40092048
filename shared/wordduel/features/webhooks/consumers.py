"""An event becomes a delivery to the webhooks that want it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from wordduel.features.webhooks import items
from wordduel.features.webhooks.messages import MESSAGES, Message
from wordduel.game.durations import DAY_MS
from wordduel.platform import deliveries
from wordduel.platform.events import Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.store import Put

_NEWS_FOR_MS = 2 * DAY_MS  # which is longer than all of its tries take


def _forward(message: Message[Any], storage: Storage, event: object) -> Iterator[Put]:
    """The delivery's subject is the event itself, which holds only ids. Each webhook has a delivery
    of its own, or one that asks for a long pause would hold up the others' retries."""
    webhooks = items.every(storage)
    if not webhooks or (at_ms := message.time_of(storage, event)) is None:
        return
    subject, until_ms = message.events.to_text(event), storage.clock.now_ms() + _NEWS_FOR_MS
    for webhook in webhooks:
        if webhook.wants(message.type, at_ms):
            yield from deliveries.sending(
                storage, message.type, subject, [webhook.id], until_ms, is_patient=True
            )


CONSUMERS = tuple(Consumer("webhooks", own.events, partial(_forward, own)) for own in MESSAGES)
