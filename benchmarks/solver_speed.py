"""The processor time and memory of a bot's move and of a match's analysis."""

import random
import resource
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import wordduel_words
from wordduel.rules.duel import BOARD_ROWS
from wordduel.rules.marks import Row
from wordduel.rules.match import Level, ModeName
from wordduel.rules.race import ROWS
from wordduel.solver import trials
from wordduel.solver.analysis import analyse_round
from wordduel_words import Language

WARM_MATCHES = 20
RACE_ROUNDS = 3
# Easy races and hard duels are the long ones, with the most candidates left to weigh.
LINEUPS: tuple[tuple[ModeName, list[Level]], ...] = (
    ("race", ["easy"]),
    ("race", ["hard"]),
    ("duel", ["hard", "easy"]),
    ("duel", ["hard", "hard"]),
)


@contextmanager
def timed(times_ms: list[float]) -> Iterator[None]:
    started = time.process_time()
    yield
    times_ms.append((time.process_time() - started) * 1000)


def clocked(player: trials.Player, times_ms: list[float]) -> trials.Player:
    def move(seat: int, rows: tuple[Row, ...]) -> str:
        with timed(times_ms):
            return player(seat, rows)

    return move


def spread(times_ms: Sequence[float]) -> str:
    return f"median {statistics.median(times_ms):.0f} ms, worst {max(times_ms):.0f} ms"


def measure(language: Language, mode: ModeName, levels: list[Level], rng: random.Random) -> str:
    moves_ms: list[float] = []
    analyses_ms: list[float] = []
    players = [clocked(trials.bot(language, mode, level, rng), moves_ms) for level in levels]
    rounds, most_rows = (RACE_ROUNDS, ROWS) if mode == "race" else (1, BOARD_ROWS)
    for _ in range(1 + WARM_MATCHES):
        match = []
        for _ in range(rounds):
            hidden = rng.choice(language.answers)
            match.append((hidden, trials.play(players, hidden)[:most_rows]))
        with timed(analyses_ms):
            for hidden, rows in match:
                analyse_round(language, mode, hidden, rows)
    first_ms, *warm_ms = analyses_ms
    return f"a move {spread(moves_ms)}; analysis first {first_ms:.0f} ms, then {spread(warm_ms)}"


def main() -> None:
    print(f"starting Python and importing the solver: {time.process_time() * 1000:.0f} ms")
    rng = random.Random(0)
    for code in wordduel_words.codes():
        for mode, levels in LINEUPS:
            figures = measure(wordduel_words.load(code), mode, levels, rng)
            print(f"{code} {mode}, {' v '.join(levels)}: {figures}")
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    print(f"peak memory of the process: {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
