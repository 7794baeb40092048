"""The processor time and memory of a bot's move and of a match's analysis."""

import multiprocessing
import random
import resource
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeAlias, get_args

import numpy as np

import wordduel_words
from wordduel.game.board import ROWS, Row
from wordduel.game.modes import DUEL_ROWS, Level, ModeName
from wordduel.solver import trials
from wordduel.solver.analysis import analyse_round
from wordduel.solver.classes import expected_bits
from wordduel.solver.duel import SIMPLE_LIMIT
from wordduel.solver.mark_codes import Words, as_words, mark_all, mark_one
from wordduel.solver.trials import untimed_row
from wordduel.solver.word_arrays import word_arrays
from wordduel_words import Language

# Each round's hidden word and rows.
Match: TypeAlias = list[tuple[str, tuple[Row, ...]]]

WARM_MATCHES = 20
RACE_ROUNDS = 3
MOST_RACE_ROUNDS = 5
RACES_FOR_MEAN = 1000
OPENERS_SEARCHED = 8000
DENSE_DUELS = 3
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
    rounds, most_rows = (RACE_ROUNDS, ROWS) if mode == "race" else (1, DUEL_ROWS)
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


def mean_race_move(language: Language, level: Level, rng: random.Random) -> str:
    moves_ms: list[float] = []
    player = clocked(trials.bot(language, "race", level, rng), moves_ms)
    for hidden in rng.choices(language.answers, k=RACES_FOR_MEAN):
        trials.play([player], hidden)
    return f"{level} {statistics.mean(moves_ms):.2f} ms"


def lingering(language: Language, hidden: str, count: int, *opening: str) -> tuple[Row, ...]:
    """After the opening, each row rules out the fewest candidates that it can without passing."""
    arrays = word_arrays(language)
    guesses, candidates, played = arrays.presentable, arrays.answers, list(opening)
    for turn in range(count):
        if turn == len(played):
            actual = guesses.against(as_words([hidden]))[:]
            kept = (guesses.against(candidates)[:] == actual).sum(axis=1)
            kept[kept == len(candidates)] = 0
            kept[guesses.are_among(as_words([hidden, *played]))] = -1
            played.append(str(guesses.words[kept.argmax()]))
        word = played[turn]
        candidates = candidates[mark_one(word, candidates) == mark_one(word, as_words([hidden]))]
    return tuple(untimed_row(turn % 2, word, hidden) for turn, word in enumerate(played))


def densest_class(language: Language, rng: random.Random) -> tuple[str, Words]:
    """An opener, and a class of it on which `simple` is dearest: large, and of words most alike."""
    arrays = word_arrays(language)
    openers = rng.choices(language.guesses, k=OPENERS_SEARCHED)
    large = [
        (opener, arrays.answers[codes == code])
        for opener, codes in zip(openers, mark_all(as_words(openers), arrays.answers), strict=True)
        for code, size in enumerate(np.bincount(codes).tolist())
        if 0.95 * SIMPLE_LIMIT < size <= SIMPLE_LIMIT
    ]
    return min(large, key=lambda found: expected_bits(mark_all(found[1], found[1])).mean())


def slow_matches(language: Language) -> Iterator[tuple[str, ModeName, list[Match]]]:
    rng = random.Random(0)
    words = rng.sample(language.answers, MOST_RACE_ROUNDS)
    yield "wide race", "race", [[(word, lingering(language, word, ROWS)) for word in words]]
    yield "wide duel", "duel", [[(words[0], lingering(language, words[0], DUEL_ROWS))]]
    opener, alike = densest_class(language, rng)
    words = rng.sample(alike.tolist(), DENSE_DUELS)
    duels = [[(word, lingering(language, word, DUEL_ROWS, opener))] for word in words]
    yield "dense duel", "duel", duels


def review(code: str, mode: ModeName, match: Match) -> tuple[float, float]:
    """Its seconds, with the reading of the word lists, and the process's peak megabytes."""
    started = time.process_time()
    for hidden, rows in match:
        analyse_round(wordduel_words.load(code), mode, hidden, rows)
    return time.process_time() - started, peak_mb()


def slowest_reviews(language: Language) -> Iterator[str]:
    # Every review has a new process. One started directly would inherit this one's peak memory.
    context = multiprocessing.get_context("forkserver")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        for name, mode, matches in slow_matches(language):
            costs = [pool.submit(review, language.code, mode, match).result() for match in matches]
            seconds, megabytes = max(costs)
            yield f"{name} {seconds:.2f} s, {megabytes:.0f} MB"


def peak_mb() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main() -> None:
    print(f"starting Python and importing the solver: {time.process_time() * 1000:.0f} ms")
    rng = random.Random(0)
    languages = [wordduel_words.load(code) for code in wordduel_words.codes()]
    for language in languages:
        for mode, levels in LINEUPS:
            figures = measure(language, mode, levels, rng)
            print(f"{language.code} {mode}, {' v '.join(levels)}: {figures}")
    means = [mean_race_move(wordduel_words.load("en"), level, rng) for level in get_args(Level)]
    print(f"en race, the mean move: {', '.join(means)}")
    print(f"peak memory of the process: {peak_mb():.0f} MB")
    for language in languages:
        print(f"{language.code} slowest reviews: {'; '.join(slowest_reviews(language))}")


if __name__ == "__main__":
    main()
