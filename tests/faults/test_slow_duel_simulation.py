"""Seeded schedules of slow duels, and the faults that they must notice."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.faults.simulation.slow_duels import run_slow_duels
from tests.support.fakes import FakeStore
from wordduel.app.jobs import WORKERS
from wordduel.features.slow_duels import changes, rules, upkeep
from wordduel.platform.store import Put
from wordduel_functions import jobs


@pytest.mark.parametrize("first_seed", range(0, 40, 10))
def test_no_turn_is_skipped_twice_no_move_is_lost_and_no_duel_is_frozen(first_seed):
    schedules = list(map(run_slow_duels, range(first_seed, first_seed + 10)))
    assert [schedule.findings for schedule in schedules] == [[]] * 10
    tally = sum((schedule.tally for schedule in schedules), Counter())
    met = ("jobs lost", "jobs late", "jobs repeated", "moves", "ended: skips", "ended: solved")
    assert all(tally[name] > 5 for name in met), tally


def skip_whenever_a_job_fires(monkeypatch):
    def attend(storage, job):
        found = changes.find(storage, job.subject)
        if found and found.duel.status == "playing" and job.due_ms <= found.duel.ends_ms:
            early = replace(found.duel, match=found.duel.match.playing_for(0, found.now_ms))
            duel = replace(rules.advance(early, found.now_ms), job_ms=0)
            return changes.saving(storage, found, duel, None)
        return upkeep.attend(storage, job)

    monkeypatch.setitem(WORKERS, changes.JOB, attend)


def write_a_duel_whatever_its_version(monkeypatch):
    real = FakeStore.write

    def write(store, *writes):
        def unconditional(own):
            is_duel = isinstance(own, Put) and own.key.prefix == "duel" and own.replaces
            return replace(own, replaces=store.items[own.key].version) if is_duel else own

        real(store, *map(unconditional, writes))

    monkeypatch.setattr(FakeStore, "write", write)


def never_sweep(monkeypatch):
    monkeypatch.setattr(jobs, "sweep", lambda *arguments: None)


@pytest.mark.parametrize(
    "fault", [skip_whenever_a_job_fires, write_a_duel_whatever_its_version, never_sweep]
)
def test_it_notices(monkeypatch, fault):
    fault(monkeypatch)
    assert any(run_slow_duels(seed).findings for seed in range(20))
