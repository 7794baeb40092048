"""All that is stored about a guest, as they may see it: no secret's hash, no rival's letters."""

from wordduel.protocol.players import Export
from wordduel.protocol.puzzle_ids import date_of
from wordduel.protocol.puzzle_views import puzzle_summary
from wordduel.protocol.records import record_view
from wordduel.rules.modes import MODES
from wordduel.service.matches import records
from wordduel.service.players import match_lists, profiles
from wordduel.service.players.allowances import EXPORTS
from wordduel.service.players.guests import SignIn
from wordduel.service.ports import Ports
from wordduel.service.puzzles import boards
from wordduel.service.ratings import steps
from wordduel.service.rooms import whereabouts

# The longest match takes 17 KB of a function's reply, which holds 6 MB, and a puzzle 1 KB.
MATCHES_AT_ONCE = 250
PUZZLES_AT_ONCE = 500


def export(ports: Ports, caller: SignIn, cursor: str, site_url: str) -> Export:
    """The cursor joins those of the two lists. One that has ended leaves its part empty."""
    guest, player_id = caller.guest, caller.guest.player_id
    EXPORTS.spend(ports, player_id)
    after_match, _, after_puzzle = cursor.partition(".")
    entries, next_match = (
        match_lists.entries(ports, player_id, after_match or None, MATCHES_AT_ONCE)
        if after_match or not cursor
        else ([], None)
    )
    played, next_puzzle = (
        boards.of_all(ports, player_id, after_puzzle, PUZZLES_AT_ONCE)
        if after_puzzle or not cursor
        else ([], None)
    )
    rated = [step for mode in MODES for step in steps.history(ports, player_id, mode)]
    by_match = {step["match_id"]: step for step in rated}
    return {
        "profile": profiles.profile(ports, guest),
        "devices": profiles.devices(caller),
        "rooms": whereabouts.visited(ports, guest),
        "steps": rated,
        "streak_dates": {
            language: list(map(date_of, tally.streak_days))
            for language, tally in guest.dailies.items()
        },
        "matches": [
            record_view(record, record.seats[player_id], by_match.get(record.id))
            for record in records.find_many(ports, (entry.match_id for entry in entries))
        ],
        "puzzles": [puzzle_summary(puzzle, player_id, board, site_url) for puzzle, board in played],
        "cursor": f"{next_match or ''}.{next_puzzle or ''}" if next_match or next_puzzle else None,
    }
