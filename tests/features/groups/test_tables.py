"""A group's days and weeks. A World begins on Wednesday 23 December 2026, in week 52."""

import json
from collections import Counter

import pytest

from tests.support.groups import Circle, play, wait_until
from tests.support.puzzles import Solver
from wordduel.features.groups.items import SCORES
from wordduel.features.groups.rules.table import Scores
from wordduel.game.board import Board, Row
from wordduel.game.durations import DAY_MS
from wordduel.platform.models import date_of

TODAY = "2026-12-23"


@pytest.fixture
def circle(world):
    return Circle(world.guest("Ada"))


def day(circle, date=TODAY, by=None):
    results = circle.get(f"/days/{date}", by)["results"]
    return [(result["name"], result["solved_in"], result["points"]) for result in results]


def test_a_week_gives_60_to_10_points_and_equal_totals_share_a_place(world, circle):
    others = [circle.add(f"P{guesses}") for guesses in range(1, 8)]
    for guesses, client in enumerate(others, 1):
        play(client, guesses)
    play(circle.owner, 2)
    play(circle.owner, 1, language="fr")
    Solver.making(circle.owner).solve()
    world.wait(1)
    assert circle.table("2026-W52") == [
        *[(1, "P1", 60, 1), (2, "Ada", 50, 1), (2, "P2", 50, 1), (4, "P3", 40, 1)],
        *[(5, "P4", 30, 1), (6, "P5", 20, 1), (7, "P6", 10, 1), (8, "P7", 0, 1)],
    ]
    assert day(circle)[-1] == ("P7", None, 0)


def test_nothing_but_the_count_of_guesses_reaches_someone_who_has_not_finished(world, circle):
    ada, bo, half = circle.owner, circle.add("Bo"), circle.add("Half")
    rows = play(ada, 4)["rows"]
    play(bo, 1, "2026-12-22")
    play(bo, 1, language="fr")
    Solver(half, f"daily-en-{TODAY}").miss(5)
    world.wait(1)

    def all_that_reaches(client):
        paths = ["", "/page", f"/days/{TODAY}", "/weeks/2026-W52"]
        own = ["/players/me", "/players/me/groups", f"/puzzles/daily-en-{TODAY}/groups"]
        got = [circle.get(path, client) for path in paths]
        return json.dumps(got + [client.http("GET", path).body for path in own])

    for client in (bo, half):
        assert day(circle, by=client) == [("Ada", 4, 30)]
        assert [row for row in rows if f'"{row["marks"]}"' in all_that_reaches(client)] == []
    Solver(half, f"daily-en-{TODAY}").miss()
    [first, own] = circle.get(f"/days/{TODAY}", half)["results"]
    assert (first["marks"], len(own["marks"])) == ([row["marks"] for row in rows], 6)
    assert [row for row in rows if row["letters"] in all_that_reaches(half)] == []


def test_ones_own_result_is_there_before_the_consumer_has_run(circle):
    bo = circle.add("Bo")
    play(bo, 3)
    assert (day(circle, by=bo), day(circle)) == ([("Bo", 3, 40)], [])
    [group] = bo.http("GET", f"/puzzles/daily-en-{TODAY}/groups").body["groups"]
    assert (group["day"]["missing"], group["standing"]["rank"]) == ([circle.owner.player_id], 1)


def test_joining_brings_this_weeks_words_and_leaving_takes_them_all_out(world, circle):
    bo = world.guest("Bo")
    for date in ("2026-12-23", "2026-12-28", "2026-12-29"):
        wait_until(world, f"{date}T09:00")
        play(bo, 2)
        play(circle.owner, 3)
    circle.join(bo)
    assert circle.table("2026-W53") == [(1, "Bo", 100, 2), (2, "Ada", 80, 2)]
    assert circle.table("2026-W52") == [(1, "Ada", 40, 1)]
    assert circle.get(f"/days/{TODAY}")["missing"] == []
    wait_until(world, "2027-01-05T09:00")
    assert [week["winners"] for week in circle.get("/page")["past_weeks"]] == [["Bo"], ["Ada"]]
    circle.remove(bo)
    circle.join(bo)
    assert [week["winners"] for week in circle.get("/page")["past_weeks"]] == [["Ada"], ["Ada"]]
    assert day(circle, "2026-12-29") == [("Ada", 3, 40)]


