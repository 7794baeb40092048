"""The route for reporting a player, and its wire models."""

from typing import Annotated, get_args

from pydantic import Field
from typing_extensions import TypedDict

from wordduel.features.moderation import reports
from wordduel.features.moderation.reports import ReportReason
from wordduel.game.names import NAME_LIMIT_BYTES
from wordduel.platform.incoming import Incoming
from wordduel.platform.models import NamedEnum
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Routes
from wordduel.platform.venues.directory import Venues
from wordduel.players.guests import Guest


class NewReport(Incoming):
    """A player whom the operator should look at."""

    player_id: str
    """Whom it is about."""
    reason: ReportReason
    """An offensive `name`, or `cheating`.

    Example: "name"
    """
    name: Annotated[str, Field(max_length=NAME_LIMIT_BYTES)] | None = None
    """The name that the caller saw. By default it is the one in the latest room or party that the
    two shared, or else the player's own."""


class Report(TypedDict):
    """It is kept for the operator. The player is not told."""

    player_id: str
    """Whom it is about."""
    reason: ReportReason
    """An offensive `name`, or `cheating`."""


routes = Routes()


@routes.add("POST", "/reports", status=202, also=[404])
def create_report(storage: Storage, venues: Venues, guest: Guest, body: NewReport) -> Report:
    """Report a player's name, or their cheating

    Reporting yourself is `invalid`, and an unknown player is `not_found`.
    """
    shown = reports.names_in_venues(storage, venues, guest, body.player_id)
    reports.make(storage, guest.player_id, body.player_id, body.reason, shown, body.name)
    return {"player_id": body.player_id, "reason": body.reason}


ENUMS = (NamedEnum("ReportReason", get_args(ReportReason), "What a player is reported for."),)
