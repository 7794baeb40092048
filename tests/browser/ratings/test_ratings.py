"""Ratings in a room, in the profile and on the leaderboards."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.players.test_lasting_player import at_profile, totals, winner
from tests.support.live import eventually
from wordduel_local.cli.client import call


def test_rivals_ratings_show_in_the_lobby_and_a_player_can_leave_the_leaderboard(arena):
    ada, rita = arena.visitor(), arena.rival("<b>Rita</b>")
    arena.rank(rita.call("GET", "/players/me")["player_id"], "race", 1712)
    rita.enter(rita.call("POST", "/rooms"))
    ada.open(f"/?room={rita.code}")
    expect(ada.seats.locator(".rating")).to_have_text(["Rating 1712"])

    arena.rank(ada.guest["player_id"], "race", 1600)
    ada.open("/?page=leaderboards")
    names = ada.page.locator("tbody bdi")
    expect(names).to_have_text(["<b>Rita</b>", ada.guest["name"]])
    expect(ada.page.locator(".warning")).to_have_text("Your place: 2")
    with at_profile(ada).page.expect_response(lambda reply: reply.request.method == "PATCH"):
        ada.page.get_by_role("switch").uncheck()
    ada.open("/?page=leaderboards")
    ada.sees("leaders.unlisted")
    expect(names).to_have_text(["<b>Rita</b>"])


def test_a_player_whose_row_has_lapsed_is_told_why(arena):
    ada = winner(arena)
    ada.page.clock.set_fixed_time(datetime.now() + timedelta(days=31))
    ada.open("/?page=leaderboards&mode=duel")
    ada.sees("leaders.idle")


def test_the_profile_says_why_a_match_that_was_left_is_only_in_the_rating(arena):
    ada = arena.visitor()
    ada.open()
    ada.quick("duel")
    ada.press("quick.startNow")
    token = ada.guest["token"]
    ada.sees_phase("card")
    ada.press("nav.home")
    ada.press("leave.title")
    eventually(lambda: call(ada.url, "GET", "/players/me/ratings/duel", token=token)["steps"])
    expect(totals(ada).nth(1)).to_have_text("0")
    ada.sees("rating.abandoned")


def test_a_quick_match_that_is_not_rated_says_why(arena):
    ada = arena.visitor()
    ada.open()
    ada.quick("race")
    ada.sees("rating.oneRound")
    ada.press("nav.home")
    rita = arena.rival("Rita")
    arena.rank(rita.call("GET", "/players/me")["player_id"], "race", 1500)
    rita.enter(rita.call("POST", "/quick-match"))
    ada.open(f"/?room={rita.code}")
    ada.sees("rating.byCode")
    arena.run_out(rita.code)
    ada.sees("rating.unrated")
    arena.finish(rita.code)
    ada.sees("rating.unrated")


def test_past_matches_and_the_review_show_the_change_that_the_results_did(arena):
    ada = winner(arena)
    expect(ada.page.locator(".rating-change")).to_have_text("Rating 1500 → 1531 +31")
    ada.open("/?page=matches")
    expect(ada.page.locator(".onward")).to_contain_text("Rating 1500 → 1531 +31")
    ada.page.locator(".onward").click()
    expect(ada.page.locator(".outcome")).to_contain_text("Rating 1500 → 1531 +31")


def test_the_leaderboards_open_on_the_players_mode_and_say_what_they_need(arena):
    newcomer, ada = arena.visitor(), winner(arena)
    newcomer.open("/?page=leaderboards")
    newcomer.sees("leaders.unrated.race")
    ada.open("/?page=leaderboards")
    expect(ada.page.get_by_role("radio", name="Duel")).to_be_checked()
    expect(ada.page.locator(".warning")).to_have_text(
        "Your rating: ≈1531. Rated matches still needed: 29, of which against people: 9."
    )
    ada.choose("options.mode", "Race")
    ada.sees("leaders.unrated.race")
