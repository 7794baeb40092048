"""The daily word, practice and challenges, as people play them."""

import re
from datetime import datetime
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.arena import PHONE
from tests.browser.looks import AUDIT, is_under_the_toast
from tests.support.client import call
from tests.support.puzzles import ms_at


def at(arena, moment, *visitors):
    """Set the server's clock, and stop the visitors' at the same time."""
    arena.server.skip(ms_at(moment) - arena.server.clock.now_ms())
    for visitor in visitors:
        visitor.page.clock.install(time=ms_at(moment) / 1000 - 3600)
        visitor.page.clock.pause_at(datetime.fromisoformat(moment))


def wait(arena, duration_ms, *visitors):
    arena.server.skip(duration_ms)
    for visitor in visitors:
        visitor.page.clock.fast_forward(duration_ms)


def finish(arena, visitor):
    """On a stopped clock."""
    visitor.guess(arena.puzzle(visitor).letters)
    wait(arena, 2000, visitor)
    visitor.sees("reveal.held")


def figures(visitor):
    return visitor.page.locator(".totals dd")


def passes_axe(visitor, axe):
    visitor.page.clock.resume()  # It waits on timers.
    visitor.page.evaluate(axe)
    assert visitor.page.evaluate(AUDIT, ["light", "dark"]) == []


def test_a_daily_begun_before_midnight_ends_after_it_and_leads_on_to_the_next(arena, axe):
    ada = arena.visitor(PHONE, timezone_id="America/Los_Angeles")
    at(arena, "2027-01-14T23:58:00-08:00", ada)
    ada.open()
    ada.press("daily.title")
    first = arena.puzzle(ada)
    assert first.id == "daily-en-2027-01-14"
    ada.guess(arena.near_words(first, 1)[0])
    ada.type(first.letters[:2])
    wait(arena, 300_000, ada)
    ada.page.reload()
    expect(ada.rows).to_have_count(1)
    expect(ada.draft).to_have_text(first.letters[:2].upper())
    ada.guess(first.letters[2:])
    wait(arena, 2000, ada)
    expect(ada.page.locator("h1")).to_have_text("Solved in 2 guesses")
    expect(figures(ada)).to_have_text(["1"])
    ada.press("daily.today")
    expect(ada.page).to_have_url(re.compile("2027-01-15"))
    assert arena.puzzle(ada).letters != first.letters
    finish(arena, ada)
    expect(figures(ada)).to_have_text(["2", "23:56:56"])
    wait(arena, 24 * 3_600_000, ada)
    ada.sees("daily.today")
    ada.press("daily.earlier")
    expect(ada.page.get_by_role("link", name="Jan 14, 2027: Solved in 2 guesses")).to_be_visible()
    expect(ada.page.locator(".calendar a")).to_have_count(16)
    passes_axe(ada, axe)


@pytest.mark.parametrize(
    ("zone", "moment", "date", "left"),
    [
        ("Etc/GMT+12", "2027-01-14T11:00:00+00:00", "2027-01-13", "00:59:58"),
        ("Etc/GMT-14", "2027-01-14T11:00:00+00:00", "2027-01-15", "22:59:58"),
        ("Europe/Paris", "2027-03-28T00:00:00+01:00", "2027-03-28", "22:59:58"),
        ("Europe/Paris", "2027-10-31T00:00:00+02:00", "2027-10-31", "24:59:58"),
        ("America/Santiago", "2027-09-04T23:00:00-04:00", "2027-09-04", "00:59:58"),
    ],
)
def test_the_date_and_the_time_to_the_next_are_the_players_own(arena, zone, moment, date, left):
    ada = arena.visitor(timezone_id=zone)
    at(arena, moment, ada)
    ada.open("/?page=daily")
    assert arena.puzzle(ada).id == f"daily-en-{date}"
    finish(arena, ada)
    expect(figures(ada)).to_have_text(["1", left])
    ada.press("nav.home")
    expect(ada.page.locator("[data-urgency=done]")).to_contain_text("Solved in 1 guess1 day solved")
    expect(ada.waiting).to_have_count(0)
    expect(ada.page.locator(".record")).to_have_text("1 daily word played")


