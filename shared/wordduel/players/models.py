"""The wire models of players and their devices."""

from collections.abc import Iterable
from typing import NotRequired
from urllib.parse import urlsplit

from typing_extensions import TypedDict

from wordduel.game.clock import Phase
from wordduel.game.durations import DAY_MS
from wordduel.platform.incoming import Incoming, preferred_language
from wordduel.platform.models import Int64
from wordduel.platform.venues.directory import Place
from wordduel.players.guests import Guest
from wordduel.players.names import Name
from wordduel.players.tokens import Device


class NewPlayer(Incoming):
    """Without a name, one is made up: in `language`, or else by Accept-Language."""

    name: Name | None = None
    """1 to 20 characters as a reader counts them."""
    language: str | None = None  # Release 1.0 ignored it, so an unknown one is not an error.
    """The language of a made-up name. An unknown one is passed over."""
    program: bool | None = None
    """True declares, for good, that a program plays this guest. It is then always shown as one, and
    has no quick match, rating or leaderboard."""

    def name_language(self, accept_language: str) -> str:
        return preferred_language(f"{self.language or ''},{accept_language}")


class Identity(TypedDict):
    """A player."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    has_card: NotRequired[bool]
    """True for a pupil whom a teacher made, who meets nobody outside their class. Keep a way to
    sign them out always in view."""


class Welcome(Identity):
    """A player, and this device's token."""

    token: str
    """This device's secret."""


class PlaceView(TypedDict):
    """A room or a party in which the caller has a seat, or which they host."""

    code: str
    """Its six letters and digits."""
    kind: str
    """`room` or `party`.

    Example: "room"
    """
    phase: Phase
    """Where play stands. A match is running in any but `lobby` and `finished`."""


class Restored(TypedDict):
    """Whom the browser's cookies stand for."""

    guest: Welcome | None
    """The latest that the server knows, or null."""
    others: NotRequired[list[Welcome]]
    """The rest that the server knows, if there are any."""
    unknown: NotRequired[int]
    """For how many more guests it has a cookie that the server does not know now."""


class LinkCode(TypedDict):
    """Good once. Whoever has it can become this player."""

    code: str
    """12 letters and digits, in groups.

    Example: "K7QF-2MXD-39TW"
    """
    link_url: str
    """Opens the web client with this code."""
    expires_at: Int64
    """When it lapses, in Unix milliseconds."""
    qr: list[str]
    """`link_url` as a QR code with its margin: rows of `1` for dark and `0` for light."""


class RecoveryCode(TypedDict):
    """Shown this once, and good until it is replaced."""

    code: str
    """The player's id and 128 secret bits, as groups of hexadecimal digits.

    Example: left out
    """


class DeviceCode(Incoming):
    """A link code, a recovery code, or the code on a pupil's card."""

    code: str
    """Case, spaces and dashes do not matter.

    Example: "K7QF-2MXD-39TW"
    """


class DeviceView(TypedDict):
    """One token."""

    device_id: str
    """The device's id, which is no secret."""
    created_at: Int64 | None
    """When it was added, in Unix milliseconds. Null for a token from release 1.0."""
    used_at: Int64 | None
    """The start of its last day of use, in UTC; null if none is noted."""
    platform: str | None
    """Such as `Android`, by its User-Agent when it was added; null if unknown."""
    current: bool
    """Whether it is the caller's own."""


class ExportedSubscription(TypedDict):
    """One device's, to notifications. Its endpoint and keys are secret."""

    device_id: str
    """The device's id."""
    service: str
    """The push service's host."""
    language: str
    """The language that notifications are written in."""
    muted: list[str]
    """The kinds that are not sent."""


class Devices(TypedDict):
    """Those that are signed in."""

    devices: list[DeviceView]
    """At most 10, oldest first."""


def identity_view(guest: Guest) -> Identity:
    identity: Identity = {
        "player_id": guest.player_id,
        "name": guest.name,
        "program": guest.is_program,
    }
    return {**identity, "has_card": True} if guest.card else identity


def device_views(guest: Guest, current: Device | None) -> list[DeviceView]:
    return [
        {
            "device_id": device.id,
            "created_at": device.created_ms,
            "used_at": _start_of_day(guest.used_ms.get(device.id)),
            "platform": device.platform,
            "current": device == current,
        }
        for device in guest.devices
    ]


def place_views(places: Iterable[Place]) -> list[PlaceView]:
    running_first = sorted(places, key=lambda place: not place.is_running)
    return [{"code": p.code, "kind": p.kind, "phase": p.phase} for p in running_first]


def _start_of_day(at_ms: int | None) -> int | None:
    return None if at_ms is None else at_ms - at_ms % DAY_MS


def exported_subscriptions(guest: Guest) -> list[ExportedSubscription]:
    return [
        {
            "device_id": device_id,
            "service": urlsplit(own.endpoint).netloc,
            "language": own.language,
            "muted": list(own.muted),
        }
        for device_id, own in guest.subscriptions.items()
    ]
