"""`wordduel smoke`: plays a real race from outside, and checks it against the published rules.

The figures here are written out, not imported, so that the server is not its own witness.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable
from contextlib import AsyncExitStack
from hashlib import sha256
from statistics import median

import wordduel_words
from wordduel_client import Room, WordDuel, WordDuelError
from wordduel_client.frames import Frame
from wordduel_client.models import SeatView, StateFrame
from wordduel_local.errors import CheckFailed

CARD_MS, ROUND_MS, CLOSING_MS, REVEAL_MS = 2_600, 60_000, 20_000, 6_500
ORDER_BONUS = {1: 15, 2: 10, 3: 5}
ROWS = 6
LATEST_TIMER_MS = 5_000  # allows for a cold clock function
LATEST_LISTING_S = 30  # and for a cold consumers function


class Player:
    """A new guest. The SDK mends nothing for them, so what they wait for must be pushed."""

    room: Room

    def __init__(self, url: str, name: str) -> None:
        self.name = name
        self.frames: list[Frame] = []
        self.round_trips_ms: list[float] = []
        self.game = WordDuel(url, name=name, recover=False, on_frame=self.frames.append)

    @property
    def states(self) -> list[StateFrame]:
        return [frame for frame in self.frames if isinstance(frame, StateFrame)]

    @property
    def seat(self) -> SeatView:
        return next(seat for seat in self.room.state.seats if seat.seat == self.room.state.you)

    async def timed(self, action: Awaitable[object]) -> None:
        started = time.perf_counter()
        try:
            await action
        finally:
            self.round_trips_ms.append((time.perf_counter() - started) * 1000)

    async def reply_to(self, action: Awaitable[object]) -> StateFrame:
        await self.timed(action)
        return next(state for state in reversed(self.states) if state.reply_to)

    async def wait_for_phase(self, phase: str, within_s: float) -> StateFrame:
        try:
            await asyncio.wait_for(self.room.until(lambda room: room.phase == phase), within_s)
        except TimeoutError:
            raise _failure(f"{self.name} waited in vain for the {phase} phase") from None
        return next(state for state in self.states if state.room.phase == phase)


def smoke(url: str) -> None:
    players = [Player(url, f"Smoke {number}") for number in (1, 2, 3)]
    try:
        asyncio.run(_play(players))
    except WordDuelError as error:
        raise _failure(str(error)) from None
    trips = [trip for player in players for trip in player.round_trips_ms]
    print(
        f"Round trips of {len(trips)} messages: fastest {min(trips):.1f} ms, "
        f"median {median(trips):.1f} ms, slowest {max(trips):.1f} ms"
    )
    print("Smoke test passed.")


async def _play(players: list[Player]) -> None:
    async with AsyncExitStack() as stack:
        first, *_ = [await stack.enter_async_context(player.game) for player in players]
        _passed(f"reached {first.url}, with {len((await first.config()).languages)} languages")
        await _seat(players)
        await _start(players)
        await _refusals(players[0])
        await _finish(players, await _race(players))
        for player in players:
            await player.timed(player.room.leave())
            await player.game.api.delete_player()


async def _seat(players: list[Player]) -> None:
    host = players[0]
    seconds = ROUND_MS // 1000
    invitation = await host.game.api.create_room(language="en", rounds=1, round_seconds=seconds)
    socket_url = (await host.game.config()).socket_url
    _check(invitation.socket_url == socket_url, "a room and /config name different sockets")
    for number, player in enumerate(players):
        player.room = await player.game.join(invitation.code)
        _check(player.room.state.you == number, "a seat is wrong")
    await host.timed(host.room.ping())
    _check(any(f.type == "pong" for f in host.frames), "a ping was not answered with a pong")
    _passed(f"{len(players)} players are seated in room {invitation.code}")


async def _start(players: list[Player]) -> None:
    card = await players[0].reply_to(players[0].room.start())
    _check_length("the round card", card.now, card, CARD_MS)
    playing = await _await_timer(players, card, "playing")
    _check_length("the round", _deadline(card), playing, ROUND_MS)


async def _refusals(player: Player) -> None:
    codes = {"zzzzz": "not_a_word", "cat": "wrong_length", "cr4ne": "bad_letters"}
    for word, code in codes.items():
        try:
            await player.timed(player.room.guess(word))
        except WordDuelError as error:
            _check(error.code == code, f"{word} was not refused with {code}, but: {error}")
        else:
            raise _failure(f"{word} was not refused with {code}")
    _check(not player.seat.rows, "a refused guess used a row")
    _passed("bad guesses are refused, and cost no row")


async def _race(players: list[Player]) -> StateFrame:
    """Two players pool what they learn. The third stays idle, so the closing window runs out."""
    language = wordduel_words.load("en")
    candidates = list(language.answers)
    for turn in range(2 * ROWS):
        hunter, partner = players[turn % 2], players[(turn + 1) % 2]
        word = _best_splitter(candidates)
        state = await hunter.reply_to(hunter.room.guess(word))
        if not (rows := hunter.seat.rows):
            raise _failure("an accepted guess made no row")
        marks = rows[-1].marks
        if marks == "GGGGG":
            break
        candidates = [candidate for candidate in candidates if _marks(word, candidate) == marks]
        _check(bool(candidates), "no answer fits the marks: are the server's lists this release's?")
    _check(state.room.phase == "closing", "the first solve did not open the closing window")
    _check_length("the closing window", state.now, state, CLOSING_MS)
    second = await partner.reply_to(partner.room.guess(word))
    _check_length("after a second solve, the closing window", state.now, second, CLOSING_MS)
    reveal = await _await_timer(players, second, "reveal")
    _check_length("the reveal", _deadline(second), reveal, REVEAL_MS)
    revealed = reveal.room.reveal and reveal.room.reveal.letters
    _check(revealed == word, "the revealed word is not the solved one")
    _check(hunter.seat.solve_order == 1, "the first solver was not placed first")
    return reveal


async def _finish(players: list[Player], reveal: StateFrame) -> None:
    room = (await _await_timer(players, reveal, "finished")).room
    if not (room.reveal and room.result and room.match_id):
        raise _failure("the finished match lacks its word, its result or its id")
    hidden = room.reveal.letters
    commitment = sha256(f"{room.reveal.salt}:{hidden}".encode()).hexdigest()
    totals = [_check_board(player, hidden) for player in players]
    for player in players:
        _check_frames(player, commitment)
    winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
    _check(sorted(room.result.winners) == winners, "the wrong seats won")
    _passed(f"marks, points {totals} and the winner are right for {hidden.upper()}")
    _passed("the commitment held, and nobody saw a rival's letters")
    record = await players[0].game.api.get_match(room.match_id)
    _check(record.result == room.result, "the match record has another result")
    review = await players[0].game.api.get_analysis(room.match_id)
    _check(
        len(review.rounds[0].moves) == len(players[0].seat.rows or ()), "the analysis misses a move"
    )
    _passed("the match was recorded and analysed")
    await _await_listing(players[0], room.match_id)


async def _await_listing(player: Player, match_id: str) -> None:
    give_up = time.monotonic() + LATEST_LISTING_S
    while not (listed := (await player.game.api.list_matches()).matches):
        _check(time.monotonic() < give_up, "the match was not listed: are its consumers running?")
        await asyncio.sleep(0.5)
    _check(listed[0].match_id == match_id, "another match was listed")
    _passed("its event put it in the player's list")


def _check_board(player: Player, hidden: str) -> int:
    seat, rows = player.seat, player.seat.rows or []
    for row in rows:
        _check(row.marks == (row.letters and _marks(row.letters, hidden)), f"wrong marks: {row}")
    points = 70 - 10 * len(rows) + ORDER_BONUS[seat.solve_order] if seat.solve_order else 0
    _check(seat.points == seat.total == points, f"{player.name} should have {points} points")
    return points


def _check_frames(player: Player, commitment: str) -> None:
    for room in (state.room for state in player.states):
        _check(room.commitment in (None, commitment), "the word changed during the round")
        _check(room.reveal is None or room.phase in ("reveal", "finished"), "an early reveal")
        rivals = [seat for seat in room.seats if seat.seat != room.you]
        letters = [row.letters for seat in rivals for row in seat.rows or ()]
        _check(not any(letters), f"{player.name} was shown a rival's letters")


async def _await_timer(players: list[Player], before: StateFrame, phase: str) -> StateFrame:
    due_ms = _deadline(before)
    within_s = (due_ms - before.now + 2 * LATEST_TIMER_MS) / 1000
    state, *_ = [await player.wait_for_phase(phase, within_s) for player in players]
    late_ms = state.now - due_ms
    _check(0 <= late_ms <= LATEST_TIMER_MS, f"the {phase} phase began {late_ms} ms late")
    _passed(f"a timer ended the {before.room.phase} phase, {late_ms} ms after it was due")
    return state


def _check_length(what: str, from_ms: int, state: StateFrame, length_ms: int) -> None:
    lasts_ms = _deadline(state) - from_ms
    _check(lasts_ms == length_ms, f"{what} lasts {lasts_ms} ms, not {length_ms}")


def _deadline(state: StateFrame) -> int:
    if state.room.phase_ends_at is None:
        raise _failure(f"the {state.room.phase} phase has no deadline")
    return state.room.phase_ends_at


def _marks(guess: str, hidden: str) -> str:
    spare = Counter(letter for tile, letter in zip(guess, hidden, strict=True) if tile != letter)
    marks = ""
    for tile, letter in zip(guess, hidden, strict=True):
        spare[tile] -= tile != letter
        marks += "G" if tile == letter else "A" if spare[tile] >= 0 else "-"
    return marks


def _best_splitter(candidates: list[str]) -> str:
    sample = candidates[:: len(candidates) // 40 + 1]
    return max(sample, key=lambda word: len({_marks(word, other) for other in candidates}))


def _check(holds: bool, complaint: str) -> None:
    if not holds:
        raise _failure(complaint)


def _failure(complaint: str) -> CheckFailed:
    return CheckFailed(f"Smoke test failed: {complaint}")


def _passed(what: str) -> None:
    print(f"ok  {what}", flush=True)
