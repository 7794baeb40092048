"""Sending a delivery: to all of its receivers at once, so that none waits for another."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from wordduel.platform import deliveries
from wordduel.platform.deliveries import DELIVERIES, Answer, Delivery, Parcel, Topic, Transport
from wordduel.platform.ports import Storage, Unavailable
from wordduel.platform.repository import Stored
from wordduel.platform.writes import try_write

Outcomes = list[tuple[Parcel, Answer]]


@dataclass(frozen=True)
class Sender:
    storage: Storage
    transport: Transport
    topics: Mapping[str, Topic]
    site_url: str | None  # if the site has a fixed address

    async def send(self, delivery_id: str) -> Outcomes:
        """The delivery goes only afterwards, so after a crash it is sent again."""
        stored, parcels = await asyncio.to_thread(self._prepare, delivery_id)
        answers = await asyncio.gather(*(self.transport.post(parcel.post) for parcel in parcels))
        outcomes = list(zip(parcels, answers, strict=True))
        await asyncio.to_thread(self._finish, stored, outcomes)
        return outcomes

    def _prepare(self, delivery_id: str) -> tuple[Stored[Delivery], list[Parcel]]:
        stored = DELIVERIES.read(self.storage, delivery_id)
        if (delivery := stored.value) is None:
            return stored, []
        if delivery.topic not in self.topics:
            raise Unavailable(f"A delivery is about {delivery.topic}, a later release's: upgrade.")
        return stored, list(self.topics[delivery.topic](self.storage, delivery, self.site_url))

    def _finish(self, stored: Stored[Delivery], outcomes: Outcomes) -> None:
        if (delivery := stored.value) is None:
            return
        failed = {
            p.receiver: answer for p, answer in outcomes if delivery.may_try_again_after(answer)
        }
        retry = deliveries.putting_off(self.storage, stored.key.id, delivery, failed)
        try_write(self.storage, stored.delete(), *retry)  # If it loses, a twin has done the same.
        for parcel, answer in outcomes:
            has_failed = parcel.receiver in failed
            if answer.status and not answer.is_taken and not has_failed:
                parcel.on_refusal(answer.status)
            if parcel.on_answer:
                parcel.on_answer(answer, has_failed and bool(retry))
