"""The bots' ratings, and how soon ratings rank players whose strength is known: the bots again."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import combinations, permutations
from random import Random
from statistics import fmean
from typing import get_args

import wordduel_words
from benchmarks.support.bot_matches import Lineup, ranks_in, seats
from benchmarks.support.report import print_table
from wordduel.features.matches.rules.modes import MODES
from wordduel.features.ratings.rules.formula import BETA, rate
from wordduel.features.ratings.rules.outcome import Outcome
from wordduel.features.ratings.rules.scale import BOT_RATINGS, UNRATED, Rating
from wordduel.game.modes import Level, ModeName

LEVELS: tuple[Level, ...] = get_args(Level)
CALIBRATION_MATCHES = {"race": 400, "duel": 1000}  # in each language
PLAYERS: dict[str, Level] = {f"{level} {n}": level for level in LEVELS for n in range(20)}
REPORTED_AFTER = {"race": (1, 3, 5, 10, 15, 30, 60), "duel": (1, 5, 15, 30, 60, 100, 150)}

Ratings = Mapping[str, Rating]
# The people of one match, and the bots who join them.
Seating = tuple[list[str], list[Level]]
Matchmaker = Callable[[ModeName, Ratings, Random], Iterator[Seating]]


def main() -> None:
    with ProcessPoolExecutor(2) as pool:
        for mode in MODES:
            calibrate(pool, mode)
            for title, matchmaker in (("among people", at_random), ("alone", against_bots)):
                heading = [f"{mode.title()}s {title}", "Pairs in the right order", *LEVELS]
                print_table(heading, season(pool, mode, matchmaker))


def calibrate(pool: Executor, mode: ModeName) -> None:
    rng, scores = Random(0), {}
    for language in wordduel_words.codes():
        lineups = [
            Lineup(mode, language, tuple(rng.choices(LEVELS, k=seats(mode))), rng.getrandbits(64))
            for _ in range(CALIBRATION_MATCHES[mode])
        ]
        halves: Counter[tuple[Level, Level]] = Counter()  # two for a win, and one for a tie
        for lineup, ranks in zip(lineups, pool.map(ranks_in, lineups, chunksize=20), strict=True):
            for (own, rank), (rival, theirs) in permutations(
                zip(lineup.levels, ranks, strict=True), 2
            ):
                halves[own, rival] += (rank < theirs) + (rank <= theirs)
        scores[language] = halves
    scores["all"] = sum(scores.values(), Counter())
    rows = [[name, *fitted(halves)] for name, halves in scores.items()]
    print_table(
        [f"Bots' {mode} ratings", *LEVELS], [*rows, ["in use", *BOT_RATINGS[mode].values()]]
    )


def fitted(scores: Counter[tuple[Level, Level]]) -> list[int]:
    """The ratings that best explain the scores (Zermelo's iteration), with medium as a newcomer."""
    odds = dict.fromkeys(LEVELS, 1.0)
    for _ in range(1000):
        for own in LEVELS:
            rivals = [level for level in LEVELS if level != own]
            met = sum((scores[own, r] + scores[r, own]) / (odds[own] + odds[r]) for r in rivals)
            odds[own] = sum(scores[own, rival] for rival in rivals) / met
    points = math.sqrt(2) * BETA
    return [round(UNRATED.mu + points * math.log(odds[level] / odds["medium"])) for level in LEVELS]


def season(pool: Executor, mode: ModeName, matchmaker: Matchmaker) -> Iterator[list[object]]:
    """Everyone begins unrated, and plays one match a day."""
    rng = Random(1)
    ratings: dict[str, Rating] = {}
    for day in range(1, 1 + max(REPORTED_AFTER[mode])):
        seatings = list(matchmaker(mode, ratings, rng))
        lineups = [
            Lineup(mode, "en", (*map(PLAYERS.__getitem__, people), *bots), rng.getrandbits(64))
            for people, bots in seatings
        ]
        for (people, bots), ranks in zip(seatings, pool.map(ranks_in, lineups), strict=True):
            of_people = dict(zip(people, ranks, strict=False))
            of_bots = list(zip(bots, ranks[len(people) :], strict=True))
            changes = rate(Outcome("", mode, day, of_people, of_bots), ratings)
            ratings |= {player: change.rating for player, change in changes.items()}
        if day in REPORTED_AFTER[mode]:
            yield [
                day,
                f"{share_in_order(ratings):.1%}",
                *(mean(ratings, level) for level in LEVELS),
            ]


def at_random(mode: ModeName, ratings: Ratings, rng: Random) -> Iterator[Seating]:
    queue = rng.sample(list(PLAYERS), len(PLAYERS))
    return ((queue[at : at + seats(mode)], []) for at in range(0, len(queue), seats(mode)))


def against_bots(mode: ModeName, ratings: Ratings, rng: Random) -> Iterator[Seating]:
    for player in PLAYERS:
        level = ratings.get(player, UNRATED).strength(mode).nearest_bot
        yield [player], [level] * (seats(mode) - 1)


def share_in_order(ratings: Ratings) -> float:
    """Of the pairs whose levels differ. PLAYERS has the weaker first."""
    pairs = [(a, b) for a, b in combinations(PLAYERS, 2) if PLAYERS[a] != PLAYERS[b]]
    return fmean(ratings[weaker].mu < ratings[stronger].mu for weaker, stronger in pairs)


def mean(ratings: Ratings, level: Level) -> int:
    return round(fmean(ratings[player].mu for player in PLAYERS if PLAYERS[player] == level))
