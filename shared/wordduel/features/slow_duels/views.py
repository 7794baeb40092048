"""A slow duel as one person may see it. Each view is built by naming what goes in."""

from collections.abc import Mapping

from wordduel.features.matches.rules.duel import skips
from wordduel.features.slow_duels import actions
from wordduel.features.slow_duels.changes import RESULT_IS_NEWS_MS
from wordduel.features.slow_duels.items import OWN_DUELS, SCORES
from wordduel.features.slow_duels.models import Rival, ScoreBetween, SlowDuelBasics, SlowDuelView
from wordduel.features.slow_duels.rivals import People
from wordduel.features.slow_duels.rules import Score, SlowDuel
from wordduel.game.programs import is_program
from wordduel.platform.allowances import Rate, ReadingAllowance
from wordduel.platform.bounds import LARGE_REQUESTS
from wordduel.platform.models import commitment, reveal_view
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Addresses
from wordduel.players.guests import Guest

MOST_AT_HOME = 8

# For a list that reads more than the longest home page does.
LONG_LISTS = ReadingAllowance("long lists", Rate(burst=60, refill_ms=10_000), LARGE_REQUESTS)
_FREE_DUELS = 40


def duel_view(
    storage: Storage, addresses: Addresses, duel: SlowDuel, people: People, viewer: str
) -> SlowDuelView:
    match, ids, rival_id = duel.match, duel.player_ids, duel.rival_of(viewer)
    names = people.names(storage, duel, viewer)
    has_rival = rival_id in people.guests
    score = (SCORES.read(storage, viewer, rival_id).value or Score()) if has_rival else None
    return {
        **_basics(duel, names, viewer),
        "url": addresses.slow_duel_url(duel.id),
        "players": [
            {**person_view(id_, names[id_]), "skips": skips(match, seat)}
            for seat, id_ in enumerate(ids)
        ],
        "offered_to": duel.offered_to,
        "turn": duel.mover,
        "board": [
            {"player_id": ids[move.seat], "letters": move.letters, "marks": move.marks}
            for move in match.round.moves
        ],
        "commitment": commitment(match.round),
        "reveal": reveal_view(match.round) if match.decided else None,
        "match_id": match.id if match.decided else None,
        "reason": match.result.reason if match.result else None,
        "withdrawal": duel.withdrawal,
        "score": score_view(score) if score else None,
        "rematch_id": duel.rematch_id,
    }


def own_views(storage: Storage, addresses: Addresses, guest: Guest) -> list[SlowDuelView]:
    if len(OWN_DUELS.of(guest).slow_duels) > _FREE_DUELS:
        LONG_LISTS.spend(storage, guest.player_id)
    duels, people = actions.own_duels(storage, guest)
    return [duel_view(storage, addresses, duel, people, guest.player_id) for duel in duels]


def at_home(storage: Storage, guest: Guest) -> list[SlowDuelBasics]:
    viewer, since_ms = guest.player_id, storage.clock.now_ms() - RESULT_IS_NEWS_MS

    def for_home(duels: list[SlowDuel]) -> list[SlowDuel]:
        """A recent end is news, and so comes before the duels that wait for someone else."""
        waiting = [duel for duel in duels if duel.waits_for(viewer)]
        ended = [duel for duel in duels if _is_news(duel, viewer) and duel.ends_ms > since_ms]
        others = [duel for duel in duels if duel.is_live and not duel.waits_for(viewer)]
        return [*waiting, *ended, *others][:MOST_AT_HOME]

    duels, people = actions.own_duels(storage, guest, for_home)
    return [_basics(duel, people.names(storage, duel), viewer) for duel in duels]


def score_view(score: Score) -> ScoreBetween:
    return {"won": score.won, "lost": score.lost, "drawn": score.drawn}


def _is_news(duel: SlowDuel, viewer: str) -> bool:
    """A result, or that their offer to someone came to nothing."""
    was_not_taken = bool(duel.offered_to) and duel.withdrawal in ("declined", "lapsed")
    return duel.status == "finished" or (was_not_taken and duel.maker == viewer)


def _basics(duel: SlowDuel, names: Mapping[str, str], viewer: str) -> SlowDuelBasics:
    options, rival_id = duel.match.options, duel.rival_of(viewer)
    assert options.turn_hours is not None
    return {
        "duel_id": duel.id,
        "status": duel.status,
        "language": options.language,
        "turn_hours": options.turn_hours,
        "rival": person_view(rival_id, names[rival_id]) if rival_id else None,
        "waits_for_you": duel.waits_for(viewer),
        "turn_ends_at": duel.ends_ms if duel.status == "playing" else None,
        "offer_ends_at": duel.ends_ms if duel.status == "open" else None,
        "ended_at": None if duel.is_live else duel.ends_ms,
        "outcome": duel.outcome_for(viewer),
    }


def person_view(player_id: str, name: str) -> Rival:
    return {"player_id": player_id, "name": name, "program": is_program(player_id)}