def test_a_races_round_is_sent_to_a_friend_who_sees_it_replayed(arena, axe):
    ada, bo = arena.visitor(), arena.visitor(PHONE, "fr")
    host = arena.match(ada, rounds=3)
    arena.run_out(host.code)
    arena.run_out(host.code)
    arena.run_out(host.code)
    ada.sees_phase("playing")
    words = [*arena.wrong_words(host.code, 2), arena.server.hidden_word(host.code)]
    for word in words:
        arena.server.skip(10_000)
        ada.guess(word)
    arena.finish(host.code)
    ada.press("share.result")
    grid = ada.page.locator("#emoji-grid")
    expect(grid).to_contain_text("Try the word of round 2:")
    url = grid.inner_text().split()[-1]
    ada.press("nav.close")
    ada.press("challenge.make")
    expect(ada.page.locator("#shared-link")).to_have_text(url)

    bo.pause_timers()
    bodies = []
    bo.page.on("response", lambda reply: "/puzzles/" in reply.url and bodies.append(reply))
    bo.page.goto(url)
    replay = bo.page.locator(".rival [data-mark]")
    expect(bo.page.locator(".rival")).to_contain_text(ada.guest["name"])
    for pause_ms, rows in ((9_700, 0), (300, 1), (9_700, 1), (300, 2)):
        bo.page.clock.run_for(pause_ms)
        expect(replay).to_have_count(5 * rows)
    bo.guess("fjord")
    assert not [word for word in words for reply in bodies if word in reply.text()]
    bo.page.reload()
    expect(replay).to_have_count(10)
    passes_axe(bo, axe)
    bo.guess(words[-1])
    expect(bo.page.locator(".takers .score")).to_have_text(["2/6vous", "3/6"])
    bo.page.locator(".shown-as button").click()
    bo.dialog.get_by_role("textbox").fill("<b>Bo")
    bo.press("name.save")
    expect(bo.page.locator(".takers .name").first).to_have_text("<b>Bo")
    passes_axe(bo, axe)

    ada.open(f"/?puzzle={arena.puzzle(bo).id}")
    expect(ada.page.locator(".takers .name")).to_have_text(["<b>Bo", ada.guest["name"]])
    expect(ada.page.locator(".takers .score")).to_have_text(["2/6", "3/6you"])


def test_a_word_of_ones_own_is_checked_sent_and_found_again(arena):
    ada, bo = arena.visitor(), arena.visitor()
    ada.expected_statuses.add(422)
    ada.open()
    ada.press("challenge.list")
    for word, complaint in [("zzzzz", "error.not_a_word"), ("arsed", "challenge.unfit")]:
        ada.page.get_by_role("textbox").fill(word)
        ada.press("challenge.create")
        ada.sees(complaint)
    ada.page.get_by_role("textbox").fill(" Cwtch")
    ada.press("challenge.create")
    ada.sees("challenge.nobody")

    bo.open()
    bo.enter_code(f"Look: {ada.page.locator('#shared-link').inner_text()}.")
    expect(bo.page.locator(".banner")).to_contain_text("chose this word")
    for word in ("crane", "moist", "fjord", "glyph", "vixen", "kudzu"):
        bo.guess(word)
    bo.sees_heading("puzzle.failed")
    bo.press("review.title")
    bo.sees("review.chosenNote")

    arena.server.await_consumers()
    bo.open("/?page=challenges")
    expect(bo.page.locator(".onward")).to_contain_text(f"From \u2068{ada.guest['name']}\u2069")
    ada.press("challenge.own")
    expect(ada.page.locator(".onward")).to_contain_text("1 other player has finished it.")
    ada.press("nav.home")
    ada.waiting.filter(has_text=f"{bo.guest['name']}\u2069 played your challenge").click()
    expect(ada.page.locator(".takers .score")).to_have_text(["X/6"])
    with ada.page.expect_response("**/players/me") as profile:
        ada.press("nav.home")
    assert profile.value.json()["challenge_news"] == []


def test_practice_takes_one_tap_outlives_a_reload_and_has_a_review(arena):
    ada = arena.visitor()
    ada.open()
    ada.page.get_by_role("combobox").select_option("ru")
    ada.press("practice.title")
    puzzle = arena.puzzle(ada)
    ada.guess(arena.near_words(puzzle, 1)[0])
    ada.page.reload()
    expect(ada.rows).to_have_count(1)
    ada.guess(puzzle.letters)
    ada.press("review.title")
    ada.press("review.beginPuzzle")
    expect(ada.page.locator("button.step")).to_have_count(2)
    ada.press("review.try")
    ada.type(puzzle.letters)
    ada.press("key.enter")
    expect(ada.page.locator(".opened").last).to_contain_text("was the word")
    for shown in ("review.next", "review.beginPuzzle", "practice.again"):
        ada.press("nav.back")
        expect(ada.button(shown)).to_be_visible()
    ada.press("practice.again")
    ada.sees("puzzle.goal")
    assert (arena.puzzle(ada).id != puzzle.id, arena.puzzle(ada).language) == (True, "ru")


