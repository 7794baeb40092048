"""Opening a puzzle, and guessing at it. Until a puzzle's last day, a guess writes nothing that
another player writes."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from wordduel.features.matches.items import find_record, round_of
from wordduel.features.puzzles import items, rules
from wordduel.features.puzzles import items as puzzle_items
from wordduel.features.puzzles.items import (
    BOARDS,
    CALENDARS,
    DAILY_PREFIX,
    DAYS_KEPT,
    PUZZLE_ALLOWANCE,
    PUZZLES,
    Calendar,
    challenge_id,
    prolong_outcomes,
    read_daily_id,
)
from wordduel.features.puzzles.rules import (
    DailyTally,
    Puzzle,
    PuzzleKind,
    RaceOrigin,
    read_own_word,
)
from wordduel.game.board import Board
from wordduel.game.durations import DAY_MS, NEVER_MS, end_of_day
from wordduel.game.refusal import Refusal
from wordduel.game.seeded import pick_hex
from wordduel.platform import restrictions
from wordduel.platform.models import date_of
from wordduel.platform.ports import Damaged, Ports, Storage
from wordduel.platform.store import Item
from wordduel.platform.writes import Contended, attempts, if_writable, try_write
from wordduel.players import guests
from wordduel.players.guests import Guest

CHALLENGE_LIFE_MS = 30 * DAY_MS

_DAYS_SEARCHED = 7


def find(ports: Ports, puzzle_id: str) -> Puzzle:
    if puzzle_id.startswith(DAILY_PREFIX):
        return find_or_draw(ports, puzzle_id)
    if challenge := items.find_puzzle(ports, puzzle_id):
        return challenge
    raise Refusal("not_found", "No puzzle has this id. A challenge lasts 30 days.")


def open_board(ports: Ports, guest: Guest, puzzle: Puzzle) -> Board:
    """A challenge's pace counts from here. A daily word is begun only by a guess."""
    for _ in attempts(ports):
        stored, board = items.read_board(ports, guest.player_id, puzzle)
        if stored.value is None:
            _require_on_offer(ports, puzzle)
        now_ms = ports.clock.now_ms()
        board = rules.reopened(board, now_ms)
        if board == stored.value or puzzle.kind == "daily":
            return board
        with if_writable():
            put = stored.put(board, _kept_for_a_board(ports, puzzle, now_ms))
            if not items.try_alone(ports, guest.player_id, put):
                continue
        return board
    raise Contended


def guess(ports: Ports, guest: Guest, puzzle: Puzzle, text: str, row: int) -> tuple[Guest, Board]:
    player_id, lexicon = guest.player_id, ports.lexicons(puzzle.language)
    for _ in attempts(ports):
        stored, before = items.read_board(ports, player_id, puzzle)
        now_ms = ports.clock.now_ms()
        # Opening a challenge stores its board, so only a guess that skipped that reads more.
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
        guest = guest.having_finished(puzzle, board, now_ms)
        event = puzzle_items.finishing(puzzle, player_id, board, now_ms)
        if try_write(ports, put, stored_guest.put(guest, guest.expires_ms), event):
            return guest, board
    raise Contended


def find_or_draw(ports: Ports, puzzle_id: str) -> Puzzle:
    language, day = read_daily_id(puzzle_id)
    now_ms = ports.clock.now_ms()
    if now_ms < rules.begins_ms(day):
        raise Refusal("not_found", f"{date_of(day)} has not yet begun anywhere on Earth.")
    stored = PUZZLES.read(ports, puzzle_id)
    if stored.value:
        return stored.value
    if now_ms >= rules.expires_ms(day):
        raise Refusal("not_found", f"{date_of(day)} is too long ago: a daily word lasts a year.")
    calendar = _calendar_with(ports, language, day)
    letters = calendar.words[day]
    puzzle = Puzzle(
        puzzle_id,
        "daily",
        language,
        word=ports.lexicons(language).spelling(letters),
        letters=letters,
        salt=pick_hex(calendar.secret, f"salt {day}", bits=128),
        expires_ms=rules.expires_ms(day),
        day=day,
    )
    # A small copy, for guesses to read. Whoever wrote it first wrote the same.
    try_write(ports, stored.put(puzzle, puzzle.expires_ms))
    return puzzle


def dates_of(storage: Storage, language: str, tiles: str) -> list[str]:
    """Those that this word has been drawn for, and that can still be played."""
    calendar, now_ms = CALENDARS.read(storage, language).value, storage.clock.now_ms()
    days = [day for day, word in calendar.words.items() if word == tiles] if calendar else []
    return [date_of(day) for day in sorted(days) if now_ms < rules.expires_ms(day)]


