"""Each viewer's picture of a party and of its results, built by naming what goes in."""

from collections.abc import Iterable, Iterator, Mapping

from pydantic_core import to_json

from wordduel.features.parties.models import (
    BoardsFrame,
    MarksBoard,
    OwnBoard,
    OwnRound,
    PartyFrame,
    PartyOptionsView,
    PartyRecord,
    PartyResults,
    PartyStanding,
    PartySummary,
    PartyView,
    Played,
    RemovedPlayer,
    ResultBoard,
    ResultRound,
)
from wordduel.features.parties.rules import timeline
from wordduel.features.parties.rules.party import Member, Options, Party, Scorecard, ScoredBoard
from wordduel.game.board import ROWS
from wordduel.platform.models import commitment, own_rows, reveal_view

TOP_PLACES = 10
# With 200 players' ids beside them, a frame stays under the gateway's 32 KB.
_BOARDS_BYTES = 26_000


def public_view(party: Party) -> PartyView:
    """What a screen sees."""
    round_ = party.latest_round
    return {
        "code": party.code,
        "options": options_view(party.options),
        "locked": party.locked,
        "phase": party.phase,
        "phase_ends_at": timeline.phase_ends_ms(party),
        "round": party.round or None,
        "round_id": round_.id if round_ else None,
        "commitment": commitment(round_) if round_ else None,
        "reveal": reveal_view(round_) if round_ and _is_revealed(party) else None,
        "players": party.player_count,
        "hosting": False,
        "you": None,
        "top": standings(party, TOP_PLACES) if party.revealed_rounds else [],
    }


def party_frame(view: PartyView, party: Party, now_ms: int) -> PartyFrame:
    rows = len(view["you"]["rows"]) if view["you"] else 0
    return {"type": "party", "version": _version(party, rows), "now": now_ms, "party": view}


def own_board(party: Party, member: Member, card: Scorecard) -> OwnBoard:
    own = card.of_round(party.round)
    return {
        "player_id": member.player_id,
        "name": member.name,
        "rows": own_rows(own.board),
        "solve_order": own.solve_order,
        "points": own.points if _is_revealed(party) else None,
        "total": member.total,
        "rank": party.rank_of(member),
    }


def marks_board(party: Party, member: Member, card: Scorecard) -> MarksBoard:
    own = card.of_round(party.round)
    return {
        "player_id": member.player_id,
        "name": member.name,
        "version": _version(party, len(own.board.rows)),
        "round": party.round or None,
        "marks": [row.marks for row in own.board.rows],
        "solve_order": own.solve_order,
        "points": own.points if _is_revealed(party) else None,
        "total": member.total,
        "rank": party.rank_of(member),
        "connected": member.connection is not None,
    }


def boards_frames(party: Party, boards: Iterable[MarksBoard], *, roll: bool) -> list[BoardsFrame]:
    """With `roll`, the first also says who is in the party, so that any others can be dropped."""
    version = _version(party, rows=0)
    frames = [BoardsFrame(type="boards", version=version, boards=part) for part in _parts(boards)]
    if roll:
        frames[0]["player_ids"] = [member.player_id for member in party.members]
    return frames


def standings(party: Party, places: int | None = None) -> list[PartyStanding]:
    return [
        {"rank": party.rank_of(m) or 1, "player_id": m.player_id, "name": m.name, "total": m.total}
        for m in party.standings[:places]
    ]


def removed(party: Party) -> list[RemovedPlayer]:
    return [
        {"player_id": m.player_id, "name": m.name, "banned": m.player_id in party.banned}
        for m in party.removed
    ]


def options_view(options: Options) -> PartyOptionsView:
    return {
        "language": options.language,
        "rounds": options.rounds,
        "round_seconds": options.round_seconds,
        "pace": options.pace,
        "closing_window": options.closing_window,
        "names": options.names,
        "list_size": options.list_size,
    }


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


def _is_revealed(party: Party) -> bool:
    return party.round == party.revealed_rounds > 0


def _version(party: Party, rows: int) -> int:
    """Most guesses leave the party as it was, and must still come after the state before them."""
    return party.version * (ROWS + 1) + rows


def _parts(boards: Iterable[MarksBoard]) -> Iterator[list[MarksBoard]]:
    part: list[MarksBoard] = []
    part_bytes = 0
    for board in boards:
        board_bytes = len(to_json(board)) + 1
        if part_bytes + board_bytes > _BOARDS_BYTES:
            yield part
            part, part_bytes = [], 0
        part.append(board)
        part_bytes += board_bytes
    yield part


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
