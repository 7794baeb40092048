"""Routes for the operator's sake."""

from wordduel import VERSION
from wordduel.features.moderation import reports
from wordduel.features.moderation.models import Health, NewReport, Report
from wordduel.platform import health
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Routes
from wordduel.players.guests import Guest

routes = Routes()


@routes.add("POST", "/reports", status=202, also=[404])
def create_report(storage: Storage, guest: Guest, body: NewReport) -> Report:
    """Report a player's name, or their cheating"""
    reports.make(storage, guest.player_id, body.player_id, body.reason)
    return {"player_id": body.player_id, "reason": body.reason}


@routes.add("GET", "/health", public=True)
def get_health(storage: Storage) -> Health:
    """Whether storage answers"""
    health.check(storage)
    return {"status": "ok", "version": VERSION}


@routes.add("HEAD", "/health", public=True)
def check_health(storage: Storage) -> None:
    """The same, by its status alone"""
    health.check(storage)
