"""Three weeks of slow duels on a store that fails. People move at the last moment, on two devices,
or never. Jobs come early, late, twice or not at all, and events late or twice. Every duel must
pass a recount of its turns, which uses none of the server's rules."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from io import StringIO
from itertools import pairwise
from random import Random
from unittest.mock import patch

import wordduel_words
from tests.faults.crowd import Crowd, answered
from tests.support.slow_duels import Slow
from wordduel.features.matches.items import RECORDS
from wordduel.features.slow_duels.items import DUELS
from wordduel.game.durations import DAY_MS, HOUR_MS, NEVER_MS
from wordduel.game.refusal import Refusal
from wordduel.platform import jobs
from wordduel.platform.ports import Unavailable
from wordduel_functions import jobs as function
from wordduel_functions import telemetry

PEOPLE = 4
DUELS_BEGUN = 8
DAYS = 21
FAILURE_RATE = 0.01
WORDS = wordduel_words.load("en").answers[:40]


@dataclass
class Game:
    duel: Slow
    turn_ms: int
    keenness: float  # At 0, both have abandoned it.
    acknowledged: set = field(default_factory=set)  # row, player and word


class Schedule:
    def __init__(self, seed):
        self.crowd, self.rng = Crowd(seed, FAILURE_RATE), Random(seed)
        self.world = self.crowd.world
        self.ports, self.store = self.world.ports, self.world.ports.store  # which never fail
        self.people = [self.world.guest(f"Person {number}") for number in range(PEOPLE)]
        for client in self.people:  # or one who only abandons duels would lapse before the count
            client.http("POST", "/players/me/recovery-code")
        self.games, self.events, self.lost_jobs, self.done_jobs = [], [], set(), []
        self.findings, self.tally = [], Counter()
        self._watch_writes()

    def run(self):
        end_ms = self.world.now + DAYS * DAY_MS
        while self.world.now < end_ms:
            if len(self.games) < DUELS_BEGUN and self.rng.random() < 0.5:
                self._begin()
            self._moment()
            self.world.stall(self._next_moment_ms() - self.world.now)
        self._leave_them_alone()
        for game in self.games:
            self._recount(game)
        self._check_totals()

    def _begin(self):
        hours = self.rng.choice((24, 24, 72))
        duel = Slow.between(*self.rng.sample(self.people, 2), turn_hours=hours)
        self.games.append(Game(duel, hours * HOUR_MS, self.rng.choice((0, 0.15, 0.5))))

    def _stored(self, game):
        return DUELS.read(self.ports, game.duel.id).value

    def _next_moment_ms(self):
        """Often within a few milliseconds of a deadline, where a move and a job can meet."""
        now_ms, rng = self.world.now, self.rng
        deadlines = [
            own for game in self.games if (own := self._stored(game).ends_ms) > now_ms + 99
        ]
        later_ms = now_ms + rng.randint(1, 30) * HOUR_MS
        is_close = deadlines and rng.random() < 0.7
        return min(later_ms, min(deadlines) - rng.randint(0, 60)) if is_close else later_ms

    def _watch_writes(self):
        real_write = self.store.write

        def write(*writes):
            before = {
                w.key: DUELS.read_key(self.ports, w.key).value
                for w in writes
                if w.key.prefix == "duel"
            }
            real_write(*writes)
            for key, old in before.items():
                new = DUELS.read_key(self.ports, key).value
                for part in ("moves", "skips") if old else ():
                    was, now = (getattr(own.match.round, part) for own in (old, new))
                    if now[: len(was)] != was:
                        self.findings.append(f"stored {part} were rewritten")

        self.store.write = write

    def _moment(self):
        rng, deeds = self.rng, []
        for game in (game for game in self.games if self._stored(game).is_live):
            for client in (game.duel.maker, game.duel.accepter) * 2:  # Each has two devices.
                if rng.random() < game.keenness:
                    deeds.append(partial(self._play, game, client))
                if rng.random() < game.keenness / 100:
                    deeds.append(partial(answered, game.duel.ask, client, "resign"))
        for name in jobs.due_by(self.ports, self.world.now + 1_000):
            if name not in self.lost_jobs and rng.random() < 0.15:
                self.lost_jobs.add(name)
                self.tally["jobs lost"] += 1
            if name not in self.lost_jobs:
                times = rng.choice((0, 1, 1, 2, 3))
                deeds += [partial(self._do_job, name)] * times
                self.tally[
                    ("jobs late", "jobs on time")[times] if times < 2 else "jobs repeated"
                ] += 1
        if self.done_jobs and rng.random() < 0.3:
            deeds.append(partial(self._do_job, rng.choice(self.done_jobs)))
        if rng.random() < 0.1:
            deeds.append(self._sweep)
        self.events += self.world.take_events()
        rng.shuffle(self.events)
        deeds += [partial(self.world.deliver, event) for event in self.events[:2]]
        self.crowd.at_once(*(partial(self._after, rng.randint(0, 80), deed) for deed in deeds))

    def _after(self, delay_ms, deed):
        self.world.ports.clock.sleep(delay_ms)
        deed()

    def _do_job(self, name):
        with suppress(Refusal):
            function.run(self.world.ports, name, "request")
            self.done_jobs.append(name)

    def _sweep(self):
        with suppress(Unavailable):
            function.sweep(self.world.ports, "request")

    def _play(self, game, client):
        """By the board as it was just now, and whether or not it is their turn."""
        round_ = self._stored(game).match.round
        row = len(round_.moves) + 1
        word = round_.letters if self.rng.random() < 0.08 else self.rng.choice(WORDS)
        reply = answered(game.duel.guess, client, word, row)
        self.tally["moves" if reply.status == 200 else f"refused: {reply.body['code']}"] += 1
        if reply.status == 200:
            game.acknowledged.add((row, client.player_id, word))

    def _leave_them_alone(self):
        """Nobody reads a duel, and every Wait is lost, so only the sweep can end them."""
        for _ in range(25):
            self.world.stall(DAY_MS)
            function.sweep(self.ports, "request")
            self.events += self.world.take_events()
            assert not self.events or self.world.deliver(*self.events) == []
            self.events = []
        assert list(jobs.due_by(self.ports, NEVER_MS)) == []

    def _recount(self, game):
        duel = self._stored_ever(game)
        assert duel.status == "finished", "a duel is frozen"
        round_, ids = duel.match.round, duel.player_ids
        moves = {(row, ids[m.seat], m.letters) for row, m in enumerate(round_.moves, 1)}
        assert moves == game.acknowledged, "a move was lost, or made up"
        turns = sorted(
            [(m.after_ms, m.seat, False) for m in round_.moves]
            + [(s.after_ms, s.seat, True) for s in round_.skips],
            key=lambda turn: (turn[0], not turn[2]),
        )
        for (began_ms, last, _), (at_ms, seat, is_skip) in pairwise([(0, 0, False), *turns]):
            assert seat != last, "a player had two turns in a row"
            took_ms = at_ms - began_ms
            assert took_ms == game.turn_ms if is_skip else took_ms < game.turn_ms, "a wrong turn"
        skipped = Counter(skip.seat for skip in round_.skips)
        losers = [s for s in (0, 1) if skipped[s] >= 4 or s in duel.match.retired]
        solvers = [move.seat for move in round_.moves if move.marks == "GGGGG"]
        assert list(duel.match.result.winners) == solvers + [1 - seat for seat in losers]
        assert max(skipped.values(), default=0) <= 4
        self.tally["skips"] += len(round_.skips)
        self.tally[f"ended: {duel.match.result.reason}"] += 1

    def _stored_ever(self, game):
        with patch.object(self.ports.clock, "time_ms", 0):  # The first have expired by now.
            return self._stored(game)

    def _check_totals(self):
        duels = [self._stored_ever(game) for game in self.games]
        assert sum(map(RECORDS.holds, self.store.items.values())) == len(duels)
        for client in self.people:
            own = [d.outcome_for(client.player_id) for d in duels if client.player_id in d.parties]
            stats = client.stats("duel")
            assert (stats["played"], stats["won"]) == (len(own), own.count("won"))
            scores = client.http("GET", "/players/me/export").body["slow_duels"]["scores"]
            for outcome in ("won", "lost", "drawn"):
                assert sum(score[outcome] for score in scores) == own.count(outcome)


def run_slow_duels(seed):
    # The handlers' log would drown the findings.
    with patch.object(telemetry.logger().registered_handler, "stream", StringIO()):
        schedule = Schedule(seed)
        try:
            schedule.run()
        except AssertionError as error:
            schedule.findings.append(repr(error))
    return schedule
