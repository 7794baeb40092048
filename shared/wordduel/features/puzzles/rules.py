"""A puzzle: one word, at which each player has one board and no clock."""

from dataclasses import dataclass, field, replace
from typing import Literal

from wordduel.features.matches.rules.record import FrozenRound
from wordduel.game.board import Board, BoardRow
from wordduel.game.durations import DAY_MS
from wordduel.game.lexicon import Lexicon, read_guess
from wordduel.game.refusal import Refusal

# Where its word came from. All but the daily word are challenges, to whoever has their link.
PuzzleKind = Literal["daily", "random", "chosen", "race"]

PUT_OFF_MS = 120_000
TIME_TO_FINISH_MS = DAY_MS


@dataclass(frozen=True, slots=True)
class RaceOrigin:
    match_id: str
    round: int  # from 1
    racers: tuple[str, ...]  # who all know the word, for longer than the record is kept


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    kind: PuzzleKind
    language: str
    word: str = field(repr=False)
    letters: str = field(repr=False)
    salt: str = field(repr=False)
    expires_ms: int  # Its boards last at least as long, so that nobody gets a second.
    day: int | None = None  # a daily word's
    maker: str | None = None  # a challenge's
    race: RaceOrigin | None = None


def board_expires_ms(puzzle: Puzzle, now_ms: int) -> int:
    """Of one that is being played. Whoever began in time can finish."""
    return max(puzzle.expires_ms, now_ms + TIME_TO_FINISH_MS)


def reopened(board: Board, now_ms: int) -> Board:
    """A link is often opened and put off. That wait is no part of the pace that others see."""
    was_put_off = not (board.rows or board.closed) and now_ms - board.started_ms > PUT_OFF_MS
    return replace(board, started_ms=now_ms) if was_put_off else board


def guess(
    puzzle: Puzzle, board: Board, text: str, row: int, lexicon: Lexicon, now_ms: int
) -> Board:
    """The row's number makes a repeat harmless, and keeps two devices off one row."""
    if 1 <= row <= len(board.rows) and board.rows[row - 1].letters == lexicon.fold(text):
        return board
    board.require_open()
    if row != len(board.rows) + 1:
        raise Refusal("stale_round", f"The next row is {len(board.rows) + 1}. Fetch the puzzle.")
    return board.guess(text, puzzle.letters, lexicon, now_ms)


def read_own_word(lexicon: Lexicon, text: str) -> str:
    tiles = read_guess(lexicon, text, hidden=None)
    if not lexicon.is_presentable(tiles):
        cause = "can be guessed but not hidden: it may be rude, a brand or very rare"
        raise Refusal("invalid", f"word: {lexicon.upper(tiles)} {cause}.")
    return tiles


def raced_board(round_: FrozenRound, seat: int, now_ms: int) -> Board:
    moves = (move for move in round_.moves if move.seat == seat)
    rows = tuple(BoardRow(move.letters, move.marks, move.after_ms) for move in moves)
    return Board(now_ms, rows, closed=True)
