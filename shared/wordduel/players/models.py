"""The REST API's bodies about players: who they are, their devices, and how they have done."""

from typing import NotRequired

from typing_extensions import TypedDict

from wordduel.game.durations import DAY_MS
from wordduel.platform.incoming import Incoming
from wordduel.platform.models import Int64
from wordduel.players.guests import Guest
from wordduel.players.tokens import Device


class Identity(TypedDict):
    """A player."""

    player_id: str
    name: str


class Welcome(Identity):
    """A player, and this device's token."""

    token: str


class Restored(TypedDict):
    """Whom the browser's cookies stand for."""

    guest: Welcome | None
    others: NotRequired[list[Welcome]]
    unknown: NotRequired[int]


class LinkCode(TypedDict):
    """Good once. Whoever has it can become this player."""

    code: str
    link_url: str
    expires_at: Int64
    qr: list[str]


class RecoveryCode(TypedDict):
    """Shown this once, and good until it is replaced."""

    code: str


class DeviceCode(Incoming):
    """A link code or a recovery code."""

    code: str


class DeviceView(TypedDict):
    """One token."""

    device_id: str
    created_at: Int64 | None
    used_at: Int64 | None
    platform: str | None
    current: bool


class Devices(TypedDict):
    """Those that are signed in."""

    devices: list[DeviceView]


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


def _start_of_day(at_ms: int | None) -> int | None:
    return None if at_ms is None else at_ms - at_ms % DAY_MS
