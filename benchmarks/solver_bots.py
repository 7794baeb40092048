"""How strong the bots are in both modes, and how much their colours give away."""

import math
import random
import statistics
from collections import Counter

import numpy as np

import wordduel_words
from wordduel.game.board import Row
from wordduel.game.modes import DUEL_ROWS, Level
from wordduel.solver import trials
from wordduel.solver.classes import Floats, expected_bits
from wordduel.solver.mark_codes import CODE_COUNT, as_words, encode, mark_all, mark_one
from wordduel.solver.trials import untimed_row
from wordduel.solver.word_arrays import word_arrays
from wordduel_words import Language

LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
DUELS = 2_000
OPENINGS = 5_000


def random_candidate_player(language: Language, rng: random.Random) -> trials.Player:
    def player(_seat: int, rows: tuple[Row, ...]) -> str:
        candidates = word_arrays(language).answers
        for row in rows:
            candidates = candidates[mark_one(row.letters, candidates) == encode(row.marks)]
        return str(candidates[rng.randrange(len(candidates))])

    return player


def race_strength(language: Language, level: Level) -> str:
    bot = trials.bot(language, "race", level, random.Random(0))
    summary = trials.race_every_answer(language, bot).summary
    return f"{summary['average']:.2f} guesses, {summary['failed'] / summary['games']:.1%} failed"


def duel_strength(language: Language, level: Level) -> str:
    rng = random.Random(0)
    bot = trials.bot(language, "duel", level, rng)
    rival = random_candidate_player(language, rng)
    wins = rows_played = 0
    for game in range(DUELS):
        bot_seat = game % 2
        players = [rival, bot] if bot_seat else [bot, rival]
        rows = trials.play(players, rng.choice(language.answers))
        wins += rows[-1].seat == bot_seat and len(rows) <= DUEL_ROWS
        rows_played += len(rows)
    share = wins / DUELS
    margin = 1.96 * math.sqrt(share * (1 - share) / DUELS)
    return f"wins {share:.1%} ± {margin:.1%}, in {rows_played / DUELS:.1f} rows"


def entropy(chances: Floats) -> float:
    chances = chances[chances > 0]
    return -float(np.sum(chances * np.log2(chances)))


def leak(language: Language, openers: Counter[str]) -> tuple[float, float]:
    """What a rival who knows how often each opener is played learns from its colours alone.

    Gives the bits learnt about the hidden word, and the chance of naming the opener.
    """
    answers = word_arrays(language).answers
    marks = mark_all(as_words(list(openers)), answers)
    weights = np.array(list(openers.values())) / openers.total()
    by_opener = np.stack([np.bincount(row, minlength=CODE_COUNT) for row in marks]) / len(answers)
    given_word = statistics.mean(
        entropy(np.bincount(column, weights).astype(float)) for column in marks.T
    )
    bits = entropy(weights @ by_opener) - given_word
    return bits, (weights[:, None] * by_opener).max(axis=0).sum()


def variety(language: Language, level: Level) -> str:
    rng = random.Random(0)
    bot = trials.bot(language, "race", level, rng)
    openers = Counter(bot(0, ()) for _ in range(OPENINGS))
    bits, named = leak(language, openers)

    # The same first row twice: how often is the second word the same too?
    repeats = 0
    for opener in openers.elements():
        rows = (untimed_row(0, opener, rng.choice(language.answers)),)
        repeats += bot(0, rows) == bot(0, rows)
    return (
        f"{len(openers)} openers in {OPENINGS:,} games, named from the colours {named:.1%} of the "
        f"time, {bits:.2f} bits leaked; same second word {repeats / OPENINGS:.0%}"
    )


def main() -> None:
    english = wordduel_words.load("en")
    for code in wordduel_words.codes():
        for level in LEVELS:
            print(f"race {code} {level}: {race_strength(wordduel_words.load(code), level)}")
    for level in LEVELS:
        print(f"duel en {level}, {DUELS:,} games: {duel_strength(english, level)}")
    for level in LEVELS:
        print(f"variety en {level}: {variety(english, level)}")
    answers = word_arrays(english).answers
    fixed = expected_bits(mark_all(answers, answers)).max()
    print(f"variety en, always the best answer as opener: {fixed:.2f} bits leaked")


if __name__ == "__main__":
    main()
