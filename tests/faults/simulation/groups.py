"""Two weeks of two groups, across a new year. People all over the world play, join, leave, are
removed and are forgotten at the same moments, on a store that fails. Events come late, twice and in
any order. The tables must equal a recount, which uses none of the server's rules."""

import zlib
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from functools import partial
from io import StringIO
from itertools import count
from random import Random
from unittest.mock import patch
from zoneinfo import ZoneInfo

from tests.faults.crowd import Crowd, answered
from tests.support.groups import Circle
from tests.support.puzzles import Solver, hidden_in, ms_at, wrong_words
from wordduel.platform.store import Put
from wordduel_functions import telemetry

ZONES = ("Etc/GMT+12", "America/New_York", "Europe/Paris", "Asia/Seoul", "Etc/GMT-14")
PEOPLE = 6
DAYS = 13
HOUR = timedelta(hours=1)
DAY = timedelta(days=1)
FAILURE_RATE = 0.004


@dataclass
class Play:
    began: datetime
    rows: list = field(default_factory=list)  # their marks
    finished: datetime | None = None


@dataclass
class Person:
    client: object
    name: str
    zone: str
    plays: dict = field(default_factory=dict)  # by date
    joined: dict = field(default_factory=dict)  # when they last did, by group

    def today(self, now):
        return now.astimezone(ZoneInfo(self.zone)).date()


def monday(day):
    return day - day.weekday() * DAY


def end_everywhere(day):
    return datetime(day.year, day.month, day.day, 12, tzinfo=UTC) + DAY


def points(day, play):
    """None if it does not count."""
    if play.began >= end_everywhere(day) or play.finished >= end_everywhere(monday(day) + 6 * DAY):
        return None
    return 70 - 10 * len(play.rows) if play.rows[-1] == "GGGGG" else 0


