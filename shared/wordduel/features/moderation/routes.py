"""The route for reporting a player, and its wire models."""

from typing import get_args

from typing_extensions import TypedDict

from wordduel.features.moderation import reports
from wordduel.features.moderation.reports import ReportReason
from wordduel.platform.incoming import Incoming
from wordduel.platform.models import NamedEnum
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Routes
from wordduel.players.guests import Guest


class NewReport(Incoming):
    """A player whom the operator should look at."""

    player_id: str
    """Whom it is about."""
    reason: ReportReason
    """An offensive `name`, or `cheating`.

    Example: "name"
    """


class Report(TypedDict):
    """It is kept for the operator. The player is not told."""

    player_id: str
    """Whom it is about."""
    reason: ReportReason
    """An offensive `name`, or `cheating`."""


routes = Routes()


@routes.add("POST", "/reports", status=202, also=[404])
def create_report(storage: Storage, guest: Guest, body: NewReport) -> Report:
    """Report a player's name, or their cheating

    Reporting yourself is `invalid`, and an unknown player is `not_found`.
    """
    reports.make(storage, guest.player_id, body.player_id, body.reason)
    return {"player_id": body.player_id, "reason": body.reason}


ENUMS = (NamedEnum("ReportReason", get_args(ReportReason), "What a player is reported for."),)
