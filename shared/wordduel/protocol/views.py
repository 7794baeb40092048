"""Each viewer's picture of a room, built by naming what goes in: nothing is copied and redacted."""

from collections.abc import Callable
from hashlib import sha256

from wordduel.protocol.frames import (
    BoardRowView,
    OptionsView,
    PastRoundView,
    ResultView,
    RoomView,
    RowView,
    ScoreView,
    SeatView,
    StandingView,
)
from wordduel.rules import duel, race
from wordduel.rules.marks import mark
from wordduel.rules.match import Match, ModeName, Move, Options, Result, Round
from wordduel.rules.modes import mode_of
from wordduel.rules.room import Room, Seat


def own_view(public: RoomView, room: Room, you: int | None) -> RoomView:
    """Adds what only this seat may see. The rest is worked out once for all who are sent it."""
    if you is None:
        return public
    seats = [_with_own_rows(s, room.match) if s["seat"] == you else s for s in public["seats"]]
    return {**public, "you": you, "hosting": public["host"] == you, "seats": seats}


def public_view(room: Room) -> RoomView:
    """What a watcher sees."""
    match, running, host = room.match, room.running_match, room.seat_of(room.host)
    view: RoomView = {
        "code": room.code,
        "options": options_view(room.options),
        "quick": room.quick,
        "phase": room.phase,
        "phase_ends_at": running.phase_ends_ms if running else room.starts_ms,
        "match_id": match.id if match else None,
        "round": len(match.rounds) if match else None,
        "round_id": match.round.id if match else None,
        "commitment": _commitment(match.round) if match else None,
        "you": None,
        "host": host.number if host else None,
        "hosting": False,
        "watchers": len(room.watchers),
        "past_rounds": _past_rounds(match) if match else [],
        "seats": [_seat(seat) for seat in room.seats],
        "reveal": None,
        "result": None,
    }
    if match and match.revealed:
        round_ = match.round
        view["reveal"] = {"word": round_.word, "letters": round_.letters, "salt": round_.salt}
    if match and not running:
        view["result"] = result_view(match.options.mode, mode_of(match).result(match))
    # After a match the host may change the mode, and the old boards do not fit the new one.
    same_mode = match is not None and match.options.mode == room.options.mode
    _BOARDS[room.options.mode](view, room, match if same_mode else None)
    return view


def options_view(options: Options) -> OptionsView:
    view: OptionsView = {"mode": options.mode, "language": options.language, "seats": options.seats}
    if options.rounds is not None:
        view["rounds"] = options.rounds
    if options.round_seconds is not None:
        view["round_seconds"] = options.round_seconds
    return view


def row_view(match: Match, round_: Round, move: Move, you: int | None) -> RowView:
    shown = mode_of(match).shows_letters(move, you)
    return {"letters": move.letters if shown else None, "marks": mark(move.letters, round_.letters)}


def score_views(match: Match, round_: Round) -> list[ScoreView]:
    scores = (mode_of(match).score(round_, player.seat) for player in match.players)
    return [ScoreView(seat=s.seat, guesses=s.guesses, points=s.points) for s in scores]


def result_view(mode: ModeName, result: Result) -> ResultView:
    return {
        "mode": mode,
        "winners": list(result.winners),
        "draw": not result.winners,
        "reason": result.reason,
        "standings": [
            StandingView(
                seat=standing.player.seat,
                player_id=standing.player.player_id,
                name=standing.player.name,
                bot=standing.player.bot,
                total=standing.total,
            )
            for standing in result.standings
        ],
    }


def _commitment(round_: Round) -> str:
    return sha256(f"{round_.salt}:{round_.letters}".encode()).hexdigest()


def _past_rounds(match: Match) -> list[PastRoundView]:
    return [{"word": r.word, "seats": score_views(match, r)} for r in match.revealed_rounds]


def _seat(seat: Seat) -> SeatView:
    return {
        "seat": seat.number,
        "player_id": seat.player_id,
        "name": seat.name,
        "bot": seat.bot,
        "connected": seat.bot is not None or seat.link is not None,
        "left": seat.left,
        "wants_rematch": seat.wants_rematch,
    }


def _rows(match: Match, seat: int, you: int | None) -> list[RowView]:
    return [row_view(match, match.round, move, you) for move in match.round.moves_of(seat)]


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
        shown["total"] = race.total(match, number)
        shown["solve_order"] = race.solve_order(round_, number)
        shown["points"] = race.points(round_, number) if match.revealed else None


def _add_duel_board(view: RoomView, room: Room, match: Match | None) -> None:
    for shown, seat in zip(view["seats"], room.seats, strict=True):
        shown["skips"] = duel.skips(match, seat.number) if match and seat.played else 0
    if match is None:
        view.update({"board": [], "turn": None, "turn_id": None, "ending": None})
        return
    view["board"] = [
        BoardRowView(seat=move.seat, **row_view(match, match.round, move, you=None))
        for move in match.round.moves
    ]
    view["turn"] = duel.turn(match) if match.clock_running else None
    view["turn_id"] = duel.current_turn_id(match)
    ending = duel.ending(match)
    view["ending"] = {"reason": ending.reason, "winner": ending.winner} if ending else None


_BOARDS: dict[ModeName, Callable[[RoomView, Room, Match | None], None]] = {
    "race": _add_race_boards,
    "duel": _add_duel_board,
}