class Schedule:
    def __init__(self, seed):
        self.crowd, self.rng = Crowd(seed, FAILURE_RATE), Random(seed)
        self.world = self.crowd.world
        self.ports, self.store = self.world.ports, self.world.ports.store  # which never fail
        # Half past, so that no moment of play straddles a midnight.
        self.now = datetime(2026, 12, 25, 0, 30, tzinfo=UTC)
        self.world.wait(ms_at(self.now.isoformat()) - self.world.now)
        self._numbers = count()
        self.circles = [Circle(self.world.guest("Keeper")) for _ in range(2)]
        self.people, self.forgotten = [self._newcomer() for _ in range(PEOPLE)], []
        self.events = []
        self.findings, self.tally = [], Counter()
        self._watch_joins()

    def run(self):
        end = self.now + DAYS * DAY
        while self.now < end:
            self._moment()
            if self.rng.random() < 0.1:
                self._check()
            self.now += self.rng.randint(1, 14) * HOUR
            self.world.stall(ms_at(self.now.isoformat()) - self.world.now)
        self._check()

    def _newcomer(self):
        name = f"Person {next(self._numbers):03}"
        return Person(self.world.guest(name), name, self.rng.choice(ZONES))

    def _watch_joins(self):
        """A reply can be lost, so only the store knows when a join happened."""
        real_write = self.store.write

        def write(*writes):
            real_write(*writes)
            for new in (w for w in writes if isinstance(w, Put) and w.replaces is None):
                for person in self.people:
                    if new.key.sort == f"member#{person.client.player_id}":
                        person.joined[new.key.id] = self.now
                        self.tally["joins"] += 1

        self.store.write = write

    def _moment(self):
        rng, deeds = self.rng, []
        for person in self.people:
            today, circle = person.today(self.now), rng.choice(self.circles)
            joins = rng.random() < 0.3
            if joins:
                deeds.append(
                    partial(answered, partial(circle.join, time_zone=person.zone), person.client)
                )
            if rng.random() < 0.6:
                # Whether last week's word came before a join or after it is a matter of chance.
                ago = 0 if joins else rng.choice((0, 0, 0, 1, 1, 2, 5, 12))
                deeds.append(partial(self._play, person, today - ago * DAY))
            if rng.random() < 0.06:
                by = rng.choice((person.client, circle.owner))
                deeds.append(partial(answered, circle.remove, person.client, by))
            if rng.random() < 0.015:
                self.forgotten.append(person)
                deeds.append(partial(answered, person.client.http, "DELETE", "/players/me"))
        self.events += self.world.take_events()
        rng.shuffle(self.events)
        for event in self.events[: rng.randint(0, 6)]:
            deeds += [partial(self._deliver, event)] * rng.choice((1, 1, 2))
        self.crowd.at_once(*(partial(self._after, rng.randint(0, 300), deed) for deed in deeds))
        self.people = [self._newcomer() if own in self.forgotten else own for own in self.people]

    def _after(self, delay_ms, deed):
        self.world.ports.clock.sleep(delay_ms)
        deed()

    def _deliver(self, event):
        has_failed = self.world.deliver(event)
        self.tally["deliveries that failed" if has_failed else "deliveries"] += 1
        if not has_failed and event in self.events and self.rng.random() < 0.8:
            self.events.remove(event)

    def _play(self, person, day):
        solver = Solver(person.client, f"daily-en-{day}")
        reply = answered(solver.get)
        if reply.status != 200 or reply.body["finished"]:
            return
        hidden = hidden_in(self.ports, solver.id)
        words = [*wrong_words(hidden, 6)[: self.rng.randint(0, 6)], hidden.letters]
        for _ in range(self.rng.choice((1, 6, 6, 6))):
            row = len(reply.body["rows"])
            reply = answered(solver.guess, words[min(row, len(words) - 1)], row + 1)
            if reply.status != 200:
                assert person in self.forgotten, reply.body
                return
            play = person.plays.setdefault(day, Play(self.now))
            play.rows = [own["marks"] for own in reply.body["rows"]]
            if reply.body["finished"]:
                play.finished = self.now
                return

    def _check(self):
        for event in (*self.events, *self.world.take_events()):
            assert self.world.deliver(event) == []
        self.events = []
        for circle in self.circles:
            listed = {member["name"] for member in circle.get()["members"]}
            members = [person for person in self.people if person.name in listed]
            assert listed == {"Keeper", *(person.name for person in members)}
            for person in self.people:
                own = person.client.http("GET", "/players/me/groups").body["groups"]
                assert (circle.id in [group["group_id"] for group in own]) == (person in members)
            self._check_tables(circle, members)
        bodies = b" ".join(zlib.decompress(i.body) for i in self.store.items.values() if i.body)
        assert [person.name for person in self.forgotten if person.name.encode() in bodies] == []

    def _check_tables(self, circle, members):
        results = {person.name: self._results(person, circle) for person in members}
        reader = self.rng.choice(members) if members else None
        first = date(2026, 12, 21)
        for day in (first + n * DAY for n in range((self.now.date() - first).days + 2)):
            has_finished = reader and day in reader.plays and reader.plays[day].finished
            shown = circle.get(f"/days/{day}", reader and reader.client)["results"]
            assert {r["name"]: (r["solved_in"], r["marks"], r["points"]) for r in shown} == {
                name: (
                    len(own[day].rows) if own[day].rows[-1] == "GGGGG" else None,
                    own[day].rows if has_finished else None,
                    points(day, own[day]) or 0,
                )
                for name, own in results.items()
                if day in own
            }, day
            self.tally["results compared"] += len(shown)
            if day.weekday() == 0:
                self._check_week(circle, results, day)

    def _check_week(self, circle, results, first):
        year, number, _ = first.isocalendar()
        week = circle.get(f"/weeks/{year}-W{number:02}")
        assert week["final"] == (self.now >= end_everywhere(first + 6 * DAY))
        earned = {
            name: [points(day, play) for day, play in own.items() if monday(day) == first]
            for name, own in results.items()
        }
        counted = {name: [p for p in own if p is not None] for name, own in earned.items()}
        totals = {name: (sum(own), len(own)) for name, own in counted.items() if own}
        assert {
            own["name"]: (own["rank"], own["points"], own["played"])
            for own in week["standings"]
            if own["played"]
        } == {
            name: (1 + sum(other > total for other, _ in totals.values()), total, played)
            for name, (total, played) in totals.items()
        }, first

    def _results(self, person, circle):
        joined = person.joined[circle.id]
        return {
            day: play
            for day, play in person.plays.items()
            if play.finished
            and (
                day >= monday(person.today(joined))
                or (play.finished > joined and points(day, play) is not None)
            )
        }


def run_groups(seed):
    # The handlers' log would drown the findings.
    with patch.object(telemetry.logger().registered_handler, "stream", StringIO()):
        schedule = Schedule(seed)
        try:
            schedule.run()
        except AssertionError as error:
            schedule.findings.append(f"at {schedule.now}: {error!r}")
    schedule.tally["people forgotten"] = len(schedule.forgotten)
    return schedule