def test_this_week_is_the_newcomers_own(world):
    circle = Circle(world.guest("Ada"), time_zone="Europe/Paris")
    wait_until(world, "2026-12-27T23:30")  # Monday in Paris, and Sunday in New York
    people = {"Paris": None, "York": "America/New_York"}
    for name, zone in people.items():
        client = world.guest(name)
        play(client, 1)
        world.stall(1000)
        circle.join(client, time_zone=zone)
    play(circle.add("Later"), 2)
    world.wait(1)
    assert day(circle, "2026-12-27") == [("York", 1, 60), ("Later", 2, 50)]


@pytest.mark.parametrize(
    ("monday", "week", "following"),
    [("2026-12-28", "2026-W53", "2027-W01"), ("2029-12-31", "2030-W01", "2030-W02")],
)
def test_members_at_utc_minus_12_and_plus_14_share_a_week_across_a_new_year(
    world, monday, week, following
):
    wait_until(world, f"{monday}T00:00+14:00")
    circle = Circle(world.guest("East"), time_zone="Pacific/Kiritimati")
    east, west = circle.owner, circle.add("West", time_zone="Etc/GMT+12")
    start_ms, hour_ms = world.now, DAY_MS // 24
    first = (start_ms + 14 * hour_ms) // DAY_MS
    # The one plays in each date's first minute on Earth, and the other in its last.
    plays = [(n * DAY_MS, east, 3, n) for n in range(9)]
    plays += [(n * DAY_MS + 50 * hour_ms - 60_000, west, 2, n) for n in range(7)]
    for after_ms, client, guesses, n in sorted(plays, key=lambda each: each[0]):
        world.wait(start_ms + after_ms - world.now)
        play(client, guesses, date_of(first + n))
    world.wait(59_999)
    assert not circle.get(f"/weeks/{week}")["final"]
    world.wait(1)
    view = circle.get(f"/weeks/{week}")
    assert (view["final"], view["final_at"], view["first"]) == (True, world.now, monday)
    assert circle.table(week) == [(1, "West", 350, 7), (2, "East", 280, 7)]
    assert circle.table(following) == [(1, "East", 80, 2), (2, "West", 0, 0)]
    assert circle.get("/page")["week"]["week"] == following


def test_a_word_begun_late_or_finished_after_its_week_is_listed_and_earns_nothing(world, circle):
    slow, slower, late = map(circle.add, ("Slow", "Slower", "Late"))
    solvers = [Solver(client, f"daily-en-{TODAY}") for client in (slow, slower)]
    for solver in solvers:
        solver.miss()
    wait_until(world, "2026-12-24T12:00")
    play(late, 1, TODAY)
    wait_until(world, "2026-12-28T11:59:59")
    solvers[0].solve()
    world.stall(1000)  # so its event comes once the week is final
    solvers[1].solve()
    world.wait(1)
    assert day(circle) == [("Late", 1, 0), ("Slow", 2, 50), ("Slower", 2, 0)]
    assert [own for own in circle.table("2026-W52") if own[3]] == [(1, "Slow", 50, 1)]


def test_a_page_has_past_winners_and_each_members_average_and_spread(world, circle):
    ada, bo = circle.owner, circle.add("Bo")
    for guesses in [(2, 2), (7, 3), (5, 3)]:
        play(ada, guesses[0])
        play(bo, guesses[1])
        world.wait(7 * DAY_MS)
    circle.add("New")
    page = circle.get("/page")
    assert [(w["week"], w["winners"], w["points"], w["final"]) for w in page["past_weeks"]] == [
        ("2027-W01", ["Bo"], 40, True),
        ("2026-W53", ["Bo"], 40, True),
        ("2026-W52", ["Ada", "Bo"], 50, True),
    ]
    assert [(own["solved_in"], own["average"]) for own in page["records"]] == [
        ([0, 1, 0, 0, 1, 0, 1], 3.5),
        ([0, 1, 2, 0, 0, 0, 0], 2.67),
        ([0] * 7, None),
    ]


