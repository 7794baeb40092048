"""Whose the stored kinds of moderation are."""

from wordduel.features.moderation import action_log, reports
from wordduel.platform.ports import Storage
from wordduel.players.ownership import IdsOnly, Operators, Own


def _erase_reports(storage: Storage, player_id: str) -> bool:
    reports.REPORTS.dismiss(storage, player_id)
    return True


KINDS = (
    # A report is its subject's, but only the operator's export has it: the player is not told.
    # It keeps the name that was reported, whatever they are renamed to.
    Own(reports.REPORTS, erase=_erase_reports),
    IdsOnly(reports.REPORTS_MADE),
    Operators(action_log.ENTRIES),
)
