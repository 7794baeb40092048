"""Reporting a player. tests/admin has what the operator does about it."""

import pytest

from tests.app.test_operating import report
from tests.support import parties
from wordduel.features.moderation import reports


def test_a_report_must_be_about_someone_else_and_for_a_known_reason(world):
    ada, bo = world.guest(), world.guest()
    wrong = [
        (ada.player_id, "name"),
        (bo.player_id, "smell"),
        ("0" * 20, "name"),
        ("#" * 3000, "name"),
    ]
    assert [report(ada, *fields).status for fields in wrong] == [422, 422, 404, 404]
    assert list(reports.REPORTS.by_subject(world.ports)) == []


def test_reports_are_limited_and_do_not_name_who_made_them(world):
    ada, others = world.guest(), [world.guest().player_id for _ in range(11)]
    assert [report(ada, other).status for other in others] == [202] * 10 + [429]
    world.wait(300_000)
    assert [report(ada, other).status for other in others[-2:]] == [202, 429]
    stored = [repr(found) for found in reports.REPORTS.find_all(world.ports, "all")]
    assert (len(stored), ada.player_id in "".join(stored)) == (10, False)


def reported_after_a_rename(world, **fields):
    ada, bo = world.finished()
    bo.http("PATCH", "/players/me", {"name": "Innocent"})
    bo.join()
    ada.http("POST", "/reports", {"player_id": bo.player_id, "reason": "name", **fields})
    [made] = reports.about(world.ports, bo.player_id)
    return made.name, made.own_name, made.confirmed


@pytest.mark.parametrize("fields", [{}, {"name": "Player 1"}, {"name": " "}])
def test_a_report_keeps_the_name_that_the_reporter_saw_on_the_results(world, fields):
    assert reported_after_a_rename(world, **fields) == ("Player 1", "Innocent", True)


def test_a_name_that_the_server_cannot_find_is_only_the_reporters_word(world):
    assert reported_after_a_rename(world, name="Innocent") == ("Innocent", None, True)
    assert reported_after_a_rename(world, name="Made up") == ("Made up", "Innocent", False)


def test_so_it_does_in_a_party(world):
    _, ada, bo = parties.gathered(world, players=2)
    bo.http("PATCH", "/players/me", {"name": "Innocent"})
    report(ada, bo.player_id)
    assert [made.name for made in reports.about(world.ports, bo.player_id)] == ["Player 1"]
