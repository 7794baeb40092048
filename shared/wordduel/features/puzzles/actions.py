"""Opening a puzzle, and guessing at it. Until a puzzle's last day, a guess writes nothing that
another player writes."""

from typing import Protocol

from wordduel.features.puzzles import items, outcomes, rules
from wordduel.features.puzzles.daily_words import find_or_draw
from wordduel.features.puzzles.items import AGAIN, DAILY_PREFIX, PUZZLES
from wordduel.features.puzzles.outcomes import prolong_outcomes
from wordduel.features.puzzles.rules import Puzzle
from wordduel.game.board import Board
from wordduel.game.durations import end_of_day
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.store import Put
from wordduel.platform.writes import Contended, attempts, if_writable, try_write
from wordduel.players import guests
from wordduel.players.guests import Guest


class Assigner(Protocol):
    """What an assigned word needs of its assignment, which is a higher feature's."""

    def is_assigned_to(self, storage: Storage, guest: Guest, puzzle: Puzzle) -> bool: ...

    def marking(self, storage: Storage, player_id: str, puzzle: Puzzle, board: Board) -> list[Put]:
        """What goes in one transaction with the last row."""


def find(ports: Ports, assigner: Assigner, guest: Guest, puzzle_id: str) -> Puzzle:
    if puzzle_id.startswith(DAILY_PREFIX):
        return find_or_draw(ports, puzzle_id)
    puzzle = items.find_puzzle(ports, puzzle_id)
    if puzzle is None or not _may_play(ports, assigner, guest, puzzle):
        raise Refusal("not_found", "No puzzle has this id. A challenge lasts 30 days.")
    return puzzle


def open_board(ports: Ports, guest: Guest, puzzle: Puzzle) -> Board:
    """A challenge's pace counts from here. Any other word is begun only by a guess."""
    for _ in attempts(ports):
        stored, board = items.read_board(ports, guest.player_id, puzzle)
        if stored.value is None:
            _require_on_offer(ports, puzzle)
        now_ms = ports.clock.now_ms()
        board = rules.reopened(board, now_ms)
        if board == stored.value or not puzzle.is_challenge:
            return board
        with if_writable():
            put = stored.put(board, _kept_for_a_board(ports, puzzle, now_ms))
            if not items.try_alone(ports, guest.player_id, put):
                continue
        return board
    raise Contended


def guess(
    ports: Ports, assigner: Assigner, guest: Guest, puzzle: Puzzle, text: str, row: int
) -> tuple[Guest, Board]:
    player_id, lexicon = guest.player_id, restrictions.lexicons(ports)(puzzle.language)
    for _ in attempts(ports):
        stored, before = items.read_board(ports, player_id, puzzle)
        now_ms = ports.clock.now_ms()
        # Opening a challenge stores its board, so only a guess that skipped that reads more.
        # Hence a pause does not stop a client that guesses at the daily word without fetching it.
        if stored.value is None and (puzzle.kind != "daily" or now_ms >= puzzle.expires_ms):
            _require_on_offer(ports, puzzle)
        board = rules.guess(puzzle, before, text, row, lexicon, now_ms)
        if board == before:  # Its first sending may have changed the guest since they were read.
            return guests.require(ports, player_id)[1], board
        put = stored.put(board, _kept_for_a_board(ports, puzzle, now_ms))
        if not board.finished:
            if items.try_alone(ports, player_id, put):
                return guest, board
            continue
        stored_guest, guest = guests.require(ports, player_id)
        guest = _having_finished(guest, puzzle, board, now_ms)
        results = _results(ports, assigner, player_id, puzzle, board, now_ms)
        if try_write(ports, put, *guests.saving(ports, stored_guest, guest), *results):
            return guest, board
    raise Contended


def _may_play(storage: Storage, assigner: Assigner, guest: Guest, puzzle: Puzzle) -> bool:
    if puzzle.assigned:
        return assigner.is_assigned_to(storage, guest, puzzle)
    return puzzle.maker == guest.player_id or not (puzzle.is_private or guest.card)


def _results(
    storage: Storage, assigner: Assigner, player_id: str, puzzle: Puzzle, board: Board, now_ms: int
) -> list[Put]:
    if puzzle.id.endswith(AGAIN):
        return []
    marks = assigner.marking(storage, player_id, puzzle, board) if puzzle.assigned else []
    return [outcomes.finishing(puzzle, player_id, board, now_ms), *marks]


def _kept_for_a_board(ports: Ports, puzzle: Puzzle, now_ms: int) -> int:
    """Until when. Only on its last day does a puzzle have to be prolonged for that."""
    until_ms = rules.board_expires_ms(puzzle, now_ms)
    if until_ms > puzzle.expires_ms:
        PUZZLES.prolong(ports, [PUZZLES.key(puzzle.id)], end_of_day(until_ms))
        prolong_outcomes(ports, puzzle, end_of_day(until_ms))
    return until_ms


def _require_on_offer(ports: Ports, puzzle: Puzzle) -> None:
    """A daily word stays even if it is blocked: the streaks of all who play would hang on it."""
    if ports.clock.now_ms() >= puzzle.expires_ms:
        raise Refusal("not_found", "This puzzle has expired.")
    restricted = restrictions.read(ports)
    restricted.require_unpaused()
    if puzzle.kind != "daily" and puzzle.letters in restricted.words_in(puzzle.language):
        raise Refusal("not_found", "The site's operator has withdrawn this puzzle's word.")


def _having_finished(guest: Guest, puzzle: Puzzle, board: Board, at_ms: int) -> Guest:
    guest = guest.established_at(at_ms)
    if puzzle.day is None:
        return guest
    tally = items.daily_tally(guest, puzzle.language).counting(puzzle.day, board)
    return items.with_tally(guest, puzzle.language, tally)
