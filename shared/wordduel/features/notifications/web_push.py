"""Turning a notice into a push for each device (RFC 8030). Only the sender imports this."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

from pydantic_core import to_json

from wordduel.features.notifications import encryption, keys, services
from wordduel.features.notifications.keys import PUSH_KEYS, PushKeys
from wordduel.features.notifications.notices import Notice, Notices, listening
from wordduel.game.durations import HOUR_MS, NEVER_MS
from wordduel.game.names import isolated
from wordduel.game.refusal import Refusal
from wordduel.platform.deliveries import Delivery, Parcel, Post, Topic
from wordduel.platform.ports import Storage
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest, Subscription

_SIGNED_FOR_MS = 12 * HOUR_MS  # A service accepts up to 24.
_OVER = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


def site_keys(storage: Storage) -> PushKeys:
    """They are made on first use."""
    return PUSH_KEYS.update(storage, keys.ID, lambda own: (own or encryption.new_keys(), NEVER_MS))


def make_keys(storage: Storage, delivery: Delivery, site_url: str | None) -> list[Parcel]:
    """The topic by which the REST function asks for them."""
    site_keys(storage)
    return []


def topic_of(notices: Notices) -> Topic:
    return lambda storage, delivery, site_url: _parcels(storage, delivery, notices)


def _parcels(storage: Storage, delivery: Delivery, notices: Notices) -> Iterator[Parcel]:
    by_player, receivers = notices(storage, delivery.subject), set(delivery.receivers)
    players = by_player.keys() & {receiver.partition(" ")[0] for receiver in receivers}
    if not players:
        return
    own_keys, now_ms = site_keys(storage), storage.clock.now_ms()
    for _, guest in GUESTS.find_many(storage, list(map(GUESTS.key, sorted(players)))):
        for receiver, subscription in listening(guest, delivery.topic).items():
            if receiver not in receivers:
                continue
            on_refusal = partial(_end_if_over, storage, receiver, subscription.endpoint)
            try:
                post = _post(delivery, by_player[guest.player_id], subscription, own_keys, now_ms)
            except ValueError:  # Nothing could ever reach it.
                on_refusal(HTTPStatus.GONE)
            else:
                yield Parcel(receiver, post, on_refusal)


def _post(
    delivery: Delivery, notice: Notice, subscription: Subscription, own_keys: PushKeys, now_ms: int
) -> Post:
    if (host := services.host_of(subscription.endpoint)) is None:
        raise ValueError("It is no longer a known service.")
    language = subscription.language
    values = {name: isolated(value) for name, value in notice.values.items()}
    message = {
        "kind": delivery.topic,
        "title": notice.texts.say(f"{notice.key}.title", language, **values),
        "body": notice.texts.say(f"{notice.key}.body", language, **values),
        "lang": language,
        "url": notice.path,
        "tag": notice.tag,
    }
    claims: dict[str, str | int] = {
        "aud": f"https://{host}",
        "exp": (now_ms + _SIGNED_FOR_MS) // 1000,
        "sub": f"https://{urlsplit(subscription.site_url).hostname}",
    }
    headers = {
        "authorization": encryption.authorization(own_keys, claims),
        "content-encoding": "aes128gcm",
        "content-type": "application/octet-stream",
        "ttl": str(max(0, delivery.until_ms - now_ms) // 1000),
        # Anything less waits until a sleeping phone is picked up.
        "urgency": "high" if delivery.topic in ("reminder", "invitation") else "normal",
    }
    return Post(
        subscription.endpoint, headers, encryption.encrypted(to_json(message), subscription)
    )


def _end_if_over(storage: Storage, receiver: str, endpoint: str, status: int) -> None:
    player_id, _, device_id = receiver.partition(" ")

    def without_it(guest: Guest) -> Guest:
        own = guest.subscriptions.get(device_id)  # It may have been replaced meanwhile.
        return guest.unsubscribed(device_id) if own and own.endpoint == endpoint else guest

    if status in _OVER:
        with suppress(Refusal):  # The guest has gone.
            guests.change(storage, player_id, without_it)
