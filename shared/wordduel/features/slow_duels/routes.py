"""Routes for slow duels. A pupil with a card can play them only within their class."""

from wordduel.features.slow_duels import actions, views
from wordduel.features.slow_duels.changes import Found
from wordduel.features.slow_duels.models import (
    Declining,
    DuelId,
    NewSlowDuel,
    SlowDuels,
    SlowDuelView,
    SlowGuess,
)
from wordduel.features.slow_duels.rules import Terms
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.routes import Addresses, Request, Routes
from wordduel.players.guests import Guest

DEFAULT_TURN_HOURS = 24

routes = Routes()


@routes.add(
    "POST", "/slow-duels", status=201, also=[404, 409], throttle="slow duels", for_cards=True
)
def create_slow_duel(
    ports: Ports, addresses: Addresses, request: Request, guest: Guest, body: NewSlowDuel
) -> SlowDuelView:
    """Offer a slow duel

    An offer lasts 7 days. A player can have 30 open or running, not counting offers to them. A
    `rival_id` is `not_found` unless the caller has played them or shares a group with them; also if
    they refuse the caller's offers, or have 40 waiting. A pupil with a card can meet only their own
    class.
    """
    language = body.language or request.language
    terms = Terms(language, body.turn_hours or DEFAULT_TURN_HOURS, body.rival_id)
    return _view(ports, addresses, guest, actions.offer(ports, guest, terms))


@routes.add("GET", "/slow-duels/{duel_id}", for_cards=True)
def get_slow_duel(
    storage: Storage, addresses: Addresses, guest: Guest, duel_id: DuelId
) -> SlowDuelView:
    """A slow duel of mine, or an offer that I may accept

    A turn that has run out is skipped by the time this answers. A duel can be fetched for 30 days
    after its end.
    """
    return _view(storage, addresses, guest, actions.look(storage, guest, duel_id))


@routes.add("POST", "/slow-duels/{duel_id}/accept", also=[409, 422], for_cards=True)
def accept_slow_duel(
    storage: Storage, addresses: Addresses, guest: Guest, duel_id: DuelId
) -> SlowDuelView:
    """Accept an offer, and move first

    Repeating it changes nothing. If someone else was first, or it is withdrawn, it is
    `wrong_phase`. Accepting your own is `invalid`.
    """
    return _view(storage, addresses, guest, actions.accept(storage, guest, duel_id))


@routes.add("POST", "/slow-duels/{duel_id}/decline", also=[409], for_cards=True)
def decline_slow_duel(
    storage: Storage, addresses: Addresses, guest: Guest, duel_id: DuelId, body: Declining
) -> SlowDuelView:
    """Turn down an offer, or take back my own

    Someone else's offer by link stays open for others.
    """
    found = actions.decline(storage, guest, duel_id, refuse_more=body.refuse_more)
    return _view(storage, addresses, guest, found)


@routes.add("POST", "/slow-duels/{duel_id}/resign", also=[409], for_cards=True)
def resign_slow_duel(
    storage: Storage, addresses: Addresses, guest: Guest, duel_id: DuelId
) -> SlowDuelView:
    """Give a slow duel up

    It needs no turn, and repeating it changes nothing. For an offer it is the same as declining.
    """
    return _view(storage, addresses, guest, actions.resign(storage, guest, duel_id))


@routes.add("POST", "/slow-duels/{duel_id}/guesses", also=[409], for_cards=True)
def guess_slow_duel(
    ports: Ports, addresses: Addresses, guest: Guest, duel_id: DuelId, body: SlowGuess
) -> SlowDuelView:
    """Play a row of a slow duel

    A guess after the end is `seat_finished`. Any `row` but the next is `stale_round`, unless it
    repeats the caller's word there. Out of turn it is `not_your_turn`.
    """
    found = actions.guess(ports, guest, duel_id, body.word, body.row)
    return _view(ports, addresses, guest, found)


@routes.add("POST", "/slow-duels/{duel_id}/rematch", also=[409], for_cards=True)
def rematch_slow_duel(
    ports: Ports, addresses: Addresses, guest: Guest, duel_id: DuelId
) -> SlowDuelView:
    """Ask for another, on the same terms

    It gives the new duel. The first of the two to ask makes an offer, and the second accepts it.
    While that duel is open or running, repeating this changes nothing.
    """
    return _view(ports, addresses, guest, actions.rematch(ports, guest, duel_id))


@routes.add("GET", "/players/me/slow-duels", for_cards=True)
def list_slow_duels(storage: Storage, addresses: Addresses, guest: Guest) -> SlowDuels:
    """My slow duels, those that wait for me first"""
    return {"duels": views.own_views(storage, addresses, guest)}


def _view(storage: Storage, addresses: Addresses, guest: Guest, found: Found) -> SlowDuelView:
    return views.duel_view(storage, addresses, found.duel, found.people, guest.player_id)