@pytest.mark.parametrize("stays_offline", [False, True])
def test_a_guess_whose_reply_is_lost_is_played_once(arena, stays_offline):
    ada = arena.visitor()
    ada.has_bad_network = True
    ada.open("/?page=daily")
    first, second = arena.near_words(arena.puzzle(ada), 2)

    def lose(route):
        route.fetch()
        route.abort()

    ada.page.route("**/puzzles/**" if stays_offline else "**/guesses", lose)
    ada.type(first)
    ada.page.keyboard.press("Enter")
    if stays_offline:
        expect(ada.toast).to_have_text(ada.texts["error.offline"])
        expect(ada.draft).to_have_text(first.upper())
        ada.page.unroute_all()
        ada.page.keyboard.press("Enter")
    expect(ada.rows).to_have_text([first.upper()])
    expect(ada.draft).to_have_text("")
    ada.guess(second)


def test_a_row_played_elsewhere_appears_and_the_word_typed_here_is_kept(arena):
    ada = arena.visitor()
    ada.expected_statuses.add(409)
    ada.open("/?page=daily")
    puzzle = arena.puzzle(ada)
    there, here = arena.near_words(puzzle, 2)
    on_phone = partial(
        call, ada.url, "POST", f"/puzzles/{puzzle.id}/guesses", token=ada.guest["token"]
    )
    on_phone({"word": there, "row": 1})
    ada.type(here)
    ada.page.keyboard.press("Enter")
    expect(ada.toast).to_have_text(ada.texts["puzzle.moved"])
    expect(ada.rows).to_have_text([there.upper()])
    ada.guess("")
    on_phone({"word": puzzle.letters, "row": 3})
    ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ada.page.locator("h1")).to_have_text("Solved in 3 guesses")


@pytest.mark.parametrize(
    ("date", "note", "streak"),
    [("12", "daily.late", "0"), ("13", "daily.inTime", "1"), ("15", "daily.early", "1")],
)
def test_another_days_word_says_whether_it_counts(arena, date, note, streak):
    ada = arena.visitor(timezone_id="UTC")
    at(arena, "2027-01-14T11:00:00+00:00", ada)
    ada.open(f"/?puzzle=daily-en-2027-01-{date}")
    ada.sees(note)
    finish(arena, ada)
    expect(figures(ada).first).to_have_text(streak)


def test_a_player_who_is_forgotten_in_mid_puzzle_is_told_why_the_board_is_empty(arena):
    ada = arena.visitor()
    ada.expected_statuses |= {401, 409}
    ada.open("/?page=daily")
    first, second = arena.near_words(arena.puzzle(ada), 2)
    ada.guess(first)
    call(ada.url, "DELETE", "/players/me", token=ada.guest["token"])
    ada.type(second)
    ada.page.keyboard.press("Enter")
    ada.sees("replaced.ended")
    assert not is_under_the_toast(ada, ".banner")
    expect(ada.draft).to_have_text(second.upper())


@pytest.mark.parametrize(
    ("puzzle_id", "text"),
    [
        ("daily-en-2999-01-01", "daily.missing"),
        ("daily-en-2027-", "challenge.missing"),
        ("6b2a", "challenge.missing"),
    ],
)
def test_a_bad_link_says_why_and_offers_a_word(arena, puzzle_id, text):
    ada = arena.visitor()
    ada.expected_statuses.add(404)
    ada.open(f"/?puzzle={puzzle_id}")
    ada.sees(text)
    ada.press("practice.title")
    ada.sees("puzzle.goal")


def test_a_half_typed_daily_row_outlasts_a_practice_word(arena):
    ada = arena.visitor()
    ada.open("/?page=daily")
    ada.sees("puzzle.goal")
    ada.type("cra")
    ada.open("/?page=practice")
    ada.guess(arena.near_words(arena.puzzle(ada), 1)[0])
    ada.type("mo")
    ada.open("/?page=daily")
    expect(ada.draft).to_have_text("CRA")


def test_a_korean_key_of_two_tiles_says_why_it_does_not_fit_on_the_last(arena):
    ada = arena.visitor(PHONE, "ko")
    ada.open("/?page=practice")
    for label in "ㅅㅏㄹㅁㅐ":
        ada.key(label).click()
    expect(ada.toast).to_have_text(ada.texts["key.twoTiles"])
    expect(ada.draft).to_have_text("ㅅㅏㄹㅁ")
