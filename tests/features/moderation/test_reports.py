"""Reporting a player. tests/admin has what the operator does about it."""

from tests.app.test_operating import report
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
    assert list(reports.by_player(world.ports)) == []


def test_reports_are_limited_and_do_not_name_who_made_them(world):
    ada, others = world.guest(), [world.guest().player_id for _ in range(11)]
    assert [report(ada, other).status for other in others] == [202] * 10 + [429]
    world.wait(300_000)
    assert [report(ada, other).status for other in others[-2:]] == [202, 429]
    stored = [repr(found) for found in reports.REPORTS.find_all(world.ports, "all")]
    assert (len(stored), ada.player_id in "".join(stored)) == (10, False)
