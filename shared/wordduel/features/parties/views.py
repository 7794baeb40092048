"""Each viewer's picture of a party and of its results, built by naming what goes in."""

from collections.abc import Iterable, Iterator, Mapping

from pydantic_core import to_json

from wordduel.features.parties.items import WholeList, WordList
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
    UsedList,
)
from wordduel.features.parties.rules import timeline
from wordduel.features.parties.rules.party import Member, Party, Scorecard
from wordduel.game.board import ROWS
from wordduel.game.programs import is_program
from wordduel.platform.models import commitment, own_rows, reveal_view
from wordduel_words.own_words import blanked

TOP_PLACES = 10
# With 200 players' ids beside them, a frame stays under the gateway's 32 KB.
_BOARDS_BYTES = 26_000


def public_view(party: Party) -> PartyView:
    """What a screen sees."""
    round_ = party.latest_round
    return {
        "code": party.code,
        "title": party.title,
        "options": options_view(party),
        "locked": party.locked,
        "phase": party.phase,
        "phase_ends_at": timeline.phase_ends_ms(party),
        "round": party.round or None,
        "round_id": round_.id if round_ else None,
        "commitment": commitment(round_) if round_ else None,
        "word_length": len(round_.letters) if round_ else None,
        "clue": _clue(party),
        "reveal": reveal_view(round_) if round_ and _is_revealed(party) else None,
        "keeps_reveal_up": party.keeps_reveal_up,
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
        "points": card.points(party, party.round) if _is_revealed(party) else None,
        "total": member.total,
        "rank": party.rank_of(member),
    }


def marks_board(party: Party, member: Member, card: Scorecard) -> MarksBoard:
    own = card.of_round(party.round)
    return {
        "player_id": member.player_id,
        "name": member.name,
        "program": is_program(member.player_id),
        "version": _version(party, len(own.board.rows)),
        "round": party.round or None,
        "marks": [row.marks for row in own.board.rows],
        "solve_order": own.solve_order,
        "points": card.points(party, party.round) if _is_revealed(party) else None,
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
        {
            "rank": party.rank_of(m) or 1,
            "player_id": m.player_id,
            "name": m.name,
            "program": is_program(m.player_id),
            "total": m.total,
        }
        for m in party.standings[:places]
    ]


def removed(party: Party) -> list[RemovedPlayer]:
    return [
        {
            "player_id": m.player_id,
            "name": m.name,
            "program": is_program(m.player_id),
            "banned": m.player_id in party.banned,
        }
        for m in party.removed
    ]


def options_view(party: Party) -> PartyOptionsView:
    options = party.options
    return {
        "language": options.language,
        "rounds": options.rounds,
        "round_seconds": options.round_seconds,
        "pace": options.pace,
        "closing_window": options.closing_window,
        "names": options.names,
        "list_size": options.list_size,
        "clues": party.clue_timing,
    }


def summary_view(party: Party) -> PartySummary:
    return {
        "code": party.code,
        "title": party.title,
        "options": options_view(party),
        "phase": party.phase,
        "players": party.player_count,
        "locked": party.locked,
        "opened_at": party.opened_ms,
        "played_at": party.played_ms,
        "expires_at": party.expires_ms,
        "for_class": party.class_id is not None,
    }


def results_view(
    party: Party, cards: Mapping[str, Scorecard], clues: Mapping[int, str]
) -> PartyResults:
    numbers = range(1, party.revealed_rounds + 1)
    rounds = [_result_round(party, cards, n, clues.get(n)) for n in numbers]
    solved = {player_id: card.solved(party) for player_id, card in cards.items()}
    return {
        **summary_view(party),
        "standings": [{**own, "solved": solved[own["player_id"]]} for own in standings(party)],
        "rounds": rounds,
        "removed": removed(party),
    }


def record_view(
    party: Party, player_id: str, card: Scorecard, clues: Mapping[int, str]
) -> PartyRecord:
    removed_member = party.removed_member(player_id) if player_id not in party.banned else None
    shown = party.words[: card.rounds_to_show(party, player_id)]
    return {
        **summary_view(party),
        "standing": next((s for s in standings(party) if s["player_id"] == player_id), None),
        "removed_as": removed_member.name if removed_member else None,
        "rounds": [
            OwnRound(
                word=word, letters=letters, clue=clues.get(number), **_played(party, card, number)
            )
            for number, (letters, word) in enumerate(shown, 1)
        ],
    }


def used_list_view(word_list: WordList, whole: WholeList | None) -> UsedList:
    entries = whole.entries if whole else [(word, None) for word in word_list.words.values()]
    return {
        "language": word_list.language,
        "title": word_list.title,
        "words": [word for word, _ in entries],
        "entries": [{"word": word, "clue": clue} for word, clue in entries],
        "used_at": word_list.used_ms,
    }


def _clue(party: Party) -> str | None:
    if not party.clue or not party.latest_round or _is_revealed(party):
        return party.clue
    if party.clue_timing == "at_reveal":
        return None
    return blanked(party.clue, party.latest_round.letters, party.options.language)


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


def _result_round(
    party: Party, cards: Mapping[str, Scorecard], number: int, clue: str | None
) -> ResultRound:
    letters, word = party.words[number - 1]
    boards = {m.player_id: cards[m.player_id].of_round(number) for m in party.standings}
    solves = [own.board.solved_in for own in boards.values()]
    return {
        "word": word,
        "word_length": len(letters),
        "clue": clue,
        "tried": sum(bool(own.board.rows) for own in boards.values()),
        "solved_in": [solves.count(row) for row in range(1, ROWS + 1)],
        "boards": [
            ResultBoard(player_id=id_, **_played(party, cards[id_], number)) for id_ in boards
        ],
    }


def _played(party: Party, card: Scorecard, number: int) -> Played:
    own, points = card.of_round(number), card.points(party, number)
    return {"rows": own_rows(own.board), "solve_order": own.solve_order, "points": points}
