"""A full party, all from one address, against a real `wordduel serve`."""

import asyncio
import gc
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from random import Random

from benchmarks.support import pace
from benchmarks.support.crowd import Crowd
from benchmarks.support.names import incompressible_name
from benchmarks.support.party_crowd import Attendee
from benchmarks.support.report import print_table, spread
from benchmarks.support.served import Served, served
from wordduel.features.parties.rules.party import MAX_PLAYERS, MAX_SCREENS
from wordduel_local.server.limits import claim_open_files

ROUNDS = 3
BURSTS_APART_S = 4
TIMEOUT_S = 300


@dataclass(frozen=True)
class Habit:
    moments: Callable[[Random], list[float]]  # of each row, in seconds from the clock's start
    make_name: Callable[[Random], str] = lambda rng: f"Pupil {rng.randrange(1000)}"


def human(rng: Random) -> list[float]:
    return list(accumulate(rng.randint(*pace.THINKING_MS) / 1000 for _ in range(pace.GUESSES)))


def together(within_s: float, rng: Random) -> list[float]:
    return [1 + row * BURSTS_APART_S + rng.uniform(0, within_s) for row in range(pace.GUESSES)]


HABITS = {
    "A human pace": Habit(human),
    "Each row within 2 s": Habit(partial(together, 2)),
    "Within 1 s": Habit(partial(together, 1)),
    "Within 1 s, longest names": Habit(partial(together, 1), incompressible_name),
}


@dataclass
class Times:
    joins_ms: list[float] = field(default_factory=list)
    misses_ms: list[float] = field(default_factory=list)
    solves_ms: list[float] = field(default_factory=list)
    starts_ms: list[float] = field(default_factory=list)
    reveals_ms: list[float] = field(default_factory=list)


def main() -> None:
    claim_open_files()
    gc.disable()  # A pause in the players' process would be counted against the server.
    columns = [measure(habit) for habit in HABITS.values()]
    print_table(["", *HABITS], ([name, *(c[name] for c in columns)] for name in columns[0]))


def measure(habit: Habit) -> dict[str, object]:
    with served() as server:
        return asyncio.run(asyncio.wait_for(play(server, habit), TIMEOUT_S))


async def play(server: Served, habit: Habit) -> dict[str, object]:
    times = Times()
    async with Crowd(server) as crowd:
        host = Attendee(crowd)
        host.party = await host.game.create_party(rounds=ROUNDS)
        for _ in range(MAX_SCREENS):
            await host.game.watch_party(host.party.code)
        players = await arrive_at_once(crowd, host.party.code, habit, times)
        processor_before_s = server.processor_s()
        for _ in range(ROUNDS):
            await play_round(crowd, host, players, habit, times)
        used_s = server.processor_s() - processor_before_s

    guesses_ms = times.misses_ms + times.solves_ms
    return {
        "From all arriving at once to being in, ms": spread(times.joins_ms),
        "Guesses; none was refused": len(guesses_ms),
        "A guess to its reply, ms": spread(guesses_ms),
        "Misses alone": spread(times.misses_ms),
        "Solves alone": spread(times.solves_ms),
        "The clock's start to the last player, worst ms": f"{max(times.starts_ms):.0f}",
        "The last guess to the last player's reveal, worst ms": f"{max(times.reveals_ms):.0f}",
        "Largest frame, bytes": crowd.largest_frame_bytes,
        "Processor time a guess, ms": f"{1000 * used_s / len(guesses_ms):.2f}",
    }


async def arrive_at_once(crowd: Crowd, code: str, habit: Habit, times: Times) -> list[Attendee]:
    started_s = time.time()

    async def arrive() -> Attendee:
        player = Attendee(crowd, habit.make_name(crowd.rng))
        player.party = await player.game.join_party(code)
        times.joins_ms.append(1000 * (time.time() - started_s))
        return player

    return await asyncio.gather(*(arrive() for _ in range(MAX_PLAYERS)))


async def play_round(
    crowd: Crowd, host: Attendee, players: list[Attendee], habit: Habit, times: Times
) -> None:
    card = await host.party.start()
    assert card.round
    assert card.phase_ends_at
    number, starts_s = card.round, card.phase_ends_at / 1000
    hidden, _ = crowd.stored(card.code)["words"][number - 1]

    async def last_to_hear(phase: str) -> float:
        return max([await player.heard_of(number, phase) for player in players])

    async def solve(player: Attendee) -> float:
        """Gives when the last row was sent."""
        played: list[str] = []
        for moment_s in habit.moments(crowd.rng):
            await asyncio.sleep(starts_s + moment_s - time.time())
            played.append(pace.choose_word(crowd.rng, "en", hidden, played, pace.GUESSES))
            sent_s = time.time()
            await player.party.guess(played[-1])
            kind = times.solves_ms if hidden in played else times.misses_ms
            kind.append(1000 * (time.time() - sent_s))
        return sent_s

    times.starts_ms.append(1000 * (await last_to_hear("playing") - starts_s))
    last_sent_s = max(await asyncio.gather(*map(solve, players)))
    times.reveals_ms.append(1000 * (await last_to_hear("reveal") - last_sent_s))
