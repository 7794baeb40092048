"""The REST API's bodies that are for the operator's sake: reports, and the site's health."""

from typing import Literal

from typing_extensions import TypedDict

from wordduel.platform.incoming import Incoming

ReportReason = Literal["name", "cheating"]


class NewReport(Incoming):
    """A player whom the operator should look at."""

    player_id: str
    reason: ReportReason


class Report(TypedDict):
    """It is kept for the operator. The player is not told."""

    player_id: str
    reason: ReportReason


class Health(TypedDict):
    """The server is up, and its storage takes a write."""

    status: Literal["ok"]
    version: str
