"""Seeded schedules of groups, and the faults that they must notice."""

import pytest

from tests.faults.simulation.groups import run_groups
from wordduel.features.groups import tables
from wordduel.features.groups.rules import table


@pytest.mark.parametrize("seed", range(12))
def test_the_tables_equal_a_recount(seed):
    schedule = run_groups(seed)
    assert schedule.findings == []
    assert schedule.tally["results compared"] > 10


def forget_the_week_so_far(monkeypatch):
    real = tables.daily_boards_from
    monkeypatch.setattr(tables, "daily_boards_from", lambda *a: real(*a) if a[-1] == 7 else {})


def count_words_after_their_week(monkeypatch):
    real = table.is_in_time
    monkeypatch.setattr(table, "result_of", lambda d, b: table.Result(b.solved_in, real(d, b)))


@pytest.mark.parametrize("fault", [forget_the_week_so_far, count_words_after_their_week])
def test_it_notices(monkeypatch, fault):
    fault(monkeypatch)
    assert any(run_groups(seed).findings for seed in range(40))
