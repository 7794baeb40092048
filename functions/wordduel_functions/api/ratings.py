"""Routes for ratings."""

from wordduel.protocol.players import Leaderboard, RatingHistory
from wordduel.rules.match import ModeName
from wordduel.rules.modes import MODES
from wordduel.rules.refusal import Refusal
from wordduel.service.players.guests import Guest
from wordduel.service.ports import Storage
from wordduel.service.ratings import leaderboards, steps
from wordduel_functions.api.routes import Routes

routes = Routes()


@routes.add("GET", "/players/me/ratings/{mode}")
def get_rating_history(storage: Storage, guest: Guest, mode: str) -> RatingHistory:
    """How my rating has moved"""
    latest, _ = steps.history(storage, guest.player_id, _known(mode), steps.CHARTED)
    return {"steps": latest}


@routes.add("GET", "/leaderboards/{mode}", public=True)
def get_leaderboard(storage: Storage, mode: str) -> Leaderboard:
    """The best players"""
    return {"players": leaderboards.top(storage, _known(mode))}


def _known(text: str) -> ModeName:
    for mode in MODES:
        if mode == text:
            return mode
    raise Refusal("not_found", f"The modes are {', '.join(MODES)}.")
