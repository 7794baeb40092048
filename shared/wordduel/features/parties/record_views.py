"""A party's revealed rounds: whole for its host, and for a player their own."""

from collections.abc import Mapping

from wordduel.features.matches.rules.race import ROWS
from wordduel.features.parties.models import (
    OwnRound,
    PartyRecord,
    PartyResults,
    PartySummary,
    Played,
    ResultBoard,
    ResultRound,
)
from wordduel.features.parties.rules.party import Party
from wordduel.features.parties.rules.scorecard import Scorecard, ScoredBoard
from wordduel.features.parties.views import options_view, removed, standings
from wordduel.features.rooms.views import own_rows


def summary_view(party: Party) -> PartySummary:
    return {
        "code": party.code,
        "options": options_view(party.options),
        "phase": party.phase,
        "players": party.player_count,
        "locked": party.locked,
        "opened_at": party.opened_ms,
        "played_at": party.played_ms,
        "expires_at": party.expires_ms,
    }


def results_view(party: Party, cards: Mapping[str, Scorecard]) -> PartyResults:
    rounds = [_result_round(party, cards, n) for n in range(1, party.revealed_rounds + 1)]
    return {
        **summary_view(party),
        "standings": standings(party),
        "rounds": rounds,
        "removed": removed(party),
    }


def record_view(party: Party, player_id: str, card: Scorecard) -> PartyRecord:
    shown = party.words[: card.rounds_to_show(party, player_id)]
    return {
        **summary_view(party),
        "standing": next((s for s in standings(party) if s["player_id"] == player_id), None),
        "rounds": [
            OwnRound(word=word, letters=letters, **_played(card.of_round(number)))
            for number, (letters, word) in enumerate(shown, 1)
        ],
    }


def _result_round(party: Party, cards: Mapping[str, Scorecard], number: int) -> ResultRound:
    boards = {m.player_id: cards[m.player_id].of_round(number) for m in party.standings}
    solves = [own.board.solved_in for own in boards.values()]
    return {
        "word": party.numbered_round(number).word,
        "tried": sum(bool(own.board.rows) for own in boards.values()),
        "solved_in": [solves.count(row) for row in range(1, ROWS + 1)],
        "boards": [ResultBoard(player_id=id_, **_played(own)) for id_, own in boards.items()],
    }


def _played(own: ScoredBoard) -> Played:
    return {"rows": own_rows(own.board), "solve_order": own.solve_order, "points": own.points}
