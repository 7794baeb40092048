"""Whose the stored kinds of players and of the platform are."""

from collections.abc import Mapping

from wordduel.platform import (
    allowances,
    allowed_words,
    bounds,
    deliveries,
    events,
    jobs,
    readiness,
    restrictions,
)
from wordduel.platform.ports import Ports
from wordduel.players import authentication, cards, devices, presence
from wordduel.players.guests import GUESTS, Guest
from wordduel.players.models import device_views, exported_subscriptions
from wordduel.players.ownership import Copied, ExportRequest, IdsOnly, Nobodys, Operators, Own


def _devices(request: ExportRequest) -> Mapping[str, object]:
    return {
        "devices": device_views(request.guest, request.device),
        "subscriptions": exported_subscriptions(request.guest),
    }


def _ways_back(ports: Ports, guest: Guest) -> Mapping[str, object]:
    return {"recovery_code": guest.recovery_hash, "other_devices": len(guest.devices) > 1}


def _rooms(request: ExportRequest) -> Mapping[str, object]:
    return {"rooms": presence.visited(request.ports, request.guest)}


KINDS = (
    # What lies beside the guest, under `player#ID`, goes last too.
    Own(GUESTS, export=_devices, holdings=_ways_back, goes_last=True),
    Own(allowances.SPENT, goes_last=True),
    Own(allowances.ROOM_ALLOWANCE.recent, goes_last=True),
    Own(presence.VISITS, export=_rooms, venues=presence.visited, goes_last=True),
    Copied(cards.HOLDERS),
    IdsOnly(presence.SOCKET_ROOMS),
    IdsOnly(devices.LINK_OFFERS),
    Nobodys(authentication.FORGOTTEN),
    Nobodys(events.MARKERS),
    Nobodys(readiness.RESTORING),
    Nobodys(jobs.JOBS, backed_up="never"),  # Whatever needs one makes it again as it is restored.
    # By the time of a restore, these would be no news.
    IdsOnly(deliveries.PUT_OFF, backed_up="never"),
    IdsOnly(deliveries.DELIVERIES, backed_up="never"),
    Operators(bounds.STEPS_TAKEN, backed_up="never"),
    Operators(readiness.HEALTH_CHECKS, backed_up="never"),
    Operators(restrictions.RESTRICTIONS),
    Operators(allowed_words.ALLOWED_WORDS),
)
