"""What a player's latest matches say about them, and the findings that follow.

A wrongly accused player is the worse fault. So a finding only puts them on the operator's list,
and just one kind, speed, also holds them off the leaderboards.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from wordduel.features.fair_play.rules.pace import Pace
from wordduel.features.matches.rules.record import Record
from wordduel.features.matches.rules.stakes import outcome_of, why_unrated
from wordduel.features.ratings.rules.outcome import Outcome
from wordduel.game.durations import DAY_MS
from wordduel.game.programs import is_program

EVIDENCE_LIFE_MS = 30 * DAY_MS

# Speed: so many matches running, with this much luck in all. It is one chance in a million.
QUICK_MATCHES, LUCK_BITS = 3, 20
_QUICK_MATCHES_KEPT = 10
_TIMES_SHOWN = 20

FORFEITS_IN_A_DAY = 5
_FORFEITS_KEPT = 1_000  # enough for 200 guests who take turns

# Repeated rivals: so many wins against people whom they met more than once, and this share.
REPEATED_WINS, REPEATED_WINS_SHARE = 20, 0.9
_RIVALS_KEPT = 40

# Accuracy: so many of their latest rated rounds solved within two guesses.
EARLY_SOLVES, _ROUNDS_KEPT = 10, 15

Reason = Literal["speed", "forfeits_taken", "forfeits_given", "repeated_rivals", "accuracy"]


@dataclass(frozen=True, slots=True)
class Finding:
    at_ms: int
    weight: float  # 1 is just enough to be a finding
    count: int  # of matches, wins or rounds
    out_of: int = 0
    rivals: tuple[str, ...] = ()
    times_ms: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Forfeit:
    at_ms: int
    rival: str
    is_own: bool


@dataclass(frozen=True, slots=True)
class Rivalry:
    met: int = 0
    won: int = 0
    latest_ms: int = 0


@dataclass(frozen=True, slots=True)
class Evidence:
    since_ms: int = 0  # when an operator last cleared them
    quick_matches: tuple[Pace, ...] = ()  # since they were last seen to read their marks
    forfeits: tuple[Forfeit, ...] = ()
    rivals: Mapping[str, Rivalry] = field(default_factory=dict)  # in quick matches
    solved_early: tuple[bool, ...] = ()  # by round, in rated races

    def after(self, record: Record, player_id: str, pace: Pace) -> "Evidence":
        outcome, at_ms = outcome_of(record, record.finished_ms), record.finished_ms
        forfeits = [each for each in self.forfeits if abs(at_ms - each.at_ms) < DAY_MS]
        evidence = replace(
            self,
            quick_matches=self._quick_matches_after(pace),
            forfeits=(*forfeits, *_forfeits_in(outcome, player_id))[-_FORFEITS_KEPT:],
        )
        if why_unrated(record, player_id):
            return evidence
        seat, is_race = record.seats[player_id], record.options.mode == "race"
        scores = [
            s for round_ in record.rounds for s in round_.scores if s.seat == seat and is_race
        ]
        early = (bool(score.solve_order) and score.guesses <= 2 for score in scores)
        return replace(
            evidence,
            rivals=self._rivals_after(outcome, player_id),
            solved_early=(*self.solved_early, *early)[-_ROUNDS_KEPT:],
        )

    def findings(self, at_ms: int) -> dict[Reason, Finding]:
        found: dict[Reason, Finding | None] = {
            "speed": self._speed(at_ms),
            "forfeits_taken": self._forfeiting(at_ms, is_own=False),
            "forfeits_given": self._forfeiting(at_ms, is_own=True),
            "repeated_rivals": self._repeated_rivals(at_ms),
            "accuracy": self._accuracy(at_ms),
        }
        return {reason: finding for reason, finding in found.items() if finding}

    def _quick_matches_after(self, pace: Pace) -> tuple[Pace, ...]:
        run = (*self.quick_matches, pace)[-_QUICK_MATCHES_KEPT:]
        if pace.is_human or sum(each.luck_bits for each in run) <= 0:
            return ()
        return run if pace.times_ms or pace.luck_bits else self.quick_matches

    def _rivals_after(self, outcome: Outcome, player_id: str) -> Mapping[str, Rivalry]:
        rivals, at_ms = dict(self.rivals), outcome.at_ms
        for rival in outcome.rivals_of(player_id):
            was = rivals.pop(rival, Rivalry())
            rivals[rival] = Rivalry(was.met + 1, was.won + outcome.beat(player_id, rival), at_ms)
        fresh = [each for each in rivals.items() if each[1].latest_ms > at_ms - EVIDENCE_LIFE_MS]
        return dict(fresh[-_RIVALS_KEPT:])

    def _speed(self, at_ms: int) -> Finding | None:
        matches, bits = len(self.quick_matches), sum(pace.luck_bits for pace in self.quick_matches)
        times_ms = tuple(ms for pace in self.quick_matches for ms in pace.times_ms)
        if matches < QUICK_MATCHES or bits < LUCK_BITS or not times_ms:
            return None
        return Finding(at_ms, bits / LUCK_BITS, matches, times_ms=times_ms[-_TIMES_SHOWN:])

    def _forfeiting(self, at_ms: int, *, is_own: bool) -> Finding | None:
        counts = Counter(forfeit.rival for forfeit in self.forfeits if forfeit.is_own == is_own)
        rivals = tuple(rival for rival in counts if counts[rival] >= FORFEITS_IN_A_DAY)
        count = sum(counts[rival] for rival in rivals)
        return Finding(at_ms, count / FORFEITS_IN_A_DAY, count, rivals=rivals) if count else None

    def _repeated_rivals(self, at_ms: int) -> Finding | None:
        repeated = {rival: each for rival, each in self.rivals.items() if each.met > 1}
        met, won = sum(r.met for r in repeated.values()), sum(r.won for r in repeated.values())
        if won < max(REPEATED_WINS, REPEATED_WINS_SHARE * met):
            return None
        return Finding(at_ms, won / REPEATED_WINS, won, met, tuple(repeated))

    def _accuracy(self, at_ms: int) -> Finding | None:
        count, rounds = sum(self.solved_early), len(self.solved_early)
        return (
            Finding(at_ms, count / EARLY_SOLVES, count, rounds) if count >= EARLY_SOLVES else None
        )


def _forfeits_in(outcome: Outcome, player_id: str) -> Iterator[Forfeit]:
    """Each is given to whoever came first. One to or from a program can feed no rating."""
    for winner in (id_ for id_, rank in outcome.ranks.items() if rank == 1):
        for forfeiter in outcome.forfeiters:
            if is_program(winner) or is_program(forfeiter):
                continue
            if player_id == winner:
                yield Forfeit(outcome.at_ms, forfeiter, is_own=False)
            elif player_id == forfeiter:
                yield Forfeit(outcome.at_ms, winner, is_own=True)
