from collections import Counter
from dataclasses import replace
from unittest.mock import ANY

import pytest

from tests.faults.simulation import timers
from tests.faults.simulation.faults import CALL_FAULTS, PUSH_FAULTS, WRITE_FAULTS
from tests.faults.simulation.schedule import run_schedule
from tests.faults.simulation.words import WORDS
from tests.support.fakes import FakeStore
from wordduel.features.fair_play import voiding
from wordduel.features.matches import items, personal_data
from wordduel.features.matches.rules import race, stakes
from wordduel.features.ratings.rules import meetings
from wordduel.features.rooms.rules import absence, quick, receipts
from wordduel.features.rooms.rules.room import Room
from wordduel.game import points
from wordduel.platform import events
from wordduel.platform.ports import Unavailable
from wordduel.platform.repository import Stored
from wordduel.platform.store import Delete, Put
from wordduel.platform.venues import loop
from wordduel.platform.writes import try_write

SEEDS = range(1000)
# The rarest planted fault shows in about one schedule in 800, and a search ends at its first find.
SEARCHED_SEEDS = range(10_000)


@pytest.fixture(scope="module")
def outcomes():
    return {seed: (r.findings, r.tally) for seed in SEEDS for r in [run_schedule(seed)]}


def is_caught(kind, **schedule):
    runs = (run_schedule(seed, **schedule) for seed in SEARCHED_SEEDS)
    return any(finding.startswith(f"{kind}:") for run in runs for finding in run.findings)


def test_no_schedule_of_faults_breaks_a_promise(outcomes):
    assert {seed: findings for seed, (findings, _) in outcomes.items() if findings} == {}


def test_the_schedules_reach_every_kind_of_fault_and_of_match(outcomes):
    tally = sum((tally for _, tally in outcomes.values()), Counter())
    wanted = [
        *(f"fault: write {fault}" for fault in WRITE_FAULTS),
        *(f"fault: {call} {fault}" for call in ("read", "timer start") for fault in CALL_FAULTS),
        *(f"fault: push {fault}" for fault in PUSH_FAULTS),
        *("fault: timer fires late", "fault: timer fires twice", "timer retries", "lost races"),
        *("timers ended early", "fault: timer cannot read", "fault: timer reads old"),
        *("races finished", "duels finished", "quick matches finished", "rematches finished"),
        *("matches with bots finished", "acknowledged guesses", "reconnects", "resends"),
        *(f"fault: event comes {how}" for how in ("late", "twice", "in a batch")),
        *("consumers killed", "events given up on", "guests forgotten"),
        *("rated matches", "rated matches abandoned", "ratings that collided"),
        *("matches interrupted", "forfeits", "seats begun without a connection"),
    ]
    assert [event for event in wanted if tally[event] < 10] == []
    rare = ["events out of order", "rivals met too often", "refunds", "voids stopped half-way"]
    assert [event for event in (*rare, "crowds seated") if not tally[event]] == []


def test_a_seed_always_plays_out_the_same_way(outcomes):
    for seed in SEEDS[:10]:
        assert run_schedule(seed).tally == outcomes[seed][1]


def test_without_the_fence_a_deadline_is_left_with_no_timer(monkeypatch):
    monkeypatch.setattr(loop, "_must_fence", lambda room, timer: False)
    assert is_caught("no timer")


@pytest.mark.parametrize(
    "half_of_the_rule",
    [
        lambda timer, version, deadline_ms: version > timer.version,
        lambda timer, version, deadline_ms: deadline_ms != timer.due_ms,
    ],
)
def test_a_timer_that_ends_on_half_of_the_rule_leaves_a_deadline_with_none(
    monkeypatch, half_of_the_rule
):
    monkeypatch.setattr(timers, "is_stale", half_of_the_rule)
    assert is_caught("no timer")


def test_without_the_version_check_an_acknowledged_guess_is_lost():
    class LastWriterWins(FakeStore):
        def write(self, *writes):
            for write in writes:
                self.items.pop(write.key, None)
                if isinstance(write, Put):
                    self.items[write.key] = write.item

    assert is_caught("lost guess", store=LastWriterWins)


def test_without_receipts_a_guess_that_was_played_is_refused(monkeypatch):
    monkeypatch.setattr(receipts, "seen", lambda room, player_id, message_id: False)
    assert is_caught("refused resend")


def test_showing_a_rivals_letters_is_caught(monkeypatch):
    monkeypatch.setattr(race.Race, "shows_letters", lambda mode, mover, viewer: True)
    assert is_caught("leak")


def test_a_word_in_the_log_is_caught(monkeypatch):
    monkeypatch.setattr(Unavailable, "__str__", lambda error: f"Could not store {WORDS[0]}.")
    assert is_caught("leak")


def test_a_wrong_bonus_is_caught(monkeypatch):
    monkeypatch.setattr(points, "ORDER_BONUS", (15, 15, 5))
    assert is_caught("totals")


def test_announcing_a_write_that_did_not_land_is_caught(monkeypatch):
    monkeypatch.setattr(loop, "landed", lambda write, conflict: True)
    assert is_caught("wrong state")


def test_a_missing_record_is_caught(monkeypatch):
    monkeypatch.setattr(items, "decision_writes", lambda match, quick: ())
    assert is_caught("record")


def test_a_consumer_without_a_marker_is_caught(monkeypatch):
    def effect_alone(storage, marker, *effect):
        return not effect or try_write(storage, *effect)

    monkeypatch.setattr(events, "try_write", effect_alone)
    assert is_caught("miscounted")


def test_a_marker_outside_its_effects_transaction_is_caught(monkeypatch):
    def one_after_the_other(storage, marker, *effect):
        return try_write(storage, marker) and (not effect or try_write(storage, *effect))

    monkeypatch.setattr(events, "try_write", one_after_the_other)
    assert is_caught("miscounted")


def test_a_list_entry_that_outlives_its_forgotten_guest_is_caught(monkeypatch):
    def delete_whatever_is_there(stored):
        return Delete(stored.key, ANY)

    monkeypatch.setattr(Stored, "delete", delete_whatever_is_there)
    assert is_caught("list")


def test_a_rating_that_overwrites_another_is_caught():
    class GuestsUnguarded(FakeStore):
        def write(self, *writes):
            if any(write.key.partition.startswith("ratings#") for write in writes):
                writes = [replace(w, replaces=ANY) if w.key.sort == "guest" else w for w in writes]
            super().write(*writes)

    assert is_caught("rating", store=GuestsUnguarded)


def never_noting_a_refund(value, by_rival=None, **changes):
    return replace(value, **changes)


@pytest.mark.parametrize(
    ("kind", "owner", "name", "fault"),
    [
        ("rating", items, "abandonment_writes", lambda match, now_ms: []),
        ("rated", Room, "ticketed", property(lambda room: room.quick)),
        ("rating", meetings, "MOST_MEETINGS", 4),
        ("rating", stakes, "GUESSES_TO_COUNT", 1),
        ("seated", quick, "_ready", lambda room, seat: not seat.held_since_ms),
        ("absent", absence, "with_absent", lambda room, seats, lexicons: room),
        ("void", voiding, "replace", never_noting_a_refund),
        ("statistics", items, "counting", lambda guest, record: guest),
        ("name", personal_data, "renamed_in_result", lambda result, forgotten: result),
    ],
)
def test_a_fault_in_what_players_have_to_show_is_caught(monkeypatch, kind, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    assert is_caught(kind)
