"""Routes for ratings."""

from wordduel.features.matches.rules.match import ModeName
from wordduel.features.matches.rules.modes import MODES
from wordduel.features.ratings import leaderboards, steps
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Routes
from wordduel.players.guests import Guest
from wordduel.players.models import Leaderboard, RatingHistory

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
