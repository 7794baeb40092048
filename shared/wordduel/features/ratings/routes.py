"""Routes for ratings."""

from typing import Annotated

from wordduel.features.ratings import views
from wordduel.features.ratings.models import RatingHistory
from wordduel.features.ratings.views import CHARTED
from wordduel.game.modes import MODE_NAMES, ModeName
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Routes
from wordduel.players.guests import Guest

Mode = Annotated[str, "Which game."]


routes = Routes()


@routes.add("GET", "/players/me/ratings/{mode}", for_cards=True)
def get_rating_history(storage: Storage, guest: Guest, mode: Mode) -> RatingHistory:
    """How my rating has moved"""
    latest, _ = views.history(storage, guest.player_id, known_mode(mode), CHARTED)
    return {"steps": latest}


def known_mode(text: str) -> ModeName:
    for mode in MODE_NAMES:
        if mode == text:
            return mode
    raise Refusal("not_found", f"The modes are {', '.join(MODE_NAMES)}.")
