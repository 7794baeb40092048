"""Adding, listing and removing webhooks."""

from collections.abc import Iterator
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import httpx
from rich.table import Table

from wordduel.features.webhooks import items
from wordduel.features.webhooks.items import (
    ALL,
    FAILURES,
    MOST_WEBHOOKS,
    REMOVALS,
    TYPES,
    WEBHOOKS,
    Failure,
    Failures,
    Removal,
    Webhook,
)
from wordduel.features.webhooks.sending import new_secret
from wordduel.game.durations import NEVER_MS
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players.ownership import delete_all
from wordduel_local.admin.output import Answer, table, when
from wordduel_local.admin.sites import Site
from wordduel_local.errors import UsageError

_LONGEST_URL = 1_000


def add(site: Site, url: str, types: list[str] | None) -> Answer:
    ports, url = site.ports, _checked(url.strip())
    others = items.every(ports)
    if twin := next((other for other in others if other.url == url), None):
        raise UsageError(f"The webhook {twin.id} has this address. To change it, remove it first.")
    if len(others) >= MOST_WEBHOOKS:
        raise UsageError(f"A site can have {MOST_WEBHOOKS} webhooks. Remove one first.")
    wanted = tuple(own for own in TYPES if own in (types or ()))
    for _ in attempts(ports):
        id_, secret = ports.rng.randbytes(6).hex(), new_secret(ports.rng)
        webhook = Webhook(id_, url, secret, ports.clock.now_ms(), wanted)
        if try_write(ports, WEBHOOKS.empty(ALL, id_).put(webhook, NEVER_MS)):
            parts = [
                f"The webhook {id_} is added, for {_types_in_words(webhook)}.",
                "This is its secret, which is not shown again:",
                secret,
            ]
            return Answer({"webhook_id": id_, "secret": secret}, parts)
    raise Contended


def show(site: Site) -> Answer:
    found = [
        (webhook, FAILURES.read(site.ports, webhook.id).value or Failures())
        for webhook in items.every(site.ports)
    ]
    parts = [part for webhook, failures in found for part in ("", *_described(webhook, failures))]
    data = {"webhooks": [_as_data(webhook, failures) for webhook, failures in found]}
    return Answer(data, parts[1:] or ["There is no webhook. `webhook add URL` adds one."])


def remove(site: Site, webhook_id: str) -> Answer:
    ports, webhook_id = site.ports, webhook_id.strip().lower()
    if webhook_id not in (webhook.id for webhook in items.every(ports)):
        raise UsageError(f"No webhook has the id {webhook_id[:40]!r}. `webhook list` gives them.")
    REMOVALS.update(ports, webhook_id, lambda _: (Removal(ports.clock.now_ms()), NEVER_MS))
    delete_all(ports, [WEBHOOKS.key(ALL, webhook_id), FAILURES.key(webhook_id)])
    said = f"The webhook {webhook_id} is removed. Nothing more is sent to it."
    return Answer({"webhook_id": webhook_id, "removed": True}, [said])


def _checked(text: str) -> str:
    """By the parser of the library that will call it."""
    if len(text) > _LONGEST_URL or any(character.isspace() for character in text):
        raise UsageError(f"URL: it can have no spaces, and at most {_LONGEST_URL:,} characters.")
    try:
        url = httpx.URL(text)
        host = url.host
    except (httpx.InvalidURL, ValueError) as error:
        raise UsageError(f"URL: {error}") from None
    if url.scheme not in ("http", "https") or not host:
        raise UsageError("URL: give a whole address, such as https://example.org/word-duel.")
    if url.port is not None and not 0 < url.port < 2**16:
        raise UsageError(f"URL: {url.port} is not a port.")
    if url.scheme == "http" and not _is_loopback(host):
        raise UsageError("URL: use https://. Plain http:// is only for localhost.")
    if url.userinfo:
        raise UsageError("URL: leave out the user and password. Check each message's signature.")
    return text


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _described(webhook: Webhook, failures: Failures) -> Iterator[str | Table]:
    yield f"{webhook.id}  {webhook.url}"
    yield f"Added {when(webhook.added_ms)} UTC, for {_types_in_words(webhook)}."
    if webhook.gone_ms:
        yield f"Off since it answered 410 at {when(webhook.gone_ms)}. Remove it, and add it again."
    elif failures.recovered_ms:
        yield f"Working again since {when(failures.recovered_ms)}."
    else:
        yield "Failing." if failures.latest else "No failure in the last 30 days."
    if failures.latest:
        rows = (
            (when(own.at_ms), own.type, own.message_id, _next_step(own), own.status or own.cause)
            for own in failures.latest
        )
        yield table(["Date", "Type", "Id", "Then", "Answer"], rows)


def _next_step(failure: Failure) -> str:
    return "given up" if failure.is_last else "retry set"


def _types_in_words(webhook: Webhook) -> str:
    return ", ".join(webhook.types) or "every type of event"


def _as_data(webhook: Webhook, failures: Failures) -> dict[str, Any]:
    return {
        "webhook_id": webhook.id,
        "url": webhook.url,
        "types": list(webhook.types or TYPES),
        "added_at": webhook.added_ms,
        "disabled_at": webhook.gone_ms or None,
        "recovered_at": failures.recovered_ms or None,
        "failures": [
            {
                "at": own.at_ms,
                "type": own.type,
                "message_id": own.message_id,
                "status": own.status,
                "cause": own.cause or None,
                "given_up": own.is_last,
            }
            for own in failures.latest
        ],
    }
