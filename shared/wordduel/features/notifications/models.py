"""The wire models of notifications."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import partial
from typing import Annotated

from pydantic import AfterValidator
from typing_extensions import TypedDict

from wordduel.features.notifications import services
from wordduel.features.notifications.notices import KINDS, NotificationKind
from wordduel.platform.incoming import Incoming, LanguageCode
from wordduel.platform.models import NamedEnum


def encoded(raw: bytes) -> str:
    """In URL-safe base64 without padding, as all of Web Push is."""
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


def decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def _known_endpoint(endpoint: str) -> str:
    if services.host_of(endpoint) is None:
        services_ = "Apple's, Google's, Microsoft's or Mozilla's push service"
        raise ValueError(f"Input should be an https:// address at {services_}")
    return endpoint


def _key_of(size: int, text: str) -> str:
    characters = len(encoded(bytes(size)))
    if not re.fullmatch(rf"[A-Za-z0-9_+/-]{{{characters}}}=*", text):
        raise ValueError(f"Input should be {size} bytes in URL-safe base64")
    return encoded(decoded(text))


class SubscriptionKeys(Incoming):
    """The device's keys, in URL-safe base64."""

    p256dh: Annotated[str, AfterValidator(partial(_key_of, 65))]
    """Its public key, as an uncompressed point of 65 bytes."""
    auth: Annotated[str, AfterValidator(partial(_key_of, 16))]
    """Its secret of 16 bytes."""


class NewSubscription(Incoming):
    """A browser's `PushSubscription` as JSON, and what the device wants."""

    endpoint: Annotated[str, AfterValidator(_known_endpoint)]
    """At Apple's, Google's, Microsoft's or Mozilla's push service. Any other is `invalid`."""
    keys: SubscriptionKeys
    """What its notifications are encrypted with."""
    language: LanguageCode | None = None
    """The language to write them in. It defaults from Accept-Language."""
    kinds: list[NotificationKind] | None = None
    """Those to send. By default they stay as they were, and at first that is all of them."""


class SubscriptionView(TypedDict):
    """What this device is notified of."""

    language: LanguageCode
    """The language that notifications are written in."""
    kinds: list[NotificationKind]
    """Those that are sent."""


class OwnSubscription(TypedDict):
    """This device's."""

    subscription: SubscriptionView | None
    """Null if it has none, or if its push service has said that it is over."""


ENUMS = (
    NamedEnum(
        "NotificationKind",
        KINDS,
        "A slow duel's turn, its last two hours, an offer of one, or its result; a group's "
        "invitation to play; or a class's new homework.",
    ),
)
