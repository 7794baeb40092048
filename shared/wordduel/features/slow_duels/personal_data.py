"""Whose the stored kinds of slow duels are. A guest's own list finds those that are live."""

from collections.abc import Mapping
from itertools import islice

from wordduel.features.slow_duels import actions, items, upkeep, views
from wordduel.features.slow_duels.consumers import SLOW_DUEL_NEWS
from wordduel.features.slow_duels.items import DUELS, OWN_DUELS, SCORES
from wordduel.features.slow_duels.models import OwnSlowDuels
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Addresses
from wordduel.players.guests import Guest
from wordduel.players.ownership import ExportRequest, IdsOnly, Own, Part, delete_all, try_to_clear

SCORES_EXPORTED = 5_000


def _export(request: ExportRequest) -> Mapping[str, object]:
    ports, guest, addresses = request.ports, request.guest, Addresses(request.site_url, "")
    duels, people = actions.own_duels(ports, guest)
    scores = islice(SCORES.find_all(ports, guest.player_id), SCORES_EXPORTED)
    own: OwnSlowDuels = {
        "duels": [views.duel_view(ports, addresses, d, people, guest.player_id) for d in duels],
        "scores": [{**views.score_view(own), "player_id": at.key.sort} for at, own in scores],
        "refused": list(OWN_DUELS.of(guest).refused_makers),
    }
    return {"slow_duels": own}


def _holdings(storage: Storage, guest: Guest) -> Mapping[str, object]:
    duels = items.read_all(storage, OWN_DUELS.of(guest).slow_duels)
    return {"slow_duels": any(duel.is_live for duel in duels)}


def _erase(storage: Storage, player_id: str) -> bool:
    """Their scores go after the duels, since resigning adds to them; and their rivals' sides of
    those first, since it is their own that find them."""
    has_left = upkeep.leave_all(storage, player_id)
    rivals = [item.key.sort for item in SCORES.items(storage, player_id)]
    delete_all(storage, [SCORES.key(rival_id, player_id) for rival_id in rivals])
    return try_to_clear(storage, SCORES.key(player_id).partition) and has_left


KINDS = (
    IdsOnly(DUELS, restored=upkeep.revive),
    Own(SCORES, export=_export, holdings=_holdings, erase=_erase),
    IdsOnly(SLOW_DUEL_NEWS),
    # Going back to a backup must not let anyone's offers through again.
    Part(OWN_DUELS, carried=lambda backed_up, newer: {"refused_makers": newer.refused_makers}),
)
