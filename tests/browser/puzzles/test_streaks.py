"""Wherever a streak shows, it says why it has its length, and what keeps it, by when."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.arena import PHONE
from tests.browser.players.test_lasting_player import linked
from tests.browser.puzzles.test_puzzles import at, figures, finish, passes_axe, wait
from tests.support.client import call
from tests.support.puzzles import hidden_in, ms_at
from wordduel.game.durations import HOUR_MS

BY_ONE = "Play yesterday's word by 1:00 PM to keep your streak"


@pytest.fixture
def ada(arena):
    at(arena, "2027-01-10T09:00:00+00:00")
    visitor = arena.visitor(PHONE, timezone_id="Europe/Berlin")
    visitor.open("/?page=practice")
    visitor.sees("puzzle.goal")
    return visitor


def solve_on_their_days(arena, visitor, days, language="en"):
    def ask(method, path, body=None):
        return call(visitor.url, method, path, body, token=visitor.guest["token"])

    for day in days:
        arena.server.skip(ms_at(f"2027-01-{day}T10:00") - arena.server.clock.now_ms())
        puzzle_id = ask("GET", f"/puzzles/daily-{language}-2027-01-{day}")["puzzle_id"]
        word = hidden_in(arena.server.backend.ports, puzzle_id).letters
        ask("POST", f"/puzzles/{puzzle_id}/guesses", {"word": word, "row": 1})


def test_a_missed_day_is_offered_by_ones_own_clock_before_and_after_todays_word(arena, ada, axe):
    solve_on_their_days(arena, ada, (10, 11, 12))
    at(arena, "2027-01-14T09:30:00+01:00", ada)
    ada.open()
    expect(ada.waiting).to_have_text(
        [f"{BY_ONE}3 days solved in a row: Jan 10 – 12", "Daily wordToday's word is ready"]
    )
    ada.press("daily.title")
    finish(arena, ada)
    explained = [
        "1 day solved: Jan 14",
        "Your earlier streak is not lost yet.",
        "3 days solved in a row: Jan 10 – 12",
        BY_ONE,
    ]
    for path in (f"/?puzzle={arena.puzzle(ada).id}", "/?page=days", "/?page=profile&mode=daily"):
        ada.open(path)
        expect(figures(ada).first).to_have_text("1")
        expect(ada.page.locator(".streak > *")).to_have_text(explained)

    ada.page.get_by_role("link", name=BY_ONE).click()
    ada.sees("daily.inTime")
    assert arena.puzzle(ada).id == "daily-en-2027-01-13"
    finish(arena, ada)
    expect(ada.page.locator(".streak > *")).to_have_text(
        [
            "5 days solved in a row: Jan 10 – 14",
            "Play tomorrow's word by Sat 1:00 PM to keep your streak.",
        ]
    )
    passes_axe(ada, axe)


def test_home_stops_offering_it_at_its_deadline_and_the_streak_says_what_ended_it(arena, ada, axe):
    solve_on_their_days(arena, ada, (10, 11, 12))
    at(arena, "2027-01-14T12:59:00+01:00", ada)
    ada.open()
    ada.page.get_by_role("link", name=BY_ONE).wait_for()
    wait(arena, 65_000, ada)
    expect(ada.waiting).to_have_text(["Daily wordToday's word is ready"])

    ada.press("daily.earlier")
    ada.page.get_by_role("link", name="Jan 13, 2027").click()
    ada.sees("daily.late")
    finish(arena, ada)
    expect(figures(ada)).to_have_text(["0"])
    expect(ada.page.locator(".streak")).to_contain_text(
        "ended on Jan 13, a day that you missed or left unfinished."
    )
    ada.press("daily.earlier")
    late = ada.page.get_by_role("link", name="Jan 13, 2027: Solved too late for the streak")
    in_time = ada.page.get_by_role("link", name="Jan 12, 2027: Solved in 1 guess")
    look = "(day) => [getComputedStyle(day).backgroundColor, day.querySelector('svg').innerHTML]"
    assert not {*late.evaluate(look)} & {*in_time.evaluate(look)}
    ada.press("help.title")
    expect(ada.dialog).to_contain_text(ada.texts["help.streaks"])
    passes_axe(ada, axe)


def test_midnight_brings_todays_word_to_a_home_page_that_was_left_open(arena, ada):
    solve_on_their_days(arena, ada, [12])
    at(arena, "2027-01-12T23:59:00+01:00", ada)
    ada.open()
    expect(ada.page.locator("[data-urgency=done]")).to_contain_text(
        "tomorrow's word by Thu 1:00 PM"
    )
    wait(arena, 65_000, ada)
    expect(ada.waiting).to_contain_text(["Play today's word by Thu 1:00 PM to keep your streak"])
    expect(ada.page.locator("[data-urgency=done]")).to_have_count(0)


def test_a_half_played_word_shows_on_home_and_leads_on_to_todays_once_it_is_old(arena, ada):
    solve_on_their_days(arena, ada, [11])
    at(arena, "2027-01-12T23:00:00+01:00", ada)
    ada.open("/?page=daily")
    ada.guess(arena.near_words(arena.puzzle(ada), 1)[0])
    ada.press("nav.home")
    expect(ada.waiting).to_contain_text(["Not finished: 1 guess so far"])
    ada.press("daily.title")
    expect(ada.rows).to_have_count(1)
    wait(arena, 20 * HOUR_MS, ada)
    ada.sees("daily.today")
    ada.page.reload()
    ada.press("daily.today")
    expect(ada.page).to_have_url(re.compile("2027-01-13"))
    ada.press("nav.home")
    expect(ada.waiting.first).to_contain_text(
        "Finish yesterday's word to bring back your earlier streak"
    )


def test_the_word_language_follows_the_player_and_one_challenge_does_not_change_it(arena):
    ada = arena.visitor()
    ada.open()
    ada.page.get_by_role("combobox").select_option("es")
    ada.press("daily.title")
    ada.guess(arena.puzzle(ada).letters)
    ada.open("/?page=challenges")
    ada.page.get_by_role("combobox").select_option("fr")
    ada.page.get_by_role("textbox").fill("table")
    ada.press("challenge.create")
    assert arena.puzzle(ada).language == "fr"

    phone = linked(arena, ada)
    for device in (ada, phone):
        device.open()
        expect(device.page.locator("[data-urgency=done]")).to_contain_text("1 day solved")
        expect(device.page.get_by_role("combobox")).to_have_value("es")
    with phone.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        phone.page.get_by_role("combobox").select_option("pl")
    ada.open()
    expect(ada.page.get_by_role("combobox")).to_have_value("pl")
    expect(ada.page.locator("[data-urgency=done]")).to_contain_text("Español")


def test_a_word_that_was_abandoned_earlier_hides_no_deadline(arena, ada):
    solve_on_their_days(arena, ada, [10])
    call(
        ada.url,
        "POST",
        "/puzzles/daily-en-2027-01-11/guesses",
        {"word": "fjord", "row": 1},
        token=ada.guest["token"],
    )
    solve_on_their_days(arena, ada, (12, 13, 14))
    at(arena, "2027-01-16T09:30:00+01:00", ada)
    ada.open()
    expect(ada.waiting).to_contain_text(
        [f"{BY_ONE}3 days", "Finish the word of Jan 11 to bring back your earlier streak1 day"]
    )


def test_an_outcome_that_is_left_open_past_a_deadline_says_what_the_streak_is_now(arena, ada):
    solve_on_their_days(arena, ada, (11, 12))
    at(arena, "2027-01-14T12:59:00+01:00", ada)
    ada.open("/?page=daily")
    finish(arena, ada)
    ada.sees("streak.notLost")
    ada.page.clock.run_for(1000)
    wait(arena, 65_000, ada)
    expect(ada.page.locator(".streak > *")).to_contain_text(
        ["1 day solved: Jan 14", "ended on Jan 13", "Play tomorrow's word"]
    )


def test_a_profile_that_was_on_its_way_does_not_undo_a_choice_of_word_language(arena, ada):
    call(ada.url, "PATCH", "/players/me", {"language": "ru"}, token=ada.guest["token"])
    held = []
    ada.page.route("**/players/me", lambda route: held.append((route, route.fetch())), times=1)
    ada.open()
    ada.until(lambda: held)
    with ada.page.expect_response(lambda reply: reply.request.method == "PATCH") as saved:
        ada.page.get_by_role("combobox").select_option("fr")
    saved.value.finished()
    route, stale = held[0]
    route.fulfill(json=stale.json() | {"challenge_news": [{"puzzle_id": "1", "name": "Bo"}]})
    ada.sees("challenge.seeHow")
    expect(ada.page.get_by_role("combobox")).to_have_value("fr")
