"""Each viewer's picture of a room, built by naming what goes in: nothing is copied and redacted."""

from collections.abc import Callable

from wordduel.features.matches.models import BoardRowView, RowView, Stakes
from wordduel.features.matches.rules import duel
from wordduel.features.matches.rules.match import Match, Result
from wordduel.features.matches.rules.modes import mode_of
from wordduel.features.matches.views import options_view, result_view, score_view, stakes_view
from wordduel.features.ratings.rules.scale import Strength
from wordduel.features.rooms.models import (
    EndingView,
    PastRoundView,
    RoomView,
    SeatRating,
    SeatView,
    WatcherView,
)
from wordduel.features.rooms.rules import play, quick
from wordduel.features.rooms.rules.room import Room, Seat, Viewer, Watcher
from wordduel.game.board import Row
from wordduel.game.modes import ModeName
from wordduel.game.programs import is_program
from wordduel.platform.models import commitment, reveal_view


def own_view(public: RoomView, room: Room, viewer: Viewer) -> RoomView:
    """Adds what only this seat may see. The rest is worked out once for all who are sent it."""
    if (you := viewer.seat) is None:
        return public
    seats = [_with_own_rows(s, room.match) if s["seat"] == you else s for s in public["seats"]]
    return {
        **public,
        "you": you,
        "hosting": public["host"] == you,
        "seats": seats,
        "stakes": _stakes(room, viewer.player_id),
        "rematch_stakes": _rematch_stakes(room, viewer.player_id),
    }


def public_view(room: Room) -> RoomView:
    """What a watcher sees."""
    match, running, host = room.match, room.running_match, room.seat_of(room.host)
    stakes = _stakes(room, None)
    view: RoomView = {
        "code": room.code,
        "options": options_view(room.options),
        "quick": room.quick,
        "rated": stakes["why_unrated"] is None,
        "stakes": stakes,
        "rematch_stakes": _rematch_stakes(room, None),
        "locked": room.locked,
        "phase": room.phase,
        "phase_ends_at": running.phase_ends_ms if running else room.starts_ms,
        "match_id": match.id if match else None,
        "round": len(match.rounds) if match else None,
        "round_id": match.round.id if match else None,
        "commitment": commitment(match.round) if match else None,
        "you": None,
        "host": host.number if host else None,
        "hosting": False,
        "watchers": len(room.watchers),
        "watching": [_watcher(watcher) for watcher in room.watchers],
        "past_rounds": _past_rounds(match) if match else [],
        "seats": [_seat(seat, room.options.mode) for seat in room.seats],
        "reveal": None,
        "result": None,
    }
    if match and match.revealed:
        view["reveal"] = reveal_view(match.round)
    if match and match.result and not running:
        view["result"] = result_view(match.options.mode, match.result)
    # After a match the host may change the mode, and the old boards do not fit the new one.
    same_mode = match is not None and match.options.mode == room.options.mode
    _BOARDS[room.options.mode](view, room, match if same_mode else None)
    return view


def _stakes(room: Room, player_id: str | None) -> Stakes:
    return stakes_view(room.match or play.next_match(room, room.changed_ms), player_id)


def _rematch_stakes(room: Room, player_id: str | None) -> Stakes | None:
    if not room.quick or room.phase != "finished" or room.closed:
        return None
    return stakes_view(play.next_match(quick.with_next_options(room), room.changed_ms), player_id)


def _past_rounds(match: Match) -> list[PastRoundView]:
    return [
        PastRoundView(
            word=round_.word,
            language=match.options.language,
            seats=[score_view(score) for score in match.scores(round_)],
        )
        for round_ in match.revealed_rounds
    ]


def _seat(seat: Seat, mode: ModeName) -> SeatView:
    return {
        "seat": seat.number,
        "player_id": seat.player_id,
        "name": seat.name,
        "program": is_program(seat.player_id),
        "bot": seat.bot,
        "connected": seat.bot is not None or seat.connection is not None,
        "left": seat.left,
        "wants_rematch": seat.wants_rematch,
        "rating": _rating(seat.strengths.get(mode)),
    }


def _rating(strength: Strength | None) -> SeatRating | None:
    return {"value": strength.rating, "provisional": strength.provisional} if strength else None


def _watcher(watcher: Watcher) -> WatcherView:
    return {
        "player_id": watcher.player_id,
        "name": watcher.name,
        "program": is_program(watcher.player_id),
        "wants_seat": watcher.wants_seat,
    }


def _rows(match: Match, seat: int, you: int | None) -> list[RowView]:
    round_, shown = match.round, mode_of(match).shows_letters(seat, you)
    return [_row(move, shown) for move in round_.moves_of(seat)]


def _row(move: Row, shown: bool) -> RowView:
    return {"letters": move.letters if shown else None, "marks": move.marks}


def _with_own_rows(shown: SeatView, match: Match | None) -> SeatView:
    if match is None or not shown.get("rows"):
        return shown
    return {**shown, "rows": _rows(match, shown["seat"], you=shown["seat"])}


def _add_race_boards(view: RoomView, room: Room, match: Match | None) -> None:
    for shown, seat in zip(view["seats"], room.seats, strict=True):
        # Someone who takes a seat after a match must not inherit its rows.
        if match is None or not seat.played:
            shown.update({"rows": [], "total": 0, "solve_order": None, "points": None})
            continue
        round_, number = match.round, seat.number
        shown["rows"] = _rows(match, number, you=None)
        shown["total"] = match.total(number)
        shown["solve_order"] = round_.solve_order(number)
        shown["points"] = round_.points.get(number)


def _add_duel_board(view: RoomView, room: Room, match: Match | None) -> None:
    for shown, seat in zip(view["seats"], room.seats, strict=True):
        shown["skips"] = duel.skips(match, seat.number) if match and seat.played else 0
    if match is None:
        view.update({"board": [], "turn": None, "turn_id": None, "ending": None})
        return
    round_, shows_letters = match.round, mode_of(match).shows_letters
    view["board"] = [
        BoardRowView(seat=move.seat, **_row(move, shows_letters(move.seat, None)))
        for move in round_.moves
    ]
    view["turn"] = duel.turn(match) if match.clock_running else None
    view["turn_id"] = duel.current_turn_id(match)
    view["ending"] = _ending(match.result) if match.result else None


def _ending(result: Result) -> EndingView:
    return {"reason": result.reason, "winner": result.winners[0] if result.winners else None}


_BOARDS: dict[ModeName, Callable[[RoomView, Room, Match | None], None]] = {
    "race": _add_race_boards,
    "duel": _add_duel_board,
}
