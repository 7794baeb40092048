"""All that is stored about a guest, as they may see it: no secret's hash, no rival's letters."""

from wordduel.protocol.players import Export
from wordduel.protocol.records import record_view
from wordduel.rules.modes import MODES
from wordduel.service.matches import records
from wordduel.service.players import match_lists, profiles
from wordduel.service.players.allowances import EXPORTS
from wordduel.service.players.guests import SignIn
from wordduel.service.ports import Ports
from wordduel.service.ratings import steps
from wordduel.service.rooms import whereabouts

# The longest match takes 17 KB of a function's reply, which holds 6 MB.
MATCHES_AT_ONCE = 250


def export(ports: Ports, caller: SignIn, cursor: str | None) -> Export:
    guest, player_id = caller.guest, caller.guest.player_id
    EXPORTS.spend(ports, player_id)
    entries, cursor = match_lists.entries(ports, player_id, cursor, MATCHES_AT_ONCE)
    rated = [step for mode in MODES for step in steps.history(ports, player_id, mode)]
    by_match = {step["match_id"]: step for step in rated}
    return {
        "profile": profiles.profile(ports, guest),
        "devices": profiles.devices(caller),
        "rooms": whereabouts.visited(ports, guest),
        "steps": rated,
        "matches": [
            record_view(record, record.seats[player_id], by_match.get(record.id))
            for record in records.find_many(ports, (entry.match_id for entry in entries))
        ],
        "cursor": cursor,
    }
