"""The deliveries function: the only one that calls other people's servers."""

import asyncio
import os
from collections import Counter
from urllib.parse import urlsplit

from aws_lambda_powertools.utilities.typing import LambdaContext

from wordduel.app.deliveries import topics
from wordduel.game.refusal import Refusal
from wordduel.platform.deliveries import Transport
from wordduel.platform.http_transport import HttpTransport
from wordduel.platform.ports import Storage, Unavailable
from wordduel.platform.routes import DEFAULT_SITE_NAME
from wordduel.platform.sender import Outcomes, Sender
from wordduel_functions import wiring
from wordduel_functions.lambda_events import LambdaEvent
from wordduel_functions.telemetry import logged, warn

wiring.prepare_on_lambda(wiring.storage)


def handler(event: LambdaEvent, context: LambdaContext) -> None:
    async def over_http() -> None:
        transport, site_url = HttpTransport(), os.environ["SITE_URL"]
        try:
            await handle(
                event,
                wiring.storage(),
                transport,
                site_url,
                context.aws_request_id,
                wiring.site_name(),
            )
        finally:
            await transport.close()

    asyncio.run(over_http())


async def handle(
    event: LambdaEvent,
    storage: Storage,
    transport: Transport,
    site_url: str | None,
    request_id: str,
    site_name: str = DEFAULT_SITE_NAME,
) -> None:
    """All at once. It raises only for a failure of our own, so that its caller tries again: one
    that was sent has gone by then, and a receiver's failure leaves a job."""
    sender = Sender(storage, transport, topics(site_name), site_url)

    async def is_seen_to(delivery_id: str) -> bool:
        try:
            with logged(storage.meter, request_id, "deliver") as entry:
                entry["delivery"] = delivery_id
                _warn_of_failures(await sender.send(delivery_id))
        except Refusal:
            return False
        return True

    if not all(await asyncio.gather(*map(is_seen_to, event["deliveries"]))):
        raise Unavailable("A delivery could not be seen to.")


def _warn_of_failures(outcomes: Outcomes) -> None:
    """By host alone, since the rest of an address is a secret."""
    failures = Counter(
        (urlsplit(parcel.post.url).hostname, answer.status)
        for parcel, answer in outcomes
        if not answer.is_taken
    )
    for (host, status), count in failures.items():
        warn("not delivered", f"{host} answered {status or 'nothing'} to {count} of them.")