def test_a_week_is_kept_for_a_year_and_an_old_day_still_has_its_marks(world, circle):
    ada, bo = circle.owner, circle.add("Bo")
    play(ada, 1)
    marks = [row["marks"] for row in play(bo, 3)["rows"]]
    for _ in range(12):
        world.wait(30 * DAY_MS)
        play(bo, 1)
        circle.get()
    assert circle.get(f"/days/{TODAY}")["results"][1]["marks"] == marks
    wait_until(world, "2027-12-28T23:00")
    assert circle.table("2026-W52")[0] == (1, "Ada", 60, 1)
    world.wait(DAY_MS)
    assert "too long ago" in circle.ask(ada, "GET", "/weeks/2026-W52").body["message"]
    assert circle.get("/page")["past_weeks"][-1]["week"] == "2027-W03"


@pytest.mark.parametrize(
    "path",
    [
        *("/days/2027-02-30", "/days/20261223", "/days/2026-W52", "/days/0001-01-01"),
        *("/weeks/2027-W53", "/weeks/2027-W1", "/weeks/2026-12-21", "/page?date=soon"),
        *("/days/9999-12-31", "/weeks/9999-W52", "/page?date=9999-12-31"),
    ],
)
def test_a_date_or_week_that_cannot_be_is_not_found(circle, path):
    assert circle.ask(circle.owner, "GET", path).status == 404


def test_a_lost_event_is_made_up_for_by_the_members_next_word(world, circle):
    bo = circle.add("Bo")
    play(bo, 1)
    world.take_events()
    world.wait(DAY_MS)
    play(bo, 2)
    world.wait(1)
    assert circle.table("2026-W52")[0] == (1, "Bo", 110, 2)


def test_a_word_that_is_finished_during_a_join_is_counted(world, circle, monkeypatch):
    bo = world.guest("Bo")
    world.once_before_write(monkeypatch, lambda _: (play(bo, 1), world.wait(1)), prefix="group")
    circle.join(bo)
    assert day(circle) == [("Bo", 1, 60)]


def test_a_late_consumer_cannot_bring_back_an_earlier_memberships_results(
    world, circle, monkeypatch
):
    bo = circle.add("Bo")
    play(bo, 1)
    world.stall(7 * DAY_MS)
    rejoin = lambda _: (circle.remove(bo), circle.join(bo))  # noqa: E731
    world.once_before_write(monkeypatch, rejoin, prefix="scores")
    world.wait(1)
    assert day(circle) == []


def calls_of(world, monkeypatch, request):
    calls, store = Counter(), world.ports.store
    with monkeypatch.context() as patch:
        for name in ("read", "read_many", "read_range", "write"):

            def counted(*arguments, name=name, real=getattr(store, name), **options):  # noqa: B008
                keys = len(arguments[0]) if name == "read_many" else len(arguments)
                calls[name, keys if name in ("read_many", "write") else 1] += 1
                return real(*arguments, **options)

            patch.setattr(store, name, counted)
        request()
    return calls


def test_a_page_makes_the_same_calls_with_200_members_as_with_5(world, monkeypatch):
    def calls(size):
        circle = Circle(world.guest())
        for client in [circle.owner, *(circle.add() for _ in range(size - 1))]:
            play(client, 1)
        world.wait(1)
        assert len(circle.get("/page")["day"]["results"]) == size
        return calls_of(world, monkeypatch, lambda: circle.get("/page"))

    assert calls(5) == calls(200)


def test_a_guess_makes_the_same_calls_in_twenty_groups_as_in_none(world, monkeypatch):
    alone, member = world.guest(), world.guest()
    for _ in range(20):
        Circle(member)
    play(world.guest(), 1)
    calls = [calls_of(world, monkeypatch, lambda c=c: play(c, 3)) for c in (alone, member)]
    assert calls[0] == calls[1]


def test_a_years_scores_fit_in_one_write_unit(world):
    rng, scores = world.ports.rng, Scores(world.now, 20_000)
    for number in range(20_000, 20_500):
        rows = [Row("", "".join(rng.choices("GA-", k=5)), 0) for _ in range(rng.randint(0, 5))]
        rows = rows if number < 20_490 else [Row("", "".join(rng.choices("GA-", k=5)), 0)] * 5
        board = Board(number * DAY_MS, (*rows, Row("", "GGGGG", 0)))
        scores = scores.counting({number: board})
    assert len(scores.results) == 380
    assert len(SCORES.encode(scores, {})) < 1024 - 200
