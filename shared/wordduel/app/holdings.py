"""What a guest has, so that a client can say what changing to another would leave behind."""

from itertools import islice

from wordduel.app import profiles
from wordduel.app.profiles import Holding, Holdings
from wordduel.features.parties import records, word_lists
from wordduel.features.puzzles import items
from wordduel.features.puzzles.items import BOARDS
from wordduel.platform.ports import Ports
from wordduel.players import presence
from wordduel.players.guests import Guest

_BOARDS_SEARCHED = 100  # Whoever has more has plenty else.


def of(ports: Ports, guest: Guest) -> Holdings:
    player_id = guest.player_id
    latest = islice(BOARDS.find_all(ports, player_id, descending=True), _BOARDS_SEARCHED)
    challenges, _ = items.challenge_boards(ports, player_id, "", _BOARDS_SEARCHED)
    held: dict[Holding, object] = {
        "matches": guest.tallies or guest.has_uncounted_matches or guest.ratings,
        "daily_words": guest.dailies,
        "unfinished_words": any(board.rows and not board.finished for _, board in latest),
        # A link that was only opened leaves a board too.
        "challenges": any(board.rows or puzzle.maker == player_id for puzzle, board in challenges),
        "joined_parties": records.joined(ports, player_id, "", records.PAGE_SIZE)[0],
        "hosted_parties": records.hosted(ports, player_id, "", records.PAGE_SIZE)[0],
        "word_lists": word_lists.used_lists(ports, player_id, "", 1)[0],
        "seat": presence.current_venue(ports, guest),
        "recovery_code": guest.recovery_hash,
        "other_devices": len(guest.devices) > 1,
    }
    return {
        "player_id": player_id,
        "name": guest.name,
        "created_at": guest.devices[0].created_ms,
        "stats": profiles.stats(ports, guest),
        "holds": [holding for holding, found in held.items() if found],
    }
