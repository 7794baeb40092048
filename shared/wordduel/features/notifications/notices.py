"""What a feature needs in order to notify players. It writes a delivery with `notifying`, and
`app/deliveries.py` lists the function that says what there is to tell when that is sent."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from wordduel.platform import deliveries
from wordduel.platform.ports import Storage
from wordduel.platform.store import Put
from wordduel.platform.texts import Texts
from wordduel.players.guests import GUESTS, Guest, Subscription

NotificationKind = Literal["turn", "reminder", "offer", "result", "invitation", "homework"]
KINDS: tuple[NotificationKind, ...] = get_args(NotificationKind)


@dataclass(frozen=True)
class Notice:
    """A notification, in no language yet. It never holds a hidden word, or any guess."""

    texts: Texts
    key: str  # Its texts are this with `.title` and with `.body`.
    path: str  # of the page that a tap opens
    tag: str  # It replaces an earlier one with the same.
    values: Mapping[str, str] = field(default_factory=dict)


# Given a delivery's subject: by player, for those to whom it is still news.
Notices = Callable[[Storage, str], Mapping[str, Notice]]


def notifying(
    storage: Storage, kind: NotificationKind, subject: str, player_ids: Iterable[str], until_ms: int
) -> list[Put]:
    """For a consumer. The receivers are those of these players' devices that want this kind."""
    found = GUESTS.find_many(storage, list(map(GUESTS.key, player_ids)))
    receivers = [receiver for _, guest in found for receiver in listening(guest, kind)]
    return deliveries.sending(storage, kind, subject, sorted(receivers), until_ms)


def listening(guest: Guest, kind: str) -> dict[str, Subscription]:
    """By receiver. Release 1.1 signs a device out and leaves its subscription."""
    return {
        f"{guest.player_id} {device_id}": subscription
        for device_id, subscription in guest.subscriptions.items()
        if kind not in subscription.muted and guest.has_device(device_id) and not guest.banned
    }