class Maker:
    def __init__(self, ports: Ports, player_id: str, per_hour: int) -> None:
        self._ports = ports
        self._player_id = player_id
        self._per_hour = per_hour

    def of_random_word(self, language: str) -> Puzzle:
        letters = self._ports.rng.choice(restrictions.lexicons(self._ports)(language).answers)
        return self._make(self._new_id(), "random", language, letters)

    def of_own_word(self, language: str, text: str) -> Puzzle:
        letters = read_own_word(self._ports.lexicons(language), text)
        return self._make(self._new_id(), "chosen", language, letters)

    def of_round(self, match_id: str, number: int) -> Puzzle:
        """Asking again gives the same puzzle, so that everyone who takes it is in one place."""
        record, _ = find_record(self._ports, self._player_id, match_id)
        if record.options.mode != "race":
            raise Refusal("invalid", "match_id: only a race's round can be a challenge.")
        round_ = round_of(record, number)
        id_ = challenge_id(round_.starts_ms, pick_hex(round_.salt, self._player_id, bits=64))
        origin = RaceOrigin(match_id, number, tuple(record.seats))
        return PUZZLES.read(self._ports, id_).value or self._make(
            id_, "race", record.options.language, round_.letters, origin
        )

    def _new_id(self) -> str:
        return challenge_id(self._ports.clock.now_ms(), self._ports.rng.randbytes(8).hex())

    def _make(
        self,
        id_: str,
        kind: PuzzleKind,
        language: str,
        letters: str,
        race: RaceOrigin | None = None,
    ) -> Puzzle:
        ports, player_id, now_ms = self._ports, self._player_id, self._ports.clock.now_ms()
        restricted = restrictions.read(ports)
        restricted.require_unpaused()
        restricted.require_unblocked(language, letters)
        PUZZLE_ALLOWANCE.spend(ports, player_id, self._per_hour)
        puzzle = Puzzle(
            id_,
            kind,
            language,
            word=ports.lexicons(language).spelling(letters),
            letters=letters,
            salt=ports.rng.randbytes(16).hex(),
            expires_ms=now_ms + CHALLENGE_LIFE_MS,
            maker=player_id,
            race=race,
        )
        board = puzzle_items.first_board(ports, player_id, puzzle)
        for _ in attempts(ports):
            # Written too, so that a forgetting which is under way goes round again.
            stored_guest, guest = guests.require(ports, player_id)
            if try_write(
                ports,
                PUZZLES.empty(id_).put(puzzle, puzzle.expires_ms),
                BOARDS.empty(player_id, id_).put(board, puzzle.expires_ms),
                stored_guest.put(guest, guest.expires_ms),
            ):
                return puzzle
            if made := PUZZLES.read(ports, id_).value:
                return made  # The same round, asked for twice at once.
        raise Contended


def turn_back(ports: Ports, items: Iterable[Item], by_ms: int) -> None:
    """A daily word that was played on its day, and seemed late, counts for the streak after all."""
    for item in items:
        if item.key.sort.startswith(DAILY_PREFIX):
            with suppress(Refusal, Damaged):
                _turn_board_back(ports, item, by_ms)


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


def _calendar_with(ports: Ports, language: str, day: int) -> Calendar:
    def with_day(calendar: Calendar | None) -> tuple[Calendar, int]:
        calendar = calendar or Calendar(ports.rng.randbytes(16).hex())
        if day not in calendar.words:
            kept = dict(sorted(calendar.words.items())[-DAYS_KEPT:])
            answers = restrictions.lexicons(ports)(language).answers
            word = rules.draw(calendar.secret, day, kept, answers)
            calendar = replace(calendar, words={**kept, day: word})
        return calendar, NEVER_MS

    return CALENDARS.update(ports, language, with_day)


def _turn_board_back(ports: Ports, item: Item, by_ms: int) -> None:
    (language, day), now_ms = read_daily_id(item.key.sort), ports.clock.now_ms()
    if rules.ends_ms(day) < now_ms - _DAYS_SEARCHED * DAY_MS:
        return
    for attempt in attempts(ports):
        stored = BOARDS.read_key(ports, item.key) if attempt else BOARDS.open(ports, item)
        if stored.value is None or stored.value.started_ms <= now_ms:
            return
        board = replace(stored.value, started_ms=min(stored.value.started_ms - by_ms, now_ms))
        writes = [stored.put(board, stored.expires_ms)]
        if board.finished:
            stored_guest, guest = guests.require(ports, item.key.id)
            tally = guest.dailies.get(language, DailyTally()).marking(day, board)
            guest = replace(guest, dailies={**guest.dailies, language: tally})
            writes.append(stored_guest.put(guest, guest.expires_ms))
        if try_write(ports, *writes):
            return
    raise Contended
