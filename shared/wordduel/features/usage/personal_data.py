"""Whose the stored kinds of usage are."""

from collections.abc import Mapping

from wordduel.features.usage.counts import ACTIVITY, USAGE
from wordduel.platform.models import date_of
from wordduel.players.ownership import ExportRequest, Nobodys, Part


def _active_dates(request: ExportRequest) -> Mapping[str, object]:
    return {"active_dates": list(map(date_of, ACTIVITY.of(request.guest).active_days))}


KINDS = (Nobodys(USAGE), Part(ACTIVITY, export=_active_dates))
