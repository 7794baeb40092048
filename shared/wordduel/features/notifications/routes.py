"""Routes for this device's notifications. None is for a pupil with a card, whose computer may be
another child's in a moment."""

from dataclasses import replace

from wordduel.features.notifications.models import (
    NewSubscription,
    OwnSubscription,
    SubscriptionView,
)
from wordduel.features.notifications.notices import KINDS
from wordduel.platform import bounds
from wordduel.platform.allowances import Allowance, Rate
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Addresses, Request, Routes
from wordduel.players import guests
from wordduel.players.guests import Guest, SignIn, Subscription

SUBSCRIBING = Allowance(
    "changes to notifications", Rate(60, 10_000), bounds.CHANGES, bounds.PUSHES_FOR_A_CHANGE
)

routes = Routes()


@routes.add("POST", "/players/me/push-subscriptions", status=201)
def subscribe(
    storage: Storage, addresses: Addresses, request: Request, caller: SignIn, body: NewSubscription
) -> SubscriptionView:
    """Notify this device, or change what it is notified of

    Subscribe with the `push_public_key` of `/config`. A device has one subscription, which this
    replaces, and which ends when the device is signed out. A push decrypts to the JSON `{kind,
    title, body, lang, url, tag}`, in which `url` is the path of the page to open.
    """
    device_id = caller.device.id

    def subscribed(guest: Guest) -> Guest:
        if not guest.has_device(device_id):
            raise guests.unknown()
        muted = earlier.muted if (earlier := guest.subscriptions.get(device_id)) else ()
        subscription = Subscription(
            body.endpoint,
            body.keys.p256dh,
            body.keys.auth,
            addresses.site_url,
            body.language or request.language,
            muted if body.kinds is None else tuple(k for k in KINDS if k not in body.kinds),
        )
        # One browser can have been signed in twice, and must not hear everything twice.
        others = {id_: s for id_, s in guest.subscriptions.items() if s.endpoint != body.endpoint}
        return replace(guest, subscriptions={**others, device_id: subscription})

    SUBSCRIBING.spend(storage, caller.guest.player_id)
    guest = guests.change(storage, caller.guest.player_id, subscribed)
    return _view(guest.subscriptions[device_id])


@routes.add("GET", "/players/me/push-subscriptions")
def get_subscription(caller: SignIn) -> OwnSubscription:
    """What this device is notified of"""
    own = caller.guest.subscriptions.get(caller.device.id)
    return {"subscription": _view(own) if own else None}


@routes.add("DELETE", "/players/me/push-subscriptions", status=204)
def unsubscribe(storage: Storage, caller: SignIn) -> None:
    """Stop notifying this device"""
    guests.change(storage, caller.guest.player_id, lambda g: g.unsubscribed(caller.device.id))


def _view(subscription: Subscription) -> SubscriptionView:
    """Without the endpoint and the keys, which are enough to reach the device."""
    kinds = [kind for kind in KINDS if kind not in subscription.muted]
    return {"language": subscription.language, "kinds": kinds}
