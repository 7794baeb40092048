"""The daily word: its dates, its drawing, and streaks."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import wordduel_words
from tests.support.puzzles import Solver, ms_at
from tests.support.world import World
from wordduel.features.puzzles import rules
from wordduel.features.puzzles.items import CALENDARS
from wordduel.game.durations import DAY_MS, HOUR_MS

TODAY = date(2026, 12, 23)


def on(client, day, language="en"):
    """A date, or so many days from today."""
    when = TODAY + timedelta(days=day) if isinstance(day, int) else day
    return Solver(client, f"daily-{language}-{when}")


def word_of(client, day):
    solver = on(client, day)
    assert solver.get().status == 200
    return solver.hidden.letters


def set_time(world, moment):
    world.ports.clock.time_ms = ms_at(moment)


def streaks(client):
    stats = client.stats("daily")["en"]
    return stats["streak"], stats["best_streak"]


def use_answers(world, answers):
    edited = wordduel_words.load("en").with_lists({word: word for word in answers}, answers)
    world.ports = replace(world.ports, lexicons=lambda code: edited)


@pytest.mark.parametrize("language", wordduel_words.codes())
def test_everyone_gets_one_word_and_one_attempt_on_all_their_devices(world, language):
    ada, bo = world.guest(), world.guest()
    first = on(ada, 0, language).miss()
    assert on(ada.other_device(), 0, language).view == first
    assert on(bo, 0, language).view["commitment"] == first["commitment"]
    assert (first["date"], first["url"]) == (
        "2026-12-23",
        f"https://play.example/?puzzle=daily-{language}-2026-12-23",
    )
    reveal = on(ada.other_device(), 0, language).solve()["reveal"]
    assert reveal["letters"] in wordduel_words.load(language).answers
    assert on(bo, 0, language).guess(reveal["word"]).body["solved"]
    assert on(ada, 0, language).guess(first["rows"][0]["letters"]).body["code"] == "seat_finished"


def test_two_sites_have_different_words():
    weeks = [[word_of(World(seed).guest(), -day) for day in range(5)] for seed in (1, 2)]
    assert not set(weeks[0]) & set(weeks[1])


@pytest.mark.parametrize(
    ("moment", "status"),
    [("2026-12-24T23:59:59+14:00", 404), ("2026-12-25T00:00:00+14:00", 200)],
)
def test_a_date_opens_when_it_begins_at_utc_plus_14(world, moment, status):
    set_time(world, moment)
    solver = on(world.guest(), date(2026, 12, 25))
    assert (solver.get().status, solver.guess("crane", 1).status) == (status, status)
    assert (solver.hidden is None) == (status == 404)


@pytest.mark.parametrize(
    ("moment", "streak"), [("2026-12-23T23:59:59-12:00", 1), ("2026-12-24T00:00:00-12:00", 0)]
)
def test_a_date_counts_until_it_ends_at_utc_minus_12(world, moment, streak):
    ada = world.guest()
    assert on(ada, 0).view["started_at"] is None  # Looking is not beginning.
    set_time(world, moment)
    assert on(ada, 0).solve()["streak"] == streak
    assert (ada.stats("daily")["en"]["solved"], streaks(ada)) == (1, (streak, streak))


@pytest.mark.parametrize("zone", ["Etc/GMT+12", "Etc/GMT-14", "Europe/Paris", "America/Santiago"])
@pytest.mark.parametrize("hour", [0, 23])
def test_a_player_anywhere_gets_a_new_word_daily_across_changes_of_daylight_saving(zone, hour):
    for first in (date(2027, 3, 26), date(2027, 4, 2), date(2027, 9, 3), date(2027, 10, 29)):
        world = World()
        set_time(world, f"{first}T00:00")
        ada, words = world.guest(), set()
        for played, day in enumerate((first + timedelta(days=n) for n in range(5)), 1):
            local = datetime(day.year, day.month, day.day, hour, 30, tzinfo=ZoneInfo(zone))
            set_time(world, local.isoformat())
            view = on(ada, day).solve()
            words.add(view["reveal"]["letters"])
            assert view["streak"] == len(words) == played


def test_an_attempt_belongs_to_its_date_however_late_it_ends(world):
    ada = world.guest()
    on(ada, -1).solve()
    before = on(ada, 0).miss(2)
    world.wait(DAY_MS)
    assert on(ada, 0).view == before
    assert on(ada, 1).view["rows"] == []
    on(ada, 1).solve()
    world.wait(DAY_MS)
    on(ada, 2).solve()
    assert streaks(ada) == (2, 2)
    late = on(ada, 0).solve()
    assert (late["commitment"], len(late["rows"])) == (before["commitment"], 3)
    assert streaks(ada) == (4, 4)


def test_a_streak_ends_with_a_failure_or_once_the_next_date_has_ended_everywhere(world):
    ada, bo = world.guest(), world.guest()
    for player in (ada, bo):
        on(player, -1).solve()
        on(player, 0).solve(3)
    world.wait(DAY_MS)
    assert on(bo, 1).miss(6)["streak"] == 0
    assert bo.stats("daily") == {
        "en": {
            "played": 3,
            "solved": 2,
            "solved_in": [1, 0, 0, 1, 0, 0],
            "streak": 0,
            "best_streak": 2,
            "latest": "2026-12-24",
        }
    }
    set_time(world, "2026-12-24T23:59:59-12:00")
    assert streaks(ada) == (2, 2)
    world.wait(1000)
    assert streaks(ada) == (0, 2)
    on(ada, 1).solve()  # too late to mend it
    assert (on(ada, 2).solve()["streak"], streaks(ada)) == (1, (1, 2))


def test_earlier_dates_and_other_languages_leave_a_streak_alone(world):
    ada = world.guest()
    on(ada, 0).solve()
    on(ada, -5).miss(6)
    on(ada, 0, "fr").miss(6)
    Solver.making(ada).miss(6)
    assert (streaks(ada), ada.stats("daily")["en"]["played"]) == ((1, 1), 2)


def test_editing_the_lists_moves_no_word_and_leaves_it_playable(world):
    ada, bo = world.guest(), world.guest()
    before, word = on(ada, 0).view, word_of(ada, 0)
    use_answers(world, [answer for answer in wordduel_words.load("en").answers if answer != word])
    assert on(bo, 0).view == before
    assert on(bo, 0).guess(word).body["solved"]
    assert on(bo, 0).get("/analysis").body["rounds"][0]["word"] == word


def test_no_word_repeats_within_a_year_in_any_order_and_through_edits_to_the_list(world):
    answers = wordduel_words.load("en").answers
    days = list(range(-365, 1))
    world.ports.rng.shuffle(days)
    use_answers(world, answers[:400])
    ada = world.guest()
    words = {day: word_of(ada, day) for day in days}
    for day in range(1, 400):
        if day % 50 == 0:
            use_answers(world, answers[day // 50 :][:400])
        world.wait(DAY_MS)
        words[day] = word_of(world.guest(), day)
        assert words[day] not in [words.get(day - ago) for ago in range(1, 367)]
    assert len({words[day] for day in days}) == 366
    world.wait(400 * DAY_MS)
    ada = world.guest()
    for day in range(440, 800):
        word_of(ada, day)
    assert len(CALENDARS.read(world.ports, "en").value.words) < 1100


def test_a_list_too_short_for_a_year_repeats_as_seldom_as_it_can():
    drawn = {}
    for day in range(12):
        drawn[day] = rules.draw_daily_word("secret", day, drawn, "abc")
    assert all(len({drawn[day + n] for n in range(3)}) == 3 for day in range(10))


@pytest.mark.parametrize(
    ("puzzle_id", "cause"),
    [
        ("daily-en-2026-02-30", "no such date"),
        ("daily-en-0000-01-01", "no such date"),
        ("daily-en-9999-12-31", "not yet begun"),
        ("daily-en-0001-01-01", "too long ago"),
        ("daily-en-2025-12-21", "too long ago"),
        ("daily-xx-2026-12-23", "The languages are"),
        ("daily-EN-2026-12-23", "The languages are"),
        ("daily-en-20261223", "YYYY-MM-DD"),
        ("daily-en-2026-12-3", "YYYY-MM-DD"),
        ("daily-en-2026-12-23%0A", "YYYY-MM-DD"),
        ("daily-en-\u0662\u0660\u0662\u0666-12-23", "YYYY-MM-DD"),
        ("0" * 24, "No puzzle"),
        ("x" * 5000, "No puzzle"),
    ],
    ids=lambda text: ascii(text)[:30],
)
def test_a_bad_id_is_told_why_and_stores_nothing(world, puzzle_id, cause):
    solver = Solver(world.guest(), puzzle_id)
    before = dict(world.ports.store.items)
    for reply in (solver.get(), solver.guess("crane", 1)):
        assert (reply.status, cause in reply.body["message"]) == (404, True)
    assert solver.get("/analysis").status == 404
    assert world.ports.store.items == before


def test_a_board_lasts_as_long_as_its_date_can_be_played_and_the_guest_a_year(world):
    ada, idle = world.guest(), world.guest()
    on(ada, -1).solve()
    on(idle, -1).get()
    world.wait(365 * DAY_MS - HOUR_MS)
    assert [p.http("GET", "/players/me").status for p in (ada, idle)] == [200, 401]
    Solver.making(ada).solve()
    set_time(world, "2027-12-22T23:59:59-12:00")
    assert on(ada, -1).view["finished"]
    world.wait(1000)
    assert on(ada, -1).get().status == 404


def test_how_everyone_did_shows_after_finishing_and_counts_each_once(world):
    players = [world.guest() for _ in range(30)]
    for number, player in enumerate(players[1:], 1):
        solver = on(player, 0)
        solver.miss(6) if number % 7 == 6 else solver.solve(number % 7)
    events = world.take_events()
    assert world.deliver(*events, *events) == []
    ada = on(players[0], 0)
    assert (ada.miss()["solved_in"], ada.view["others"]) == (None, [])
    right = [4, 6, 4, 4, 4, 4, 4]
    assert ada.solve()["solved_in"] == right  # before its event has arrived
    world.wait(40 * DAY_MS)
    assert (ada.view["solved_in"], ada.view["others"]) == (right, [])


def test_a_month_of_days_is_listed_at_once_from_any_date(world):
    ada = world.guest()
    for day in range(-40, 1):
        on(ada, day).solve() if day % 2 else on(ada, day).miss()
    on(ada, 0, "es").solve()
    on(ada, 0, "fr").solve()
    Solver.making(ada)

    def listed(query):
        page = ada.http("GET", f"/players/me/puzzles?{query}").body
        return [puzzle["date"] for puzzle in page["puzzles"]], page["cursor"]

    dates = [str(TODAY - timedelta(days=ago)) for ago in range(41)]
    assert listed("daily=en") == (dates[:31], "daily-en-2026-11-23")
    assert listed("daily=en&cursor=daily-en-2026-11-23") == (dates[31:], None)
    assert listed("daily=es&cursor=daily-fr-2027-01-01") == (dates[:1], None)
    assert (listed("daily=ko"), listed("")) == (([], None), ([None], None))
    for query in ("daily=xx", "cursor=nonsense"):
        assert ada.http("GET", f"/players/me/puzzles?{query}").status == 422


def standing(client, language="en"):
    return client.http("GET", "/players/me").body["daily_words"][language]


def having_played(world, signs):
    """From 10 January, at 10:00 UTC each day: `+` solved, `x` failed, `?` begun, `.` missed."""
    set_time(world, "2027-01-10T10:00")
    ada = world.guest()
    for day, sign in enumerate(signs, 10):
        set_time(world, f"2027-01-{day}T10:00")
        solver = on(ada, date(2027, 1, day))
        if sign == "+":
            solver.solve()
        elif sign != ".":
            solver.miss(6 if sign == "x" else 2)
    return ada


@pytest.mark.parametrize(
    ("signs", "now", "days", "due", "ended"),
    [
        ("+++", "12T23:00", (10, 12), [(13, "14T12:00", 10, 12)], None),
        ("+++.", "14T08:30", (10, 12), [(13, "14T12:00", 10, 12)], None),
        ("+++.+", "14T10:00", (14, 14), [(13, "14T12:00", 10, 12)], None),
        ("+++.+", "14T12:00", (14, 14), [(15, "16T12:00", 14, 14)], (13, False)),
        ("+++.", "14T12:00", None, [], (13, False)),
        ("+++x", "13T10:00", None, [], (13, True)),
        ("+++.x", "14T10:00", None, [], (14, True)),
        ("+++?", "14T20:00", None, [(13, None, 10, 12), (14, "15T12:00", 10, 12)], None),
        ("+?+++.", "16T08:30", (12, 14), [(11, None, 10, 10), (15, "16T12:00", 12, 14)], None),
        ("+++?.", "15T20:00", None, [], (14, False)),
        ("+x++..+", "16T20:00", (16, 16), [(17, "18T12:00", 16, 16)], (14, False)),
        ("x?", "11T20:00", None, [], None),
    ],
)
def test_a_streak_comes_with_its_days_its_end_and_the_word_that_keeps_it(
    world, signs, now, days, due, ended
):
    ada = having_played(world, signs)
    set_time(world, f"2027-01-{now}")
    told = standing(ada)

    assert told["streak"] == streaks(ada)[0] == (days[1] - days[0] + 1 if days else 0)
    assert [told["first"], told["last"]] == [day and f"2027-01-{day}" for day in days or [None] * 2]
    assert told["ended"] == (ended and {"date": f"2027-01-{ended[0]}", "failed": ended[1]})
    assert told["due"] == [
        {
            "date": f"2027-01-{day}",
            "by": by and ms_at(f"2027-01-{by}"),
            "keeps": last - first + 1,
            "first": f"2027-01-{first}",
            "last": f"2027-01-{last}",
        }
        for day, by, first, last in due
    ]
    if due:
        world.ports.clock.time_ms = told["due"][-1]["by"] - 1
        *_, solved = (on(ada, date(2027, 1, day)).solve() for day, *_ in due)
        assert solved["standing"] == standing(ada)
        assert solved["standing"]["first"] == told["due"][0]["first"]


def test_the_profile_has_half_played_words_in_every_language_and_none_that_was_only_opened(world):
    ada = world.guest()
    Solver.making(ada).miss()
    assert on(ada, 0, "ko").view["rows"] == []
    on(ada, 0, "tr").miss(2)
    for days_ago in range(9):
        on(ada, -days_ago, "es").solve()
    on(ada, 0, "en").miss(1)

    told = ada.http("GET", "/players/me").body["daily_words"]
    assert {code: len(own["boards"]) for code, own in told.items()} == {"en": 1, "es": 7, "tr": 1}
    half_played = {"date": str(TODAY), "guesses": 2, "finished": False, "solved": False}
    assert told["tr"]["boards"] == [half_played]
